# frozen_string_literal: true

module CP
  # An upright box: left, bottom (the lesser y), right and top.
  class BB
    attr_accessor :l, :b, :r, :t

    # Takes the four sides, a circle's centre and radius, or nothing for the unit square.
    def initialize(l = 0, b = 0, r = 1, t = 1) # rubocop:disable Metrics/ParameterLists
      sides = l.is_a?(Vec2) ? [l.x - b, l.y - b, l.x + b, l.y + b] : [l, b, r, t]
      @l, @b, @r, @t = sides.map { |side| Values.number(side) }
    end

    def area = (r - l) * (t - b)
    def merge(other) = BB.new([l, other.l].min, [b, other.b].min, [r, other.r].max, [t, other.t].max)
    def merged_area(other) = merge(other).area
    def expand(point) = merge(BB.new(point, 0))
    def clamp_vect(point) = Vec2.new(point.x.clamp(l, r), point.y.clamp(b, t))
    def wrap_vect(point) = Vec2.new(r - ((r - point.x) % (r - l)), t - ((t - point.y) % (t - b)))

    def contain?(other) = other.is_a?(Vec2) ? contain_vect?(other) : contain_bb?(other)
    def contain_bb?(other) = l <= other.l && other.r <= r && b <= other.b && other.t <= t
    def contain_vect?(point) = point.x.between?(l, r) && point.y.between?(b, t)
    def intersect?(other, to = nil) = to ? intersect_segment?(other, to) : intersect_bb?(other)
    def intersect_bb?(other) = l <= other.r && other.l <= r && b <= other.t && other.b <= t
    def intersect_segment?(from, to) = segment_query(from, to).finite?

    alias contains? contain?
    alias contains_bb? contain_bb?
    alias contains_vect? contain_vect?
    alias intersects? intersect?
    alias intersects_bb? intersect_bb?
    alias intersects_segment? intersect_segment?

    # The share of the way at which a segment enters, or infinity if it misses.
    def segment_query(from, to)
      spans = [span_within(l, r, from.x, to.x), span_within(b, t, from.y, to.y), [0.0, 1.0]]
      enters = spans.map(&:first).max
      enters <= spans.map(&:last).min ? enters : INFINITY
    end

    def to_s = format('#<CP::BB:(% .3f, % .3f) -> (% .3f, % .3f)>', l, b, r, t)

    private

    def span_within(least, most, from, to)
      return [from.between?(least, most) ? 0.0 : INFINITY, 1.0] if from == to

      [(least - from) / (to - from), (most - from) / (to - from)].minmax
    end
  end
end
