#include "kagari/collision/convex.hpp"

#include <cmath>
#include <string>
#include <tuple>
#include <utility>

#include "collision/checks.hpp"
#include "kagari/collision/shape.hpp"

namespace kagari::collision {
namespace {

// Andrew's monotone chain, down the right side and up the left.
std::vector<Point> hull_of(std::vector<Point> points) {
  std::sort(points.begin(), points.end(),
            [](Point a, Point b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); });
  points.erase(
      std::unique(points.begin(), points.end(), [](Point a, Point b) { return distance(a, b) < 1e-9; }),
      points.end());
  if (points.size() < 3) return points;
  std::vector<Point> hull;
  hull.reserve(points.size() + 1);
  for (int side = 0; side < 2; ++side) {
    const std::size_t first = hull.size();
    for (const Point point : points) {
      while (hull.size() >= first + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return hull;
}

std::vector<Point> oval(Point center, Point x_axis, Point y_axis) {
  std::vector<Point> points;
  for (std::size_t step = 0; step < Convex::max_corners; ++step) {
    const Point unit = polar(360.0 * static_cast<double>(step) / Convex::max_corners);
    points.push_back(center + x_axis * unit.x + y_axis * unit.y);
  }
  return points;
}

}  // namespace

Convex::Convex(std::vector<Point> points, double radius) : radius_(checked_size(radius, "radius")) {
  for (const Point point : points) checked(point, "the place of a shape");
  const std::vector<Point> hull = hull_of(std::move(points));
  lone_.at = hull.front();
  bounds_ = Area::between(hull.front(), hull.front());
  is_box_ = hull.size() == 4 && radius == 0;
  if (hull.size() > 1) corners_.reserve(hull.size());
  for (std::size_t index = 0; hull.size() > 1 && index < hull.size(); ++index) {
    const Point along = hull[(index + 1) % hull.size()] - hull[index];
    corners_.push_back({hull[index], Point{along.y, 0 - along.x} / length(along)});
    bounds_ = bounds_.joined(Area::between(hull[index], hull[index]));
    is_box_ = is_box_ && (along.x == 0 || along.y == 0);
  }
  bounds_ = bounds_.grown(radius);
}

Convex Convex::box(Point corner, Point opposite) {
  return {{corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}}, 0};
}

Convex Convex::circle(Point center, double radius) {
  Convex circle;
  circle.lone_.at = checked(center, "the place of a shape");
  circle.radius_ = checked_size(radius, "radius");
  circle.bounds_ = Area::between(center, center).grown(radius);
  return circle;
}

Convex Convex::capsule(Point from, Point to, double radius) { return {{from, to}, radius}; }

Convex Convex::ellipse(Point center, Point radii) {
  if (radii.x == radii.y) return circle(center, radii.x);
  return {oval(center, {checked_size(radii.x, "radius"), 0}, {0, checked_size(radii.y, "radius")}), 0};
}

Convex Convex::of(const Shape& shape) {
  const auto& [first, second, third, fourth] = shape.points;
  if (shape.kind == Shape::Kind::circle) return circle(first, std::abs(shape.radius));
  if (shape.kind == Shape::Kind::capsule) return capsule(first, second, shape.radius);
  if (shape.kind == Shape::Kind::box) return {{first, second, third, fourth}, 0};
  const std::vector<Vec2> points = outline(shape);
  return {{points.begin(), points.end()}, 0};
}

Convex Convex::transformed(const Affine& matrix) const {
  const Point x_axis = matrix.x_axis;
  const Point y_axis = matrix.y_axis;
  std::vector<Point> points;
  for (const Corner& corner : corners())
    points.push_back(Point(matrix.origin) + x_axis * corner.at.x + y_axis * corner.at.y);
  const double scale = length(x_axis);
  const bool stays_round = std::abs(length(y_axis) - scale) <= 1e-6 * scale &&
                           std::abs(dot(x_axis, y_axis)) <= 1e-6 * scale * scale;
  if (radius_ > 0 && points.size() == 1 && !stays_round)
    return {oval(points.front(), x_axis * radius_, y_axis * radius_), 0};
  return {std::move(points), radius_ * std::min(scale, length(y_axis))};
}

}  // namespace kagari::collision
