#pragma once

#include <string>

#include "kagari/collision/convex.hpp"
#include "kagari/core/error.hpp"

/// Each returns the value, or throws InvalidArgument that blames `name`.
namespace kagari::collision {

[[noreturn]] inline void refuse(double value, const char* name, double least, double most) {
  throw InvalidArgument(std::string(name) + " must be from " + to_text(least) + " to " + to_text(most) +
                        ", not " + to_text(value));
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

}  // namespace kagari::collision
