# frozen_string_literal: true

require_relative '../task'

module Kagari
  module Internal
    module Scenes
      # What Scene#collide checks every frame. It ends when a side can never collide again.
      class Rule < Task
        def initialize(stage, attackers, defenders, &block)
          super(nil)
          @stage = stage
          @attackers = attackers
          @defenders = defenders
          @block = block
          @mortal_sides = [attackers, defenders].filter_map { |side| mortals_of(side) }
          start_task
        end

        private

        # The things of a side that can gain no more: one Sprite or Chain, or a frozen Array as +group+ gives.
        def mortals_of(side)
          case side
          when Symbol, Module then nil
          when DXRuby::Sprite, Chain, Body then [side]
          when Array then side if side.frozen? && side.all? { |thing| thing.respond_to?(:vanished?) }
          else
            raise TypeError,
                  "collide takes a group, class, Sprite, Chain or Array, not #{Internal.show(side)}"
          end
        end

        def owned? = !@mortal_sides.empty?
        def owner_vanished? = @mortal_sides.any? { |things| things.all?(&:vanished?) }
        def unwind = nil
        def things_of(side) = side.is_a?(Symbol) || side.is_a?(Module) ? @stage.members(side) : side

        def advance
          attackers = things_of(@attackers)
          defenders = @defenders.equal?(@attackers) ? attackers : things_of(@defenders)
          block = @block or return DXRuby::Sprite.check(attackers, defenders)

          Collision.each_pair(attackers, defenders, &block)
        end
      end
    end
  end
end
