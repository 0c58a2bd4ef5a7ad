#pragma once

#include <span>

#include "chains/bones.hpp"
#include "kagari/core/placement.hpp"

/// Keeps the joints of a rope from going below a level floor, without changing a length.
namespace kagari::chains {

/// Pixels below the floor that still count as on it.
constexpr double floor_slop = 1e-6;

/// The link `size` long that is nearest in direction to `link` and drops by no more than `room`, or that
/// points straight up if none does. It gives way toward the x of `side`.
[[nodiscard]] Point link_above(Point link, double size, double room, double side);

/// Whether any joint of the pose is.
[[nodiscard]] bool below_floor(std::span<const Bone> bones, const Placement& root, double floor,
                               std::span<double> angles);

/// Turns joints, within their limits, until none is below `floor`, and leaves the rest of the chain as near
/// as it can to where it was. Returns whether it had anything to do.
bool raise_pose(std::span<const Bone> bones, const Placement& root, double floor, std::span<double> angles);

}  // namespace kagari::chains
