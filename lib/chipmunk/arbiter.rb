# frozen_string_literal: true

module CP
  ContactPoint = Struct.new(:point, :normal, :dist)

  # Two shapes in contact, as a collision handler sees them. It is a copy, and safe to keep.
  class Arbiter
    attr_reader :a, :b
    # The elasticity and friction of this contact, which pre_solve may change.
    attr_accessor :e, :u

    # Chipmunk has its own order for the shapes. +swapped+ says that the handler's is the other.
    def initialize(a, b, swapped, numbers)
      @a = a
      @b = b
      @sign = swapped ? -1 : 1
      @e, @u, @first, @normal_x, @normal_y, @impulse_x, @impulse_y, *@contacts = numbers
    end

    def shapes = [a, b]
    def bodies = [a.body, b.body]
    def first_contact? = @first > 0

    def count = @contacts.size / 3
    alias contacts count
    alias size count
    alias length count

    # As in the gem, these normals follow Chipmunk's order of the shapes.
    def points
      @contacts.each_slice(3).map do |x, y, depth|
        ContactPoint.new(Vec2.new(x, y), Vec2.new(@normal_x, @normal_y), depth)
      end
    end

    def point(index) = points.fetch(index).point
    def depth(index) = points.fetch(index).dist
    # From a to b.
    def normal(index) = points.fetch(index).normal * @sign
    def each_contact = tap { count.times { |index| yield [point(index), normal(index)] } }

    # What +a+ was given, for post_solve to read.
    def impulse(with_friction = nil)
      whole = Vec2.new(@impulse_x, @impulse_y) * @sign
      with_friction || count.zero? ? whole : whole.project(normal(0))
    end

    # Lets the shapes pass through each other until they part.
    def ignore
      @ignored = true
      nil
    end

    def ignored? = @ignored ? true : false
    def inspect = to_s
  end
end
