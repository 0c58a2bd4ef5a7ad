#pragma once

#include <cstddef>

#include "render/cpu/raster.hpp"

namespace kagari::cpu {

struct RowPairs;

/// Particles that neither turn nor scale are placed to one of this many steps of a pixel.
inline constexpr int pixel_steps = 8;

[[nodiscard]] bool is_upright(const ParticleBatch& batch);
/// Where one of a batch's frames lies in its Pixmap.
[[nodiscard]] Rect frame_area(const ParticleBatch& batch, int frame);
[[nodiscard]] Rect particle_area(const ParticleBatch& batch, std::size_t i);
[[nodiscard]] Vec2 particle_scale(const ParticleBatch& batch, std::size_t i);
[[nodiscard]] Affine particle_transform(const ParticleBatch& batch, std::size_t i);
[[nodiscard]] Color particle_tint(const ParticleBatch& batch, std::size_t i, Color tint);

/// Draws any batch, one sprite at a time.
void draw_particles(const Band& band, const ParticleBatch& batch, const Ink& ink,
                    const RowPairs* pairs = nullptr);

}  // namespace kagari::cpu
