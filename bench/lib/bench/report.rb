# frozen_string_literal: true

require 'json'

module Bench
  # Prints results, and appends them as lines of JSON to the file that BENCH_RESULTS names.
  module Report
    # `peers` gives each peer's milliseconds, and `goals` how many times faster than it Kagari aims to be.
    def compare(title, kagari, peers, goals: {})
      puts title, row('Kagari', kagari, 'ms')
      peers.each do |name, time|
        ratio = time / kagari
        goal = goals[name]
        puts "#{row(name, time, 'ms')}  #{rounded(ratio)}x#{verdict("#{goal}x", ratio >= goal) if goal}"
      end
      record(title:, kagari:, peers:, goals:)
    end

    def figure(title, value, unit, at_most: nil, at_least: nil)
      goal = verdict("at most #{at_most}", value <= at_most) if at_most
      goal = verdict("at least #{at_least}", value >= at_least) if at_least
      puts title, "#{row('', value, unit)}#{goal}"
      record(title:, value:, unit:, at_most:, at_least:)
    end

    private

    def row(name, value, unit) = "  #{name.ljust(28)}#{rounded(value).rjust(10)} #{unit}"

    def rounded(value) = value.abs >= 100 ? value.round.to_s : format('%.3g', value)

    def verdict(goal, met) = "  (goal #{goal}: #{met ? 'met' : 'MISSED'})"

    def record(**result)
      $stdout.flush
      path = ENV.fetch('BENCH_RESULTS', nil)
      File.write(path, "#{JSON.generate(result)}\n", mode: 'a') if path
    end
  end
end
