#pragma once

#include <cmath>
#include <limits>

#include "kagari/core/geometry.hpp"
#include "kagari/core/math.hpp"

/// Short names for the geometry that every solver uses. Angles are degrees.
namespace kagari::chains {

constexpr double radian = math::to_radians(1);  ///< Radians in one degree.
constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The same direction, from -180 to 180. Most angles are within a turn of that, and need no division.
inline double wrap(double angle) {
  if (std::abs(angle) <= 180) return angle;
  return std::abs(angle) < 540 ? angle - std::copysign(360.0, angle) : math::wrap_degrees(angle);
}

/// As `polar`, but inline: the solvers are a third slower without it.
inline Point direction(double angle) {
  const auto [sin, cos] = math::sin_cos(angle);
  return {cos, sin};
}

inline double heading(Point vector) { return math::atan2(vector.y, vector.x); }
inline double turn_between(Point from, Point to) { return math::atan2(cross(from, to), dot(from, to)); }

/// A quarter turn clockwise.
constexpr Point perpendicular(Point vector) { return {-vector.y, vector.x}; }

/// Turns `vector` by the heading of `unit`.
constexpr Point rotate(Point vector, Point unit) { return unit * vector.x + perpendicular(unit) * vector.y; }

inline Point shorten(Point vector, double most) {
  const double squared = dot(vector, vector);
  return squared > most * most ? vector * (most / std::sqrt(squared)) : vector;
}

}  // namespace kagari::chains
