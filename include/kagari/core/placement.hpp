#pragma once

#include "kagari/core/geometry.hpp"

namespace kagari {

/// Where a thing with axes of its own is: a sprite, a chain's root, a joint. Its points are scaled and turned
/// about `pivot`, and then moved by `position`.
struct Placement {
  Point position = {};    ///< Pixels. For a sprite, the top-left corner before turning and scaling.
  Vec2 pivot = {};        ///< On its own axes.
  double angle = 0;       ///< Degrees clockwise from +x to its own x axis.
  Vec2 scale{1, 1};       ///< Along its own axes.
  bool mirrored = false;  ///< Whether its own y axis, and so its sense of turning, is reversed.

  friend constexpr bool operator==(const Placement&, const Placement&) = default;
};

/// Where a point given on the placement's own axes is.
[[nodiscard]] Point to_world(const Placement& placement, Point local);
/// The inverse of `to_world`.
[[nodiscard]] Point to_local(const Placement& placement, Point world);
/// `to_world` as a matrix, for drawing.
[[nodiscard]] Affine matrix(const Placement& placement);

}  // namespace kagari
