#pragma once

#include "kagari/chains/point.hpp"

namespace kagari {

/// A position with axes of its own: where a chain's root or one of its joints is, and how it is turned.
struct Placement {
  Point position = {};    ///< Pixels.
  double angle = 0;       ///< Degrees clockwise from +x to its own x axis.
  bool mirrored = false;  ///< Whether its own y axis, and so its sense of turning, is reversed.
};

/// Where a point given on the placement's own axes is.
[[nodiscard]] Point to_world(const Placement& placement, Point local);

/// The inverse of `to_world`.
[[nodiscard]] Point to_local(const Placement& placement, Point world);

}  // namespace kagari
