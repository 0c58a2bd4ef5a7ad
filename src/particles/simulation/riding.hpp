#pragma once

#include "particles/simulation/layer.hpp"

namespace kagari::particles {

/// A change in the obstacles, as the particles that are stuck to them feel it.
struct Ride {
  const Scenery& before;
  const Scenery& now;
  std::span<const Terrain* const> terrains;  ///< Those of `now`.
  float radius;
};

/// What State::stuck holds for a particle on that obstacle of its layer's Scenery.
[[nodiscard]] inline float stuck_to(std::size_t obstacle) {
  return static_cast<float>(std::min<std::size_t>(obstacle + 1, 1U << 24U));
}

/// Moves stuck particles with their obstacles, and lets go of those whose obstacle or tile is gone.
void carry_stuck(const Ride& ride, const Layer& layer, const EmitterContext& context, Slice slice);

}  // namespace kagari::particles
