#pragma once

#include <optional>
#include <span>
#include <vector>

#include "chains/ik_solver.hpp"
#include "chains/rate_limiter.hpp"

namespace kagari::chains {

/// How much of the way to a solution one call goes.
struct IkBlend {
  double weight = 1;  ///< 0 is the rest pose and 1 the solution.
  RateLimiter::Caps caps;
};

/// Inverse kinematics over time. It remembers its last solution, so that a still target costs nothing and
/// moves nothing, and a chain that lags keeps heading for the same pose.
class IkTracker {
 public:
  /// Moves `angles` toward a pose that meets the goal.
  void reach(std::span<const Bone> bones, const Goal& goal, const IkBlend& blend,
             std::span<const double> rest, std::span<double> angles);

  /// Brings the tip to a goal that it is already near, with no flip and no memory.
  void settle(std::span<const Bone> bones, const Goal& goal, std::span<double> angles) {
    solver_.refine(bones, goal, angles);
  }

  /// Call when the chain was posed by other means.
  void interrupt();

 private:
  void solve(std::span<const Bone> bones, const Goal& goal, std::span<const double> rest);
  void look_for_shortcut(std::span<const Bone> bones, const Goal& goal, std::span<const double> angles);

  /// No pose puts the tip inside this circle, so a target there needs no search.
  struct Gap {
    Point centre;
    double radius = 0;
  };

  IkSolver solver_;
  RateLimiter limiter_;
  std::optional<Goal> goal_;  ///< What `solution_` solves.
  std::vector<double> solution_, wanted_, trial_;
  double error_ = 0;
  Gap gap_;
  bool lagging_ = false;
};

}  // namespace kagari::chains
