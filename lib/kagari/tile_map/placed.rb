# frozen_string_literal: true

module Kagari
  class TileMap
    Placed = Struct.new(:id, :name, :type, :layer, :x, :y, :width, :height, :angle, :shape, :points, :image,
                        :images, :frames, :text, :visible, :properties)

    # One of Tiled's objects or of LDtk's entities, as plain data. +x+ and +y+ are its top left.
    class Placed
      class << self
        private

        def plain(number) = number.finite? && number == number.round ? number.round : number

        def from_fields(fields)
          id = fields.first
          new(id.match?(/\A\d+\z/) ? id.to_i : id, *fields.drop(1).map { _1.is_a?(Float) ? plain(_1) : _1 })
        end
      end

      # A property, or else a field of that name.
      def [](key)
        return super if key.is_a?(Integer)

        Internal::Expect.kind(key, String, 'a property', 'a String or a Symbol') unless key.is_a?(Symbol)
        properties.fetch(key.to_sym) { super if members.include?(key.to_sym) }
      end

      def center = Vec[x + (width / 2.0), y + (height / 2.0)]

      # A Sprite that looks as it does, and that collides where it is. In a scene its tile's animation plays.
      def to_sprite
        sprite = DXRuby::Sprite.new(x, y, image)
        sprite.angle = angle
        sprite.visible = visible
        image&.then { |picture| stretch(sprite, picture) }
        sprite.collision = [0, 0, [width - 1, 0].max, [height - 1, 0].max] unless image
        Scene.current&.animate(sprite, images, frames: frames.map { [_1, 1].max }) if images.any?
        sprite
      end

      private

      def stretch(sprite, image)
        return if [width, height] == [image.width, image.height]

        sprite.scale_x, sprite.scale_y = width.fdiv(image.width), height.fdiv(image.height)
        sprite.x, sprite.y = center.x - (image.width / 2.0), center.y - (image.height / 2.0)
      end
    end
  end
end
