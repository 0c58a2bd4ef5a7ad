# frozen_string_literal: true

require_relative 'internal/keywords'

module Kagari
  # Walks chains as legs under a body that the game moves. Planted feet never slide.
  class Gait
    KEYWORDS = %i[ground stride lift frames height].freeze
    private_constant :KEYWORDS

    # The ground is a TileMap, a y, or a block or Proc from x to y. Without it the view is from above.
    def initialize(legs, **options, &block)
      Internal::Keywords.check(options, KEYWORDS, 'Gait.new')
      ground = options[:ground] || block
      unless ground.nil? || ground.is_a?(Numeric) || ground.is_a?(TileMap) || ground.respond_to?(:call)
        raise TypeError,
              "ground must be a TileMap, a number or a Proc from x to y, not #{Internal.show(ground)}"
      end

      native_build(legs, ground.is_a?(Numeric) ? ->(_x) { ground } : ground, options)
    end

    def feet = legs.map(&:tip)
    def vanished? = legs.all?(&:vanished?)

    def draw
      legs.each(&:draw)
      self
    end
  end
end
