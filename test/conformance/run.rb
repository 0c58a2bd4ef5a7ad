# frozen_string_literal: true

# Runs the recorded cases whose ids start with an argument, or all of them. See README.md.

ENV['KAGARI_HEADLESS'] = '1'

require 'tmpdir'
require_relative 'recorded_case'
require_relative '../../lib/dxruby'

def pixels(image) = (0...image.height).flat_map { |y| (0...image.width).flat_map { |x| image[x, y] } }

def start_in_child(recorded, writer)
  fork do
    writer.write(recorded.failure || 'passed')
    exit!
  end
ensure
  writer.close
end

# Windows cannot fork. There the cases share a process, and one that fails is tried again in a new one.
def outcome_without_fork(recorded)
  failure = recorded.failure or return 'passed'
  return failure if ARGV.include?(recorded.id)

  system(RbConfig.ruby, __FILE__, recorded.id, out: File::NULL) ? 'passed' : failure
end

def outcome_of(recorded)
  return outcome_without_fork(recorded) unless Process.respond_to?(:fork)

  IO.pipe do |reader, writer|
    child = Process.detach(start_in_child(recorded, writer))
    next reader.read.then { |said| said.empty? ? 'crashed' : said } if child.join(TIMEOUT)

    Process.kill(:KILL, child.pid)
    'timed out'
  end
end

TIMEOUT = Float(ENV.fetch('CONFORMANCE_TIMEOUT', 30))

cases = RecordedCase.all.select { |recorded| ARGV.empty? || recorded.id.start_with?(*ARGV) }
failed = cases.count do |recorded|
  outcome = outcome_of(recorded)
  puts "FAIL #{recorded.id}: #{outcome}" unless outcome == 'passed'
  outcome != 'passed'
end
puts "#{cases.size - failed} passed, #{failed} failed"
exit(failed.zero? && cases.any?)
