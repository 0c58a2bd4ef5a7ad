#pragma once

#include <optional>
#include <span>

#include "particles/simulation/store.hpp"

namespace kagari::particles {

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
  float flow_phase = 0;  ///< In [0, 1).
};

/// One frame: forces change the velocity, friction takes its share, and the new velocity moves the particle.
void move(const Motion& motion, const Store& store, Slice slice);

/// Replaces each point p of two columns with change(p - center).
void transform(Pair points, Slice slice, Vec2 center, const Affine& change);

}  // namespace kagari::particles
