# frozen_string_literal: true

require_relative 'internal/keywords'

module Kagari
  # Moves a Sprite, and slides it along what is solid. See docs/bodies.md.
  class Body
    KEYWORDS = %i[obstacles one_way vx vy gravity max_fall max_slope step bounce grace mass].freeze
    private_constant :KEYWORDS

    def initialize(sprite, **options)
      Internal::Keywords.check(options, KEYWORDS, 'Body.new')
      attach(sprite)
      options.each { |name, value| public_send(:"#{name}=", value) }
    end

    def x = sprite.x
    def y = sprite.y

    # Pixels a frame.
    def velocity = Vec.new(vx, vy)

    def velocity=(velocity)
      self.vx, self.vy = Vec.at(velocity).to_a
    end

    def inspect = "#<#{self.class}>"
  end
end
