#pragma once

#include <cmath>
#include <limits>
#include <string>

#include "kagari/core/error.hpp"

/// Each returns the value, or throws an InvalidArgument that names it.
namespace kagari::scene {

inline double finite(double value, const char* name) {
  if (!std::isfinite(value))
    throw InvalidArgument(std::string(name) + " must be finite, not " + to_text(value));
  return value;
}

inline double at_least(double least, double value, const char* name) {
  if (finite(value, name) < least) {
    throw InvalidArgument(std::string(name) + " must be at least " + to_text(least) + ", not " +
                          to_text(value));
  }
  return value;
}

inline double within(double least, double most, double value, const char* name) {
  if (!(value >= least && value <= most)) {
    throw InvalidArgument(std::string(name) + " must be from " + to_text(least) + " to " + to_text(most) +
                          ", not " + to_text(value));
  }
  return value;
}

/// The nearer end for what lies outside, and `least` for NaN.
inline double clamped(double value, double least, double most) {
  return std::fmin(std::fmax(value, least), most);
}

}  // namespace kagari::scene
