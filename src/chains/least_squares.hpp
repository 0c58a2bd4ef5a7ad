#pragma once

#include <optional>
#include <span>
#include <vector>

#include "chains/bones.hpp"

namespace kagari::chains {

/// Where the tip should be, in the chain's own frame.
struct Goal {
  Point target;
  std::optional<double> direction;  ///< Degrees that the last link should point along.
  int side = 0;                     ///< +1 to bend clockwise, -1 anticlockwise, 0 for either.

  bool operator==(const Goal&) const = default;
};

/// Damped least squares within the joints' limits. It finds the nearest pose that no small turn improves,
/// which may still be short of the goal. The object holds only buffers between runs.
class DampedLeastSquares {
 public:
  struct Effort {
    int iterations;
    double least_gain;  ///< Gives up when steps remove less than this share of the error.
  };

  void aim(std::span<const Bone> bones, const Goal& goal);

  /// Improves `angles` and returns the error left, in pixels. Given a `rest` pose, joints that are not
  /// needed ease toward it as the tip moves, so that a long chase does not leave the chain kinked.
  double run(std::span<double> angles, Effort effort, std::span<const double> rest = {});

  /// Errors below this many pixels are left alone.
  [[nodiscard]] double tolerance() const { return tolerance_; }

 private:
  /// The tip's offset from the goal. `z` is its direction's, as an arc in pixels.
  struct Offset {
    double x = 0, y = 0, z = 0;
  };
  struct Pose {
    std::vector<double> angles;
    std::vector<Point> joints;
    Offset offset;
    double error = 0;
  };

  void measure(Pose& pose) const;
  void step(double damping);

  std::span<const Bone> bones_;
  Goal goal_;
  double tolerance_ = 0;
  double direction_arm_ = 0;
  Pose best_, trial_;
  std::vector<double> start_;  ///< The angles that a step is added to.
};

}  // namespace kagari::chains
