#pragma once

#include <cstdint>

#include "render/cpu/quad_texture.hpp"

namespace kagari::cpu {

/// A tiny image of one colour, filtered beforehand at many sizes, angles and places between pixels. It serves
/// only swarms so large that no one particle can be followed. A particle takes the next size up and is dimmed
/// to match, so that the swarm's light changes with no steps.
struct MaskAtlas {
  static constexpr int side = 8;         ///< Of each mask.
  static constexpr float widest = 3.5F;  ///< The largest radius that always fits.
  static constexpr std::size_t least_particles = 20'000;

  Color color;
  float radius = 0;  ///< Of the unscaled image, about its middle.
  int angles = 1;    ///< A power of 2, over the `period`.
  float period = 360;
  int step_bits = 3;           ///< Places, and radii, are in steps of a pixel shifted right by this.
  Column<std::uint8_t> masks;  ///< By radius from 1 step up, then angle, step down and step across.
};

[[nodiscard]] inline bool turns(const ParticleBatch& batch) {
  return !batch.angle.empty() || batch.common_angle != 0;
}
[[nodiscard]] bool suits_masks(const ParticleBatch& batch, const QuadTexture& texture);
[[nodiscard]] MaskAtlas make_mask_atlas(const ParticleBatch& batch, const QuadTexture& texture);

/// Whether no number is negative or above `most`.
[[nodiscard]] bool all_within(std::span<const float> numbers, float most);
void stamp_masks(const Band& band, const ParticleBatch& batch, const MaskAtlas& atlas,
                 const Material& material);

}  // namespace kagari::cpu
