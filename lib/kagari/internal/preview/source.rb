# frozen_string_literal: true

require_relative 'script'

module Kagari
  module Internal
    module Preview
      # The effects that are being previewed. A file that cannot be read leaves the last good ones in place.
      class Source
        attr_reader :name, :problem

        def initialize(name, preset:)
          @name = name
          @preset = preset
          @effects = preset ? { name => Effect.preset(name) } : {}
          @chosen = name
          reload
        end

        def effect = @effects[@chosen]
        def several? = @effects.size > 1
        def title = [File.basename(name), *(@chosen unless @chosen == name)].join('   ')

        # Goes so many effects on. True if that is another.
        def choose(step)
          return false if step.zero? || !several?

          @chosen = @effects.keys.rotate(@effects.keys.index(@chosen).to_i + step).fetch(0)
          true
        end

        # Reads the file if it has been saved since the last time. True if that gave a new effect.
        def reload
          return false if @preset || (now = stamp) == @stamp

          @stamp = now
          @effects = File.extname(name).casecmp?('.rb') ? Script.effects(name) : { name => Effect.load(name) }
          @chosen = @effects.keys.fetch(0) unless effect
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
