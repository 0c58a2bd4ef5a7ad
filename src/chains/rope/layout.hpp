#pragma once

#include <span>

#include "chains/rope/scenery.hpp"
#include "chains/rope/state.hpp"

/// Where a rope starts out.
namespace kagari::chains {

/// Lays `points` as a rope of these bones hangs at rest from the first of them to `pin`. Returns false, with
/// nothing changed, if it has no slack, or no one such shape.
bool hang_between(std::span<const Bone> bones, Point pin, Point gravity, std::span<Point> points);

/// Turns aside each link that runs into something solid, and those after it. Returns whether there was one.
bool untangle(RopeState& rope, const Scenery& scenery);

}  // namespace kagari::chains
