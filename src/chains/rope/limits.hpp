#pragma once

#include <vector>

#include "chains/rope/state.hpp"

namespace kagari::chains {

/// Keeps a rope's joints within their limits for one substep. It is used as Contacts is.
class JointLimits {
 public:
  void gather(const RopeState& rope, const Substep& step, std::span<const Point> moves);
  void add_to(BlockSystem& system) const;
  bool review(const RopeState& rope, std::span<const Point> moves, bool may_part);
  /// How hard the limits at its ends bend a link, as a force across it.
  [[nodiscard]] double shear(std::size_t link) const;

 private:
  /// Angles are radians, clockwise on screen, from the middle of the joint's range.
  struct Bend {
    bool limited = false;
    double start = 0;  ///< Before the substep.
    double low = 0;
    double high = 0;
    double stiffness = 0;
    int stop = 0;  ///< -1 or 1 while it presses on `low` or `high`.
    double torque = 0;
    double lever = 1;
    // Near the latest solution, the angle is `base`, plus these times the changes of its two links.
    double base = 0;
    Point before;
    Point after;
  };

  [[nodiscard]] double angle_after(std::size_t joint, std::span<const Point> moves) const;
  double follow(const RopeState& rope, std::size_t joint, std::span<const Point> moves);

  std::vector<Bend> bends_;
  Point mount_;
};

}  // namespace kagari::chains
