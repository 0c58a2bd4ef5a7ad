# frozen_string_literal: true

# Moments of inertia and areas. A polygon's corners go clockwise where y points up.
module CP
  module_function

  def clamp(number, least, most) = [[number, least].max, most].min.to_f
  def flerp(from, to, share) = (from * (1.0 - share)) + (to * share)
  def flerpconst(from, to, distance) = from + CP.clamp(to - from, -distance, distance)

  def moment_for_box(mass, width, height) = mass * ((width**2) + (height**2)) / 12.0

  def moment_for_circle(mass, inner, outer, offset)
    mass * ((((inner**2) + (outer**2)) / 2.0) + offset.lengthsq)
  end

  def moment_for_segment(mass, a, b) = mass * ((a.distsq(b) / 12) + a.lerp(b, 0.5).lengthsq)

  def moment_for_poly(mass, corners, offset)
    edges = Polygon.edges(Values.corners(corners).map { |corner| corner + offset })
    weighted = edges.sum(0.0) { |a, b| a.cross(b) * (a.lengthsq + a.dot(b) + b.lengthsq) }
    mass * weighted / (6 * edges.sum(0.0) { |a, b| a.cross(b) })
  end

  def area_for_box(width, height) = (width * height).to_f
  def area_for_circle(inner, outer) = Math::PI * ((outer**2) - (inner**2)).abs
  def area_for_segment(a, b, radius) = radius * ((Math::PI * radius) + (2 * a.dist(b)))
  def area_for_poly(corners) = Polygon.edges(corners).sum(0.0) { |a, b| b.cross(a) } / 2

  def centroid_for_poly(corners)
    Polygon.edges(corners).sum(Vec2::ZERO) { |a, b| (a + b) * b.cross(a) } / (6 * CP.area_for_poly(corners))
  end

  def recenter_poly(corners)
    centroid = CP.centroid_for_poly(corners)
    corners.map! { |corner| corner - centroid }
  end

  %w[box circle segment poly].product(%w[moment area]).each do |shape, measure|
    singleton_class.alias_method("#{shape}_#{measure}", "#{measure}_for_#{shape}")
  end

  # Lists of corners.
  module Polygon
    def self.edges(corners) = Values.corners(corners).then { |all| all.zip(all.rotate) }

    def self.convex_and_clockwise?(corners)
      sides = edges(corners).map { |a, b| b - a }
      edges(sides).all? { |side, following| side.cross(following) <= 0 }
    end
  end
  private_constant :Polygon
end
