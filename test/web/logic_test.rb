# frozen_string_literal: true

require_relative '../support/tools'

# The parts of the page that need no browser are tested in Node.js.
class WebLogicTest < Minitest::Test
  include Tools

  Dir.glob('logic/*.test.js', base: __dir__).each do |file|
    define_method("test_#{File.basename(file, '.test.js')}") do
      tool('node', '--test', file, chdir: __dir__)
    end
  end
end
