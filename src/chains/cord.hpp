#pragma once

#include <optional>
#include <span>
#include <vector>

#include "chains/bones.hpp"
#include "kagari/chains/motion.hpp"
#include "kagari/core/placement.hpp"

namespace kagari::chains {

/// A rope as equal weights on screen. All the lengths are restored at once, by a direct solve, so that a
/// long rope is no more elastic than a short one.
class Cord {
 public:
  Cord(const Rope& rope, std::vector<Point> points);

  Rope rope;
  std::vector<Point> points;      ///< One for each joint.
  std::vector<Point> velocities;  ///< Pixels per frame.

  /// Advances one frame. The first point goes to the root unless the cord is `loose`.
  void step(std::span<const Bone> bones, const Placement& root, bool loose);

 private:
  [[nodiscard]] int substeps(Point root_move, Point pin_move) const;
  void limit_bends(std::span<const Bone> bones, const Placement& root, bool loose);
  double restore_lengths();

  std::vector<Point> previous_, directions_;
  std::vector<double> lengths_, weights_, diagonal_, coupling_, pulls_;
};

}  // namespace kagari::chains
