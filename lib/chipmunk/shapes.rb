# frozen_string_literal: true

module CP
  module Shape
    # A disc.
    class Circle
      include Shape

      def initialize(body, radius, offset = nil)
        cp_create(:circle, body)
        cp_reshape([offset || Vec2::ZERO], radius)
      end

      def offset = @cp_points.fetch(0).dup
      def radius = @cp_radius
      alias r radius
      def set_radius!(radius) = cp_reshape(@cp_points, radius)
      def set_offset!(offset) = cp_reshape([offset], radius)
    end

    # A line with round ends. Two of them never collide.
    class Segment
      include Shape

      def initialize(body, a, b, radius)
        cp_create(:segment, body)
        cp_reshape([a, b], radius)
      end

      def a = @cp_points.fetch(0).dup
      def b = @cp_points.fetch(1).dup
      def radius = @cp_radius
      alias r radius
      def normal = (b - a).normalize.perp
      alias n normal
      def set_radius!(radius) = cp_reshape(@cp_points, radius)
      def set_endpoints!(a, b) = cp_reshape([a, b], radius)
      def set_neighbors!(before, after) = cp_reshape([a, b, before, after], radius)
    end

    # A convex polygon.
    class Poly
      include Shape

      def self.valid?(corners) = Polygon.convex_and_clockwise?(corners)

      # Takes a width and a height, or a BB.
      def self.box(body, width, height = nil)
        box = height ? BB.new(width / -2.0, height / -2.0, width / 2.0, height / 2.0) : width
        Values.expect(box, BB)
        new(body, [vec2(box.l, box.b), vec2(box.l, box.t), vec2(box.r, box.t), vec2(box.r, box.b)])
      end

      def initialize(body, corners, offset = nil)
        cp_create(:polygon, body)
        set_verts!(corners, offset)
      end

      def num_verts = @cp_points.size
      alias size num_verts
      alias length num_verts
      def vert(index) = index.negative? ? nil : @cp_points[index]&.dup
      alias [] vert

      def set_verts!(corners, offset = nil)
        unless Poly.valid?(corners)
          raise ArgumentError, 'a polygon must be convex, with its corners anticlockwise on the screen: ' \
                               "#{corners.first(8).join(', ')}"
        end
        cp_reshape(corners.map { |corner| corner + (offset || Vec2::ZERO) }, 0)
      end
    end
  end

  # Shapes that add themselves to a space as static.
  module StaticShape
    def add_to_space(space) = space.add_static_shape(self)

    class Circle < Shape::Circle
      include StaticShape
    end

    class Segment < Shape::Segment
      include StaticShape
    end

    class Poly < Shape::Poly
      include StaticShape
    end
  end
end
