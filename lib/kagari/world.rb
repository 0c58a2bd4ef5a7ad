# frozen_string_literal: true

require_relative 'internal/hooks'

module Kagari
  # Steps and draws emitters. Only the default one does so by itself.
  class World
    # Steps once a frame after the game's code, and draws itself unless the game drew it in that frame.
    def self.default = DEFAULT

    # As Emitter#touching, for all of its emitters.
    def touching(things, remove: false) = find_touching(things, remove)

    def inspect = "#<#{self.class} #{emitters.size} emitters, #{count} particles#{', paused' if paused?}>"

    private :find_touching, :take_drawn

    private

    def initialize_copy(_other)
      raise TypeError, 'a World cannot be copied; its emitters can'
    end

    def finish_frame
      step
      Internal::Effects.draw(self) unless take_drawn
    ensure
      take_drawn
    end

    DEFAULT = new
    private_constant :DEFAULT
    Internal::Effects.begin_frame(DEFAULT, false)
    Internal::Hooks.on(:frame_start) do
      Internal::Effects.next_frame
      Internal::Effects.begin_frame(DEFAULT, true)
    end
    Internal::Hooks.on(:frame_end) { DEFAULT.__send__(:finish_frame) }
  end
end
