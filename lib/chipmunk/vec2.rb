# frozen_string_literal: true

module CP
  # A point or a direction. Angles are in radians.
  class Vec2
    attr_reader :x, :y

    def self.for_angle(angle) = Vec2.new(Math.cos(angle), Math.sin(angle))

    def initialize(x, y)
      @x = Values.number(x)
      @y = Values.number(y)
    end

    def x=(value)
      @x = Values.number(value)
    end

    def y=(value)
      @y = Values.number(value)
    end

    def +(other) = Vec2.new(x + other.x, y + other.y)
    def -(other) = Vec2.new(x - other.x, y - other.y)
    def *(other) = Vec2.new(x * other, y * other)
    def /(other) = Vec2.new(x / other, y / other)
    def -@ = Vec2.new(-x, -y)
    def +@ = self
    def ==(other) = other.is_a?(Vec2) && x == other.x && y == other.y

    def dot(other) = (x * other.x) + (y * other.y)
    def cross(other) = (x * other.y) - (y * other.x)
    def lengthsq = dot(self)
    def length = Math.sqrt(lengthsq)
    def distsq(other) = (self - other).lengthsq
    def dist(other) = (self - other).length
    def near?(other, distance) = distsq(other) <= distance * distance

    def perp = Vec2.new(-y, x)
    def rperp = Vec2.new(y, -x)
    def project(other) = other * (dot(other) / other.lengthsq)
    def rotate(other) = Vec2.new((x * other.x) - (y * other.y), (x * other.y) + (y * other.x))
    def unrotate(other) = Vec2.new(dot(other), -cross(other))
    def clamp(limit) = length > limit ? normalize * limit : dup

    def normalize = length.zero? ? Vec2.new(0, 0) : self / length
    alias normalize_safe normalize

    def normalize!
      unit = normalize
      self.x = unit.x
      self.y = unit.y
      self
    end
    alias normalize_safe! normalize!

    def lerp(other, share) = (self * (1 - share)) + (other * share)
    def lerpconst(other, distance) = self + (other - self).clamp(distance)

    def slerp(other, share)
      angle = Math.atan2(cross(other).abs, dot(other))
      return lerp(other, share) if Math.sin(angle) < 1e-9

      ((self * Math.sin((1 - share) * angle)) + (other * Math.sin(share * angle))) / Math.sin(angle)
    end

    def slerpconst(other, turn)
      angle = Math.atan2(cross(other).abs, dot(other))
      slerp(other, turn < angle ? turn / angle : 1)
    end

    def to_angle = Math.atan2(y, x)
    def to_a = [x, y]
    def to_s = format('(% .3f, % .3f)', x, y)
    def inspect = "#<CP::Vec2 #{self}>"

    ZERO = new(0, 0).freeze

    # A vector that belongs to something else, so that `body.p.x = 0` moves the body.
    class View < Vec2
      def initialize(numbers, index) # rubocop:disable Lint/MissingSuper
        @numbers = numbers
        @index = index
      end

      def x = @numbers[@index]
      def y = @numbers[@index + 1]

      def x=(value)
        @numbers[@index] = value
      end

      def y=(value)
        @numbers[@index + 1] = value
      end

      def dup = Vec2.new(x, y)
      alias clone dup
    end
  end

  ZERO_VEC_2 = Vec2::ZERO
  ALL_ONES = Vec2.new(1, 1).freeze
end

# The gem's short way to make a vector.
module Kernel
  module_function

  def vec2(x, y) = CP::Vec2.new(x, y)
end
