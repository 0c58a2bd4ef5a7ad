#pragma once

#include <algorithm>
#include <span>

#include "chains/plane.hpp"

namespace kagari::chains {

/// What the solvers know of a link and of the joint that it turns about.
struct Bone {
  double length = 0;
  double low = -unbounded;  ///< Degrees. Both bounds are infinite for a joint that can turn all the way.
  double high = unbounded;
  double mobility = 1;  ///< 1 - stiffness.

  [[nodiscard]] bool limited() const { return low > -unbounded; }
  [[nodiscard]] double clamp(double angle) const { return std::min(std::max(angle, low), high); }

  /// The turn from one legal angle to another: the short way round, or the only way that the limits leave.
  [[nodiscard]] double way(double from, double to) const { return limited() ? to - from : wrap(to - from); }

  /// The legal angle nearest to `angle` around the circle.
  [[nodiscard]] double nearest(double angle) const {
    if (angle >= low && angle <= high) return angle;
    const double middle = (low + high) / 2;
    return clamp(middle + wrap(angle - middle));
  }
};

[[nodiscard]] double total_length(std::span<const Bone> bones);

/// Forward kinematics from the origin. Fills `joints`, one more than the bones, and returns the last heading.
double place_joints(std::span<const Bone> bones, std::span<const double> angles, std::span<Point> joints);

/// The pose that is `share` of the way between two.
void mix(std::span<const double> from, std::span<const double> to, double share, std::span<double> out);

/// Adds whole turns to the free joints of `to`, so that it is the least way from `from`.
void take_short_way(std::span<const Bone> bones, std::span<const double> from, std::span<double> to);

/// A bound on how far any joint goes, in pixels, as the angles pass evenly from one pose to the other.
[[nodiscard]] double travel(std::span<const Bone> bones, std::span<const double> from,
                            std::span<const double> to);

}  // namespace kagari::chains
