# frozen_string_literal: true

ENV['KAGARI_HEADLESS'] = '1'

require 'tmpdir'
require 'kagari'
require_relative 'bench/contenders'
require_relative 'bench/pictures'
require_relative 'bench/report'

# What a suite uses to measure, check and report. bench/README.md describes it.
module Bench
  # A contender did not run, or did not do the work.
  class Failure < StandardError; end

  ROOT = File.expand_path('../..', File.dirname(__FILE__))
  SCRATCH = Dir.mktmpdir('kagari-bench')
  private_constant :SCRATCH
  at_exit { FileUtils.remove_entry(SCRATCH) }

  extend Contenders
  extend Pictures
  extend Report

  class << self
    # Runs the block unless BENCH_ONLY is set and does not match the name.
    def workload(name)
      yield if Regexp.new(ENV.fetch('BENCH_ONLY', ''), Regexp::IGNORECASE).match?(name)
    end

    # The median milliseconds of one call of the block.
    def time(frames: 30, warmup: 3, &work)
      warmup.times { work.call }
      median(Array.new(frames) { milliseconds(&work) })
    end

    def milliseconds
      start = Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)
      yield
      Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond) - start
    end

    # A count, times BENCH_SCALE.
    def scaled(count) = (count * Float(ENV.fetch('BENCH_SCALE', '1'))).ceil

    def median(values) = values.sort.fetch(values.size / 2)

    def check(condition, complaint)
      raise Failure, complaint unless condition
    end

    def resident_bytes = Integer(`ps -o rss= -p #{Process.pid}`) * 1024

    def scratch(name) = File.join(SCRATCH, name)
  end
end
