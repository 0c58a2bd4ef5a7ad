# frozen_string_literal: true

module Kagari
  class Chain
    # A live point on a chain, which sprites, emitters and other chains can be rooted on.
    class Joint
      def position = Vec.at(self)
      def to_a = [x, y]
      def distance_to(other) = Kagari.distance(self, other)
      def angle_to(other) = Kagari.angle_to(self, other)
      def inspect = "#<#{self.class} #{index} at #{x.round(2)}, #{y.round(2)}>"

      # Puts a Sprite's pivot here, turned and flipped as the link is. Returns the Sprite.
      def place(sprite, **options)
        Internal::ChainKeywords.check(options, :place)
        unless sprite.is_a?(DXRuby::Sprite)
          raise TypeError, "a joint places a Sprite, not #{Internal.show(sprite)}"
        end

        x, y, angle, mirrored = native_mount(options.fetch(:offset, [0, 0]))
        sense = mirrored ? -1 : 1
        move = Vec[x, y] - sprite
        sprite.angle = angle + (sense * options.fetch(:angle, 0))
        sprite.scale_y = mirrored ? -sprite.scale_y.abs : sprite.scale_y.abs
        sprite.x += move.x
        sprite.y += move.y
        sprite
      end

      # A joint is a view of its chain, with nothing of its own to copy.
      def dup = self
      def clone(**_options) = self
    end
  end
end
