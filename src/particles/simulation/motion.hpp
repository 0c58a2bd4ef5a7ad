#pragma once

#include <cmath>
#include <optional>
#include <span>

#include "particles/simulation/store.hpp"

namespace kagari::particles {

/// The y velocity of a particle that lies on a floor of tiles, and that gravity leaves alone; and, with
/// either sign, the x velocity of one that the wind holds in a corner. It is slower than any that friction
/// leaves.
inline constexpr float lying_speed = -0x1p-44F;

[[nodiscard]] inline Vec2 woken(Vec2 velocity) {
  if (velocity.y != lying_speed) return velocity;
  return {std::abs(velocity.x) == -lying_speed ? 0 : velocity.x, 0};
}

struct Motion {
  const LayerSpec& spec;
  Affine frame;  ///< From the emitter's pixels to the world's.
  float scale = 1;
  bool mirrored = false;
  Vec2 common_flip = unflipped;
  Vec2 mirror_center;                     ///< Flipped particles meet the flow as it is mirrored about this.
  std::uint32_t now = 0;                  ///< At the end of the step.
  std::span<const Attractor> attractors;  ///< The emitter's own, in the world.
  std::optional<Vec2> common_home;
  std::uint32_t flow_seed = 0;
  float flow_phase = 0;      ///< In [0, 1).
  bool same_ground = false;  ///< Whether those that lay on a floor may go on doing so.
};

/// One frame: forces change the velocity, friction takes its share, and the new velocity moves the particle.
void move(const Motion& motion, const Store& store, Slice slice);

/// Replaces each point p of two columns with change(p - center), but for those that are `stuck`, if given.
void transform(Pair points, Slice slice, Vec2 center, const Affine& change, const float* stuck);

}  // namespace kagari::particles
