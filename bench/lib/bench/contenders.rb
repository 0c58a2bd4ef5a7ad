# frozen_string_literal: true

require 'json'
require 'open3'

module Bench
  # Runs a contender in a process of its own. It prints one line of JSON, which comes back with Symbol keys.
  module Contenders
    def native(name, *arguments, env: {})
      run([File.join(ROOT, 'build', "bench_#{name}"), *arguments], env:)
    end

    def ruby(script, *arguments, env: {}, display: false)
      run([RbConfig.ruby, '-I', File.join(ROOT, 'lib'), File.expand_path(script, File.join(ROOT, 'bench')),
           *arguments], env:, display:)
    end

    def love(name, *arguments, env: {})
      run(['love', File.join(ROOT, 'bench/love', name), *arguments], env:, display: true)
    end

    # A display is always a virtual one, so that no compositor or vertical sync is measured.
    def run(command, env: {}, display: false)
      words = command.map(&:to_s)
      words = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x720x24', *words] if display
      output, errors, status = Open3.capture3(env.transform_values(&:to_s), *words)
      result = output.lines.grep(/\A\{/).last
      raise Failure, "#{words.join(' ')} failed:\n#{output}#{errors}" unless status.success? && result

      JSON.parse(result, symbolize_names: true)
    end
  end
end
