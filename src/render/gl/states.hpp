#pragma once

#include "kagari/hlsl/effect.hpp"
#include "render/gl/context.hpp"

namespace kagari::gl {

void set_states(const hlsl::Pass& pass, Blend blend, bool on_opaque);
void clip_to(const Rect& clip);

/// Where a pixel's centre falls exactly between two texels, rounding would make the point filter waver. This
/// much more makes it take the second, as the CPU device does. `size` is the texture's, or zero without one.
[[nodiscard]] Vec2 nudge_for(const hlsl::Stage& stage, Vec2 size, Filters destination);

}  // namespace kagari::gl
