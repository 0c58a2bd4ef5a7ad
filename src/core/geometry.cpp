#include "kagari/core/geometry.hpp"

#include <cmath>

#include "kagari/core/math.hpp"

namespace kagari {

float length(Vec2 v) {
  const double x = v.x;
  const double y = v.y;
  return static_cast<float>(std::sqrt(x * x + y * y));
}

Vec2 rotated(Vec2 v, float degrees) {
  const auto [sin, cos] = math::sin_cos(degrees);
  return {static_cast<float>(v.x * cos - v.y * sin), static_cast<float>(v.x * sin + v.y * cos)};
}

Affine Affine::about(Vec2 pivot, Vec2 position, float degrees, Vec2 scale) {
  const Vec2 along = degrees == 0 ? Vec2{1, 0} : rotated({1, 0}, degrees);
  const Vec2 x_axis = along * scale.x;
  const Vec2 y_axis = Vec2{-along.y, along.x} * scale.y;
  return {x_axis, y_axis, position - x_axis * pivot.x - y_axis * pivot.y};
}

}  // namespace kagari
