#pragma once

#include <cmath>
#include <string>

#include "kagari/collision/convex.hpp"
#include "kagari/core/error.hpp"

/// Each returns the value, or throws InvalidArgument that blames `name`.
namespace kagari::collision {

[[noreturn]] inline void refuse(double value, const char* name, double least, double most) {
  const std::string range =
      std::isinf(most) ? "at least " + to_text(least) : "from " + to_text(least) + " to " + to_text(most);
  throw InvalidArgument(std::string(name) + " must be " + range + ", not " + to_text(value));
}

inline double checked(double value, const char* name, double least = -Convex::farthest,
                      double most = Convex::farthest) {
  if (!(value >= least && value <= most)) refuse(value, name, least, most);
  return value;
}

inline double checked_size(double value, const char* name) { return checked(value, name, 0); }
inline Point checked(Point point, const char* name) {
  return {checked(point.x, name), checked(point.y, name)};
}

inline Point checked_finite(Point point, const char* name) {
  if (std::isfinite(point.x) && std::isfinite(point.y)) return point;
  throw InvalidArgument(std::string(name) + " must be finite, not [" + to_text(point.x) + ", " +
                        to_text(point.y) + "]");
}

}  // namespace kagari::collision
