# frozen_string_literal: true

module CP
  NearestPointQueryInfo = Struct.new(:shape, :p, :d)
  SegmentQueryInfo = Struct.new(:shape, :t, :n)

  # Where a segment meets a shape: the share of the way, and the normal there.
  class SegmentQueryInfo
    def hit_point(from, to) = from.lerp(to, t)
    def hit_dist(from, to) = from.dist(to) * t
  end

  # Which shapes a shape, or a query, can meet.
  module Filter
    def self.layers(given) = given.nil? ? ALL_LAYERS : Values.expect(given, Integer) & ALL_LAYERS

    # Numbers and text go by their value, and all else by identity, since hashing it has no bound.
    def self.group(given)
      case given
      when nil, NO_GROUP then 0
      when Numeric, String then (given.hash & Values::TAG_BITS) | 1
      else ((Values.tag(given) << 1) & Values::TAG_BITS) | 1
      end
    end

    def self.passes?(shape, given_layers, given_group)
      own = group(given_group)
      shape.layers.anybits?(layers(given_layers)) && (own.zero? || own != group(shape.group))
    end
  end
  private_constant :Filter

  # What circles, segments and polygons share.
  module Shape
    include Member

    attr_accessor :obj

    Settings.expose(self, :e, :u, :surface_v)

    def body = @cp_body

    def body=(body)
      @cp_native.attach(Values.native(body, Body))
      @cp_body = body
    end

    def object = @cp_object

    def object=(object)
      @cp_object = object
    end

    def collision_type = @cp_filter[:collision_type]
    def group = @cp_filter[:group]
    def layers = @cp_filter[:layers]
    def sensor? = @cp_filter[:sensor]

    def collision_type=(type)
      cp_filter(collision_type: type)
    end

    def group=(group)
      cp_filter(group:)
    end

    def layers=(layers)
      cp_filter(layers: Filter.layers(layers))
    end

    def sensor=(sensor)
      cp_filter(sensor: sensor ? true : false)
    end

    def data = self
    def bb = @cp_native.bounds.then { |l, b, r, t| BB.new(l, b, r, t) }
    alias cache_bb bb
    alias raw_bb bb

    def point_query(point) = nearest_point_query(point).d < 0

    def nearest_point_query(point)
      x, y, distance = @cp_native.nearest(*Values.pair(point))
      NearestPointQueryInfo.new(self, Vec2.new(x, y), distance)
    end

    def segment_query(from, to)
      share, x, y = @cp_native.cast(*Values.pair(from), *Values.pair(to))
      SegmentQueryInfo.new(self, share, Vec2.new(x, y)) if share
    end

    def add_to_space(space) = space.add_shape(self)
    def remove_from_space(space) = space.remove_shape(self)

    private

    def cp_create(kind, body)
      @cp_native = Native::Shape.create(kind, Values.native(body, Body))
      @cp_body = body
      @cp_settings = Settings.new({ e: 0.0, u: 0.0, surface_v: Vec2::ZERO }) do |all|
        @cp_native.set_surface(all[:e], all[:u], *all[:surface_v])
      end
      @cp_filter = { collision_type: nil, group: nil, layers: ALL_LAYERS, sensor: false }
      cp_filter
    end

    def cp_filter(**changes)
      @cp_filter.merge!(changes)
      @cp_native.set_filter(Values.tag(collision_type), Filter.group(group), layers, sensor?)
    end

    def cp_reshape(points, radius)
      points = Values.corners(points)
      @cp_native.reshape(points.flat_map(&:to_a), radius)
      @cp_points = points
      @cp_radius = radius.to_f
      self
    end
  end
end
