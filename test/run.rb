# frozen_string_literal: true

# Runs each Ruby test file, and each module's C++ tests, in a process of its own: the window is global state.
# Usage: ruby test/run.rb [FILE or FOLDER]...

require 'etc'
require 'fileutils'
require 'rbconfig'
require 'tempfile'

ROOT = File.expand_path('..', __dir__)
BUILD = File.expand_path(ENV.fetch('KAGARI_BUILD_DIR', 'build'), ROOT)
SECONDS_ALLOWED = 900

Tally = Struct.new(:passed, :failed, :skipped) do
  def +(other) = Tally.new(*to_a.zip(other.to_a).map(&:sum))
  def to_s = "#{passed} passed, #{failed} failed, #{skipped} skipped"
end

# One process of tests.
class Suite
  def self.under(path)
    ruby = File.file?(path) ? [path].grep(/\.rb\z/) : files(path, '**/*_test.rb')
    ruby.map { RubySuite.new(_1.delete_prefix("#{ROOT}/")) } +
      programs(File.file?(path) ? [path] : files(path, '**/*.cpp'))
  end

  def self.programs(sources)
    sources.filter_map { _1[%r{/test/cpp/(\w+)/}, 1] }.uniq.map { CppSuite.new(_1) } +
      sources.grep(%r{/test/portability/frame_hashes\.cpp\z}).map { HashSuite.new('test/portability') }
  end

  def self.files(folder, pattern) = Dir.glob(pattern, base: folder).map { File.join(folder, _1) }

  def initialize(name)
    @name = name
  end

  def run
    started = Time.now
    output, success = execute
    tally = count(output)
    tally.failed = 1 if tally.failed.zero? && (!success || tally.to_a.sum.zero?)
    summary = "#{title.ljust(52)} #{tally.to_s.ljust(36)} #{(Time.now - started).round(1)} s\n"
    details = tally.failed.zero? ? skip_reasons(output) : "#{output.gsub(/^.* s = \.\n/, '')}\n"
    print "#{tally.failed.zero? ? 'ok  ' : 'FAIL'}  #{summary}#{details}"
    tally
  end

  private

  def execute
    log = Tempfile.create('kagari-test')
    child = Process.spawn(*command, chdir: ROOT, in: File::NULL, %i[out err] => log)
    waiter = Process.detach(child)
    Process.kill(:KILL, child) unless waiter.join(SECONDS_ALLOWED)
    ["#{File.read(log, encoding: 'UTF-8').scrub}\n#{waiter.value}", waiter.value.success?]
  rescue SystemCallError => e
    [e.message, false]
  ensure
    # Windows keeps the file while any process that a test started is still ending.
    FileUtils.rm_f(log.tap(&:close).path) if log
  end

  def skip_reasons(output)
    output.scan(/Skipped:?\n(?:.*\]:\n)?(.+)/).flatten.uniq.map { "      skipped: #{_1}\n" }.join
  end
end

# A Minitest file.
class RubySuite < Suite
  def title = @name
  def command = [RbConfig.ruby, '-Ilib', '-Itest', @name, '--verbose']

  def count(output)
    closing = /^(\d+) runs, \d+ assertions, (\d+) failures, (\d+) errors, (\d+) skips/
    runs, failures, errors, skips = (output.scan(closing).last || ([0] * 4)).map(&:to_i)
    Tally.new(runs - failures - errors - skips, failures + errors, skips)
  end
end

# The GoogleTest program of one module.
class CppSuite < Suite
  def title = "test/cpp/#{@name}"
  def command = [File.join(BUILD, "#{@name}_test"), '--gtest_color=no', '--gtest_brief=1']

  def count(output)
    ran, passed, skipped = %w[=+ PASSED SKIPPED].map { |word| output[/^\[ *#{word} *\] (\d+) test/, 1].to_i }
    Tally.new(passed, ran - passed - skipped, skipped)
  end
end

# The pinned hashes of whole frames, which every platform has to match.
class HashSuite < Suite
  def title = @name
  def command = [File.join(BUILD, 'frame_hashes'), "#{@name}/frame_hashes.txt"]
  def count(output) = Tally.new(output.scan(/^ok /).size, output.scan(/^FAIL /).size, 0)
end

$stdout.sync = true
# Tests pass Japanese on command lines, and a bare system has no locale that allows it.
ENV['LC_ALL'] = 'C.UTF-8' unless Encoding.find('locale') == Encoding::UTF_8
suites = (ARGV.empty? ? [__dir__] : ARGV).flat_map do |path|
  Suite.under(File.expand_path(path)).tap { |found| abort "There are no tests in #{path}" if found.empty? }
end
queue = Queue.new(suites).close
workers = Array.new(Etc.nprocessors) do
  Thread.new { Enumerator.produce { queue.pop }.lazy.take_while(&:itself).map(&:run).to_a }
end
total = workers.flat_map(&:value).reduce(:+)
puts total
exit total.failed.zero?
