#pragma once

#include "render/random_scene.hpp"

namespace kagari::test {

/// Arithmetic, functions, samplers, a branch and a loop, and sometimes a vertex shader or a second pass.
std::shared_ptr<const Shading> random_shading(std::uint64_t seed);

}  // namespace kagari::test
