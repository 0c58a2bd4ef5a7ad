# frozen_string_literal: true

require_relative 'internal/keywords'

# Casts, and what they and bodies meet.
module Kagari
  # The first Contact on the way between two places, or nil. With no +obstacles+, it meets the scene's maps.
  def self.cast(from, to, obstacles = nil, **options)
    Internal::Keywords.check(options, %i[radius shape], 'Kagari.cast')
    raise ArgumentError, 'Kagari.cast takes a radius or a shape, not both' if options.compact.size > 1

    Internal::Sight.new.cast(from, to, obstacles, options[:shape], options[:radius] || 0)
  end

  # What a Body touched, or a cast met. It is a place, so +at:+ takes it.
  class Contact
    private_class_method :new

    # The TileMap, Sprite, Chain or Obstacle.
    attr_reader :thing

    # Where the two touch, the way out of the thing, and where the sprite or what was cast was then.
    attr_reader :point, :normal, :position

    # How far a cast had gone.
    attr_reader :distance

    def initialize(thing, places, distance, part)
      @thing = thing
      @point, @normal, @position, @inside = places.map { |x, y| Vec.new(x, y) }
      @distance = distance
      @part = part
      freeze
    end

    def x = point.x
    def y = point.y

    # The number of a Chain's link.
    def link = thing.is_a?(Chain) ? @part : nil

    # A map's [column, row], unless it was one of its objects.
    def cell = @part ? nil : map&.cell_at(@inside)
    def object = @part&.then { |index| map&.objects&.at(index) }

    # Those of the tile or the object.
    def properties = object&.properties || map&.properties_at(@inside) || {}

    def inspect = "#<#{self.class} with #{thing.class} at #{point.to_a}, normal #{normal.to_a}>"

    private

    def map = thing.is_a?(TileMap) ? thing : nil
  end
end
