# frozen_string_literal: true

module Kagari
  module Internal
    module Preview
      # The effect that is being previewed. A file that cannot be read leaves the last good effect in place.
      class Source
        attr_reader :name, :effect, :problem

        def initialize(name, preset:)
          @name = name
          @preset = preset
          @effect = Effect.preset(name) if preset
          reload
        end

        # Reads the file if it has been saved since the last time. True if that gave a new effect.
        def reload
          return false if @preset || (now = stamp) == @stamp

          @stamp = now
          @effect = Effect.load(name)
          @problem = nil
          true
        rescue DXRuby::DXRubyError => e
          warn "kagari: #{e.message}" unless e.message == @problem
          @problem = e.message
          false
        end

        private

        def stamp
          File.stat(name).then { |stat| [stat.mtime, stat.size, stat.ino] }
        rescue SystemCallError
          []
        end
      end
    end
  end
end
