#pragma once

#include <optional>
#include <span>
#include <vector>

#include "chains/rope/solver.hpp"
#include "chains/rope/swing_keeper.hpp"
#include "kagari/chains/look.hpp"
#include "kagari/chains/motion.hpp"
#include "kagari/core/placement.hpp"

namespace kagari::chains {

/// What a rope needs to know of its chain.
struct RopeFrame {
  std::span<const Bone> bones;
  const ChainLook& look;  ///< With every width filled in.
  Placement root;
  bool loose = false;  ///< The root is not held.
};

/// A rope from frame to frame: it chooses the substeps, and sleeps while nothing moves.
class RopeSimulation {
 public:
  explicit RopeSimulation(std::vector<Point> points);

  Rope def;                             ///< Call `disturb` after changing it.
  std::optional<Point> pin;             ///< Where the pin of `def` was when it was last read.
  std::optional<Placement> shown_from;  ///< The root that the shown pose is known to clear the floor from.
  RopeState state;

  /// The pin, or the floor over a pin that is below it.
  [[nodiscard]] std::optional<Point> held_at() const;
  [[nodiscard]] bool touching() const { return solver_.touching(); }
  [[nodiscard]] Spot spot_at(double along) const;

  void set_obstacles(const std::vector<Obstacle>& obstacles) { solver_.scenery.assign(obstacles); }
  /// Call after moving its points a little.
  void shifted() { solver_.neighbours.forget(); }
  /// Call after changing a velocity.
  void wake() { still_frames_ = 0; }
  /// Call after changing its settings, its loads, its links or their widths.
  void disturb();
  /// Call after setting its points.
  void repose();
  /// Takes in what has changed, and returns whether that has moved it out of something solid.
  bool prepare(const RopeFrame& frame);
  /// Advances one frame, and returns whether it may have moved.
  bool step(const RopeFrame& frame);
  /// Where its points would be if the root had moved there slowly, with nothing else going on.
  [[nodiscard]] std::vector<Point> eased_to(const RopeFrame& frame) const;

 private:
  void measure(const RopeFrame& frame);
  [[nodiscard]] int substeps(Point root_move, Point pin_move);
  void slow_down();
  void note_stillness();

  RopeSolver solver_;
  SwingKeeper keeper_;
  std::vector<double> starts_;  ///< Pixels along the chain's own links, for each joint.
  Placement last_root_;
  std::optional<Point> last_pin_;
  double last_time_ = 0;  ///< Of the last substep.
  int still_frames_ = 0;
  bool measured_ = false;
  bool tangled_ = true;  ///< It may have been put through something.
};

}  // namespace kagari::chains
