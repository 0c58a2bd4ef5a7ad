# frozen_string_literal: true

require_relative 'kagari/internal/native'

# DXRubyExtension, the collision add-on that came with DXRuby before it had Sprite.
module DXRubyExtension
  # A shape that follows a character, and says whom to tell when it is hit.
  class HitShape
    # The origin is the character's, and +range+ is x and y by turns. A third number of three is a radius.
    def initialize(owner, range)
      @notify_object = owner
      @x = @y = 0
      reshape(range)
    end

    attr_reader :notify_object
    alias notifyObject notify_object

    def set(x, y)
      @x, @y = numbers([x, y])
      self
    end

    # The shape on the screen.
    def get_hit_range
      return [@range[0] + @x, @range[1] + @y, @range[2]] if @range.size == 3

      Array.new(@range.size) { |index| @range[index] + (index.even? ? @x : @y) }
    end
    alias getHitRange get_hit_range

    # It takes part in no more checks, nor in the rest of this one.
    def delete
      @deleted = true
      self
    end

    def deleted? = @deleted ? true : false

    private

    def reshape(range)
      @range = numbers(range)
      self
    end

    def numbers(values)
      values.each do |value|
        raise TypeError, "#{self.class} takes numbers, not #{value.class}" unless value in Numeric
      end
    end
  end
  private_constant :HitShape

  # One pixel, at the origin.
  class CollisionPoint < HitShape
    def initialize(owner) = super(owner, [0, 0])
  end

  # Includes the pixels at both corners.
  class CollisionBox < HitShape
    def initialize(owner, x1, y1, x2, y2) = super(owner, [x1, y1, x2, y2])
    def set_range(x1, y1, x2, y2) = reshape([x1, y1, x2, y2])
    alias setRange set_range
  end

  # A centre and a radius.
  class CollisionCircle < HitShape
    def initialize(owner, x, y, radius) = super(owner, [x, y, radius])
    def set_range(radius) = reshape([*@range.first(2), radius])
    alias setRange set_range
  end

  # With two corners in one place, it is a line.
  class CollisionTriangle < HitShape
    def initialize(owner, x1, y1, x2, y2, x3, y3) # rubocop:disable Metrics/ParameterLists
      super(owner, [x1, y1, x2, y2, x3, y3])
    end

    def set_range(x1, y1, x2, y2, x3, y3) = reshape([x1, y1, x2, y2, x3, y3])
    alias setRange set_range
  end

  # Finds the shapes that overlap.
  module Collision
    OVERLAPS = Kagari.const_get(:Internal)::Overlaps
    private_constant :OVERLAPS

    class << self
      # Calls `shot` on the owner of each attacker that hits, and `hit` on the defender's. One Array on both
      # sides meets itself, and all get `hit`. Returns whether any overlapped.
      def check(attackers, defenders)
        one_list = attackers.is_a?(Array) && attackers.equal?(defenders)
        first = shapes_in(attackers)
        second = one_list ? first : shapes_in(defenders)
        found = false
        OVERLAPS.each(first.map(&:get_hit_range), one_list ? nil : second.map(&:get_hit_range)) do |i, j|
          attacker, defender = first.fetch(i), second.fetch(j)
          next if attacker.deleted? || defender.deleted?

          found = true
          tell(attacker.notify_object, one_list ? :hit : :shot, defender.notify_object)
          tell(defender.notify_object, :hit, attacker.notify_object)
        end
        found
      end

      private

      def shapes_in(list)
        (list.is_a?(Array) ? list.flatten : [list]).compact.reject do |shape|
          raise TypeError, "Collision.check takes shapes, not #{shape.class}" unless shape in HitShape

          shape.deleted?
        end
      end

      def tell(owner, name, other)
        return unless owner.respond_to?(name, true)

        callback = Kernel.instance_method(:method).bind_call(owner, name)
        callback.arity.zero? ? callback.call : callback.call(other)
      end
    end
  end

  # For Array to include: calls one method on each element.
  module ArrayExtension
    def hs_each(name) = each { |element| element.__send__(name) }
    def hs_delete_if(name) = delete_if { |element| element.__send__(name) }
  end
end

unless defined?($dxrubyex_no_include) && $dxrubyex_no_include # rubocop:disable Style/GlobalVars
  Object.include(DXRubyExtension)
  # From Ruby 3.2 a top-level `class CollisionBox` reopens only one of Object's own constants.
  DXRubyExtension.constants.each do |name|
    Object.const_set(name, DXRubyExtension.const_get(name)) unless Object.const_defined?(name, false)
  end
end
