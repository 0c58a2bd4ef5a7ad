#pragma once

#include <numbers>

/// Functions that give the same bits on every processor and C library, to about 1e-15. Angles are degrees.
namespace kagari::math {

struct SinCos {
  double sin;
  double cos;
};

[[nodiscard]] constexpr double to_radians(double degrees) { return degrees * (std::numbers::pi / 180); }
[[nodiscard]] constexpr double to_degrees(double radians) { return radians * (180 / std::numbers::pi); }

/// Exact at multiples of 90, and exactly mirrored for a negated angle. NaN for an angle that is not finite.
[[nodiscard]] SinCos sin_cos(double degrees);
[[nodiscard]] inline double sin(double degrees) { return sin_cos(degrees).sin; }
[[nodiscard]] inline double cos(double degrees) { return sin_cos(degrees).cos; }
/// The direction of (x, y), in [-180, 180]; 0 for the origin.
[[nodiscard]] double atan2(double y, double x);
/// In [0, 180]. The cosine is clamped to [-1, 1].
[[nodiscard]] double acos(double cosine);
/// The same direction, in [-180, 180].
[[nodiscard]] double wrap_degrees(double degrees);

[[nodiscard]] double exp(double x);
[[nodiscard]] double log(double x);
/// For a base of 0 or more.
[[nodiscard]] double pow(double base, double exponent);

}  // namespace kagari::math
