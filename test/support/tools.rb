# frozen_string_literal: true

require_relative '../test_helper'
require 'kagari/internal/packages'
require_relative 'wine' if TestHelper::WINDOWS

# Other people's programs, which tests use as references. Under Wine they are the Linux machine's.
module Tools
  # Runs one in a folder, and returns what it printed.
  def tool(program, *arguments, chdir:)
    return tool_outside_wine(program, *arguments, chdir:) if TestHelper::WINDOWS && Wine.running?

    skip "needs #{program}" unless TestHelper::Internal::Packages.program?(program)
    output, status = Open3.capture2e({ 'LC_ALL' => 'C.UTF-8' }, program, *arguments, chdir:)
    assert_predicate status, :success?, output
    output
  end

  private

  def tool_outside_wine(*words, chdir:)
    Dir.mktmpdir do |folder|
      places = [chdir, folder].map { Wine.unix_path(_1) }
      script = 'cd "$1" && exec >"$2/output" 2>&1 && shift 2 && LC_ALL=C.UTF-8 exec "$@"'
      succeeded = Wine.run('sh', '-c', script, 'sh', *places, *words)
      File.read("#{folder}/output").tap { assert succeeded, _1 }
    end
  end
end
