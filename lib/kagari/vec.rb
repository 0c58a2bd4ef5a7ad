# frozen_string_literal: true

module Kagari
  # An immutable point or offset in pixels. Wherever it takes another, [x, y], a Sprite or a joint will do.
  class Vec
    # A number on the left of a Vec, where it can only multiply.
    class Factor
      def initialize(number) = @number = number
      def *(other) = other * @number
    end
    private_constant :Factor

    class << self
      def [](x, y) = new(x, y)

      # The offset +length+ pixels long that points +angle+ degrees clockwise from +x.
      def polar(angle, length = 1) = new(Kagari.cos(angle), Kagari.sin(angle)) * length

      # Where something is now. A Sprite is at its pivot.
      def at(thing) = thing.is_a?(Vec) ? thing : Internal.locate(thing).then { |x, y| new(x, y) }
    end

    attr_reader :x, :y

    def initialize(x, y)
      unless x.is_a?(Numeric) && y.is_a?(Numeric)
        raise TypeError, "a Vec is two numbers, not #{Internal.show([x, y])}"
      end

      # Adding zero turns -0.0 into 0.0, so that equal vectors hash alike.
      @x = x.to_f + 0.0
      @y = y.to_f + 0.0
      freeze
    end

    def +(other) = Vec.at(other).then { |vec| Vec.new(x + vec.x, y + vec.y) }
    def -(other) = self + -Vec.at(other)
    def *(other) = Vec.new(x * other, y * other)
    def /(other) = Vec.new(x / other, y / other)
    def coerce(number) = [Factor.new(number), self]
    def -@ = Vec.new(-x, -y)
    def dot(other) = Vec.at(other).then { |vec| (x * vec.x) + (y * vec.y) }
    def cross(other) = Vec.at(other).then { |vec| (x * vec.y) - (y * vec.x) }

    def length = Math.sqrt(dot(self))
    def angle = Kagari.atan2(y, x)
    def distance_to(other) = Kagari.distance(self, other)
    def angle_to(other) = Kagari.angle_to(self, other)

    # One pixel long, or zero if this is.
    def normalize = length.zero? ? self : self / length
    def rotate(angle) = (self * Kagari.cos(angle)) + (Vec.new(-y, x) * Kagari.sin(angle))
    def lerp(other, share) = self + ((Vec.at(other) - self) * share)

    # Goes +most+ pixels toward +other+, and stops there.
    def move_toward(other, most)
      distance = distance_to(other)
      distance <= most ? Vec.at(other) : self + ((Vec.at(other) - self).normalize * most)
    end

    def to_a = [x, y]
    alias to_ary to_a
    alias deconstruct to_a

    def ==(other) = other.is_a?(Vec) && to_a == other.to_a
    alias eql? ==
    def hash = to_a.hash
    def inspect = "Vec[#{x}, #{y}]"
    alias to_s inspect
  end
end
