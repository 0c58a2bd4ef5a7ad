# frozen_string_literal: true

module CP
  # Finding shapes in a space. The shapes are found first, so a block may change the space.
  class Space
    def point_query(point, layers = nil, group = nil, &)
      cp_each(cp_under(point, layers, group), &)
    end

    # Sensors do not count here, nor in segment_query_first.
    def point_query_first(point, layers = nil, group = nil)
      cp_under(point, layers, group).reject(&:sensor?).last
    end
    alias shape_point_query point_query_first

    def segment_query(from, to, layers = nil, group = nil)
      cp_along(from, to, layers, group).each { |hit| yield(hit.shape, hit.t, hit.n) }
      nil
    end

    def segment_query_first(from, to, layers = nil, group = nil)
      cp_along(from, to, layers, group).reject { |hit| hit.shape.sensor? }.min_by(&:t)
    end

    def bb_query(box, layers = nil, group = nil, &)
      near = cp_near(Values.expect(box, BB), layers, group)
      cp_each(near.select { |shape| shape.bb.intersect_bb?(box) }, &)
    end

    def shape_query(shape, &)
      native = Values.native(shape, Shape)
      others = cp_near(shape.bb, shape.layers, shape.group).reject { |other| other.body.equal?(shape.body) }
      cp_each(others.select { |other| native.touches?(Values.native(other, Shape)) }, &)
    end

    private

    def cp_each(shapes, &)
      shapes.each(&)
      nil
    end

    def cp_under(point, layers, group)
      cp_near(BB.new(Values.copy(point), 0), layers, group).select { |shape| shape.point_query(point) }
    end

    def cp_along(from, to, layers, group)
      box = BB.new(Values.copy(from), 0).expand(Values.copy(to))
      cp_near(box, layers, group).filter_map { |shape| shape.segment_query(from, to) }
    end

    def cp_near(box, layers, group)
      shapes = @cp_native.shapes_near(box.l, box.b, box.r, box.t).map { |tag| cp_member(tag) }
      shapes.select { |shape| Filter.passes?(shape, layers, group) }
    end
  end
end
