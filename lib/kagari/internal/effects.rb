# frozen_string_literal: true

module Kagari
  module Internal
    # What scenes and reloading need of effects.
    module Effects
      class << self
        # Where emitters go that are given no world:, or nil for World.default.
        attr_accessor :current_world

        # Makes the Effect +old+ describe +fresh+, and restarts the emitters that are emitting it.
        def replace(old, fresh) = replace_in(old, fresh, ObjectSpace.each_object(World).to_a)
      end
    end
  end
end
