#pragma once

#include "kagari/render/binding.hpp"

namespace kagari {

/// One technique of the effect that all the ready-made shaders share.
Shading ready_made(std::string_view technique);

/// The largest standard deviation, in pixels, that one pass can blur by.
inline constexpr double widest_deviation = 1.9;

/// Blurs in one direction.
FilterStep gaussian_step(FilterStep::Kind direction, double variance);
/// Does a step to an image of this size.
Shading step_shading(const FilterStep& step, Vec2 size);

}  // namespace kagari
