# frozen_string_literal: true

module Kagari
  module Internal
    module Run
      # Says how far a recording has got, once it has taken long enough for anyone to wonder.
      class Progress
        SECONDS_OF_SILENCE = 2
        SECONDS_BETWEEN_REWRITES = 0.2 # A terminal's one line is rewritten; a log gets a new line each time.
        SECONDS_BETWEEN_LINES = 5

        def initialize(name, total_frames, output = $stderr)
          @name = name
          @total_frames = total_frames
          @output = output
          @due = now + SECONDS_OF_SILENCE
          @line_open = false
        end

        def show(frames, time = now)
          return if time < @due

          @line_open = @output.tty?
          @due = time + (@line_open ? SECONDS_BETWEEN_REWRITES : SECONDS_BETWEEN_LINES)
          @output.write(@line_open ? "\r#{line(frames)}" : "#{line(frames)}\n")
        end

        def finish
          @output.write("\r\e[K") if @line_open
          @line_open = false
        end

        private

        def line(frames)
          total = @total_frames
          share = total ? " of #{total} (#{100 * frames / total}%)" : '; Ctrl-C stops and saves it'
          "Recording #{@name}: frame #{frames}#{share}"
        end

        def now = Process.clock_gettime(Process::CLOCK_MONOTONIC)
      end
    end
  end
end
