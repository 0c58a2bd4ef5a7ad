#pragma once

#include <optional>

#include "kagari/core/geometry.hpp"

namespace kagari::particles {

/// The curve between two points of a path. At each end it runs along the circle through that point and its
/// neighbours, so a swing is true however its speed changes. A right angle or more stays a corner.
class Arc {
 public:
  /// With no neighbour to go by, it turns by `turn`: a direction, of which +x is straight on.
  Arc(std::optional<Vec2> before, Vec2 from, Vec2 to, std::optional<Vec2> after, Vec2 turn = {1, 0});

  /// From the straight line to the curve, at a share of the way.
  [[nodiscard]] Vec2 bulge(float t) const { return (leaving_ * (1 - t) + arriving_ * t) * (t * (1 - t)); }
  [[nodiscard]] Vec2 at(float t) const { return from_ + chord_ * t + bulge(t); }
  /// How many straight pieces look like it: none if it has no length.
  [[nodiscard]] int pieces() const;

 private:
  Vec2 from_;
  Vec2 chord_;
  Vec2 leaving_;
  Vec2 arriving_;
};

}  // namespace kagari::particles
