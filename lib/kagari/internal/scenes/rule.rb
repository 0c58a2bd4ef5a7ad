# frozen_string_literal: true

require_relative '../task'

module Kagari
  module Internal
    module Scenes
      # What Scene#collide checks every frame.
      class Rule < Task
        def initialize(attackers, defenders, &block)
          super(nil)
          @attackers = attackers
          @defenders = defenders
          @block = block
        end

        private

        def advance
          block = @block or return DXRuby::Sprite.check(@attackers, @defenders)

          Collision.each_pair(@attackers, @defenders, &block)
        end
      end
    end
  end
end
