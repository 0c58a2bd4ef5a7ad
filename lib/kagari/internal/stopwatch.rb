# frozen_string_literal: true

require_relative 'wrap'

module Kagari
  module Internal
    # Adds up the time spent in named phases. Time in an inner phase does not count toward the outer.
    class Stopwatch
      def initialize
        @milliseconds = Hash.new(0.0)
        @phase = nil
        @since = now
      end

      # Makes every call of these methods count toward +phase+.
      def attach(owner, phase, *names)
        Wrap.around(owner, names) { |call| measure(phase) { call.proceed } }
      end

      def measure(phase)
        outer = enter(phase)
        yield
      ensure
        enter(outer)
      end

      # The milliseconds of each phase since the last call.
      def take
        enter(@phase)
        @milliseconds.except(nil).tap { @milliseconds.clear }
      end

      private

      def enter(phase)
        time = now
        @milliseconds[@phase] += time - @since
        @since = time
        @phase.tap { @phase = phase }
      end

      def now = Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)
    end
  end
end
