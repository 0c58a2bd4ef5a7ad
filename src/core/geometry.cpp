#include "kagari/core/geometry.hpp"

#include "kagari/core/error.hpp"

namespace kagari {

Point polar(double degrees, double distance) {
  const auto [sin, cos] = math::sin_cos(degrees);
  return Point{cos, sin} * distance;
}

double angle_to(Point from, Point to) { return math::atan2(to.y - from.y, to.x - from.x); }

double turn_toward(double angle, double target, double most) {
  if (!(most >= 0)) throw InvalidArgument("the most to turn must be 0 or more, not " + to_text(most));
  return angle + std::clamp(math::wrap_degrees(target - angle), -most, most);
}

Affine Affine::about(Vec2 pivot, Vec2 position, float degrees, Vec2 scale) {
  const Vec2 along = degrees == 0 ? Vec2{1, 0} : rotated({1, 0}, degrees);
  const Vec2 x_axis = along * scale.x;
  const Vec2 y_axis = Vec2{-along.y, along.x} * scale.y;
  return {x_axis, y_axis, position - x_axis * pivot.x - y_axis * pivot.y};
}

}  // namespace kagari
