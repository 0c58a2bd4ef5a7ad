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
class RopeSimulation {
 public:
  RopeSimulation(const Rope& rope, std::vector<Point> points);

  Rope def;
  std::optional<Point> pin;             ///< Where the pin of `def` was when it was last read.
  std::optional<Placement> shown_from;  ///< The root that the shown pose is known to clear the floor from.
  std::vector<Point> points;            ///< One for each joint.
  std::vector<Point> velocities;        ///< Pixels per frame.

  /// The pin, or the floor over a pin that is below it.
  [[nodiscard]] std::optional<Point> held_at() const;

  /// Advances one frame. The first point goes to the root unless the rope is `loose`.
  void step(std::span<const Bone> bones, const Placement& root, bool loose);

 private:
  [[nodiscard]] int substeps(Point root_move, Point pin_move) const;
  void limit_bends(std::span<const Bone> bones, const Placement& root, bool loose);
  double restore_lengths();
  bool push_out_of(double floor);
  void rest_on_floor(double floor, double side);

  std::vector<Point> previous_, directions_;
  std::vector<double> lengths_, weights_, diagonal_, coupling_, pulls_;
};

}  // namespace kagari::chains
