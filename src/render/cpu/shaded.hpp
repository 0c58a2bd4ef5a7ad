#pragma once

#include "render/cpu/raster.hpp"

namespace kagari::cpu {

/// Called once for each command that has a shading, before any thread draws it.
void prepare_shaded(const DrawList& list, const Command& command);

/// Draws the part of such a command that lies in `band`. Several threads call it at once.
void draw_shaded(const DrawList& list, const Command& command, const Band& band);

}  // namespace kagari::cpu
