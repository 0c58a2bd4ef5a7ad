#pragma once

#include <deque>
#include <span>

#include "chains/bones.hpp"

namespace kagari::chains {

/// The path that a snake's head has taken, for its body to lie along.
class Trail {
 public:
  /// Starts as the body itself, head first.
  explicit Trail(std::span<const Point> joints) : points_(joints.begin(), joints.end()) {}

  /// Takes the head to `head`, and finds each joint's place on the path, a link's length from the last.
  void lead(std::span<const Bone> bones, Point head, std::span<Point> joints);

 private:
  void extend(Point head, double spacing);

  std::deque<Point> points_;  ///< Newest first.
};

}  // namespace kagari::chains
