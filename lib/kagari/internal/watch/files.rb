# frozen_string_literal: true

module Kagari
  module Internal
    class Watch
      # Notices files that have been saved.
      class Files
        SECONDS_BETWEEN_LOOKS = 0.1

        def initialize
          @reloaders = {}
          @loaded = {}
          @seen = {}
          @due = 0
        end

        # The block reloads the file.
        def add(path, &reload)
          @reloaders[path] = reload
          @loaded[path] = @seen[path] = stamp(path) unless @loaded.key?(path)
        end

        def each_change
          now = Process.clock_gettime(Process::CLOCK_MONOTONIC)
          return if now < @due

          @due = now + SECONDS_BETWEEN_LOOKS
          @reloaders.to_a.each { |path, reload| yield path, reload if saved?(path) }
        end

        private

        # An editor may empty or remove a file before it writes, so a change has to last for two looks.
        def saved?(path)
          before = @seen[path]
          now = @seen[path] = stamp(path)
          return false unless now && now == before && now != @loaded[path]

          @loaded[path] = now
          true
        end

        def stamp(path)
          File.stat(path).then { |status| [status.mtime, status.size, status.ino] }
        rescue SystemCallError
          nil
        end
      end
    end
  end
end
