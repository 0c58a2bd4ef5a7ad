#pragma once

#include "render/cpu/raster.hpp"

namespace kagari::cpu {

/// Draws the part of a command with a shading that lies in `band`. Several threads call it at once.
void draw_shaded(const DrawList& list, const Command& command, const Band& band);

}  // namespace kagari::cpu
