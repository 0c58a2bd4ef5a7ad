# frozen_string_literal: true

require_relative '../test_helper'
require 'kagari/internal/packages'

# The parts of the page that need no browser are tested in Node.js.
class WebLogicTest < Minitest::Test
  Dir.glob('logic/*.test.js', base: __dir__).each do |file|
    define_method("test_#{File.basename(file, '.test.js')}") do
      skip 'needs Node.js' unless Internal::Packages.program?('node')
      output, status = Open3.capture2e('node', '--test', File.join(__dir__, file))

      assert_predicate status, :success?, output
    end
  end
end
