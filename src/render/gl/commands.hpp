#pragma once

#include "kagari/render/binding.hpp"
#include "kagari/render/device.hpp"

/// What the GPU device asks about commands.
namespace kagari::gl {

[[nodiscard]] const Binding& binding_of(const Paint& paint);
/// Whether they may share a call, if they share a texture. With several passes, each command must have all of
/// its own before the next starts.
[[nodiscard]] bool draw_alike(const Command& a, const Command& b);
[[nodiscard]] bool has_long_shader(const RenderPass& render_pass);
/// Whether each pixel takes exactly one texel. Filtering then changes nothing, and only costs time.
[[nodiscard]] bool lies_on_pixels(const DrawList& list, const Command& command);
/// Whether it is sure to read nothing past the edges of its image, where an atlas has others.
[[nodiscard]] bool stays_inside(const DrawList& list, const Command& command);

}  // namespace kagari::gl
