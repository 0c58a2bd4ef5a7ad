#pragma once

#include "kagari/render/binding.hpp"

namespace kagari {

/// One technique of the effect that all the ready-made shaders share.
Shading ready_made(std::string_view technique);

/// "Shine" picks out the light of a picture, and "Glow" adds a halo to it.
Shading glow_pass(std::string_view technique, const Glow& glow);

/// The largest standard deviation, in pixels, that one pass can blur by.
inline constexpr double widest_deviation = 1.9;

/// Blurs in one direction. `texel` is a step of one pixel that way.
Shading gaussian_pass(double variance, Vec2 texel);

}  // namespace kagari
