#pragma once

#include "render/cpu/raster.hpp"

namespace kagari::cpu {

struct RowPairs;

/// Draws any batch, one sprite at a time.
void draw_particles(const Band& band, const ParticleBatch& batch, const Material& material,
                    const RowPairs* pairs = nullptr);

}  // namespace kagari::cpu
