#pragma once

#include "particles/simulation/store.hpp"

namespace kagari::particles {

struct Launch {
  const LayerSpec& spec;
  Affine turn;            ///< The emitter's angle and mirroring.
  Vec2 flip = unflipped;  ///< The emitter's.
  bool has_parent = false;
  float scale = 1;
  std::uint32_t now = 0;
  std::uint64_t stream = 0;
  std::uint32_t serial = 0;  ///< Added to a particle's index, it numbers it among all that its layer has had.
  Vec2 slip{};               ///< What the layer's offset was a frame ago, less what it is.
  std::optional<Vec2> reach{};  ///< From the emitter to its second point.
  Vec2 reach_slip{};            ///< The same for that.
};

/// Gives new particles their shape, heading and life, and moves them on by the part of a frame that they
/// have lived. On entry x and y hold their origin, the velocity is the one that they may inherit, `born` is
/// set, and `life` holds the index of their pixel or else their share of an even spread.
void launch(const Launch& launch, const Store& store, Slice slice);

}  // namespace kagari::particles
