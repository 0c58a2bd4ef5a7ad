#pragma once

#include <cmath>
#include <string>

#include "kagari/core/error.hpp"
#include "kagari/core/geometry.hpp"

/// Each throws an InvalidArgument that names the value.
namespace kagari::particles {

inline constexpr double farthest = 1e9;

inline void check_number(double value, const char* name, double least = -farthest, double most = farthest) {
  if (value >= least && value <= most) return;
  throw InvalidArgument(std::string(name) + " must be from " + to_text(least) + " to " + to_text(most) +
                        ", not " + to_text(value));
}

inline void check_point(Vec2 point, const char* name) {
  check_number(point.x, name);
  check_number(point.y, name);
}

}  // namespace kagari::particles
