# frozen_string_literal: true

require_relative 'internal/saves'

module Kagari
  # Plain data that outlives the game, in the player's own folder. See docs/saves.md.
  class Save
    # The keywords, or a Hash in place of the slot, give what each key is until it is first set.
    def initialize(slot = 'main', **defaults)
      case slot
      when Hash then open_slot('main', slot.merge(defaults))
      when Integer then open_slot(slot.to_s, defaults)
      else open_slot(slot, defaults)
      end
    end

    def []=(key, value)
      update(key => value)
    end

    def inspect = "#<#{self.class}>"
  end
end
