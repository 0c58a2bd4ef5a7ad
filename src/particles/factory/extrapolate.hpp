#pragma once

#include <cstddef>
#include <span>

namespace kagari::factory {

inline constexpr std::size_t extrapolation_step = 8;

/// out[i] = base + starts[i] + rates[i] * time, for a multiple of extrapolation_step. `starts` may be null.
void extrapolate(std::span<float> out, double base, const float* starts, const double* rates, double time);

}  // namespace kagari::factory
