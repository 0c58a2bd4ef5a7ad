#pragma once

#include <span>
#include <vector>

#include "chains/least_squares.hpp"

namespace kagari::chains {

/// Inverse kinematics. It descends from the present pose, which keeps motion smooth, and only when that
/// falls short starts again from other poses. No randomness, and no preferred side but to break an exact
/// tie: mirrored input gives the mirrored pose. The object holds only buffers between calls.
class IkSolver {
 public:
  /// An error, in pixels, that is not worth a flip to remove.
  static constexpr double close_enough = 0.45;

  /// Turns `angles` to meet the goal, or to come as near as it can. Returns the least error that it found,
  /// in pixels, even where that was not worth moving for.
  double solve(std::span<const Bone> bones, const Goal& goal, std::span<const double> rest,
               std::span<double> angles);

  /// The same without restarts, so that the chain never flips.
  double refine(std::span<const Bone> bones, const Goal& goal, std::span<double> angles);

 private:
  bool would_crumple(std::span<const Bone> bones, std::span<double> angles);
  void keep_pointing(std::span<const Bone> bones, const Goal& goal, std::span<double> angles);
  double restart(std::span<const Bone> bones, const Goal& goal, int side, std::span<double> angles,
                 double error);

  DampedLeastSquares least_squares_;
  std::vector<double> origin_, guess_, best_;
};

/// The nearest point to `target` that a chain `length` long is asked to reach, when the last `softness`
/// pixels of its stretch are spread out so that it eases straight and never snaps.
[[nodiscard]] Point soften(Point target, double length, double softness);

}  // namespace kagari::chains
