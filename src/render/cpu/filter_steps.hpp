#pragma once

#include "kagari/render/binding.hpp"
#include "render/cpu/raster.hpp"

namespace kagari::cpu {

/// Replaces every pixel of a band by what the step's shader would give, but for rounding.
void draw_filter_step(const Band& band, const FilterStep& step, const Pixmap& source);

}  // namespace kagari::cpu
