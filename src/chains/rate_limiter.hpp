#pragma once

#include <span>
#include <vector>

#include "chains/bones.hpp"

namespace kagari::chains {

/// Takes a chain toward a pose, no faster than it is allowed.
class RateLimiter {
 public:
  struct Caps {
    double step = unbounded;  ///< Pixels that any joint may move.
    double turn = unbounded;  ///< Degrees that any joint may turn.
  };

  /// Returns whether `angles` got all the way to `wanted`.
  bool advance(std::span<const Bone> bones, Caps caps, std::span<const double> wanted,
               std::span<double> angles);

  /// Call when the chain was posed by other means.
  void interrupt() { waypoint_.clear(); }

 private:
  using Pose = std::span<const double>;

  void plan_waypoint(std::span<const Bone> bones, Pose angles);
  double route_length(std::span<const Bone> bones, Pose from, Pose to);
  double allowed_share(std::span<const Bone> bones, Caps caps, Pose from, Pose to);
  double move_to(std::span<const Bone> bones, Pose from, Pose to, double share);

  std::vector<double> waypoint_;  ///< A pose to pass through on the way, or empty.
  std::vector<double> goal_, pose_;
  std::vector<Point> before_, after_;
};

}  // namespace kagari::chains
