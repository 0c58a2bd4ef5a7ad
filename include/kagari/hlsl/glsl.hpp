#pragma once

#include <string>

#include "kagari/hlsl/effect.hpp"

namespace kagari::hlsl {

/// A stage in GLSL 3.30 and GLSL ES 3.00: its declarations, and `void shade()`, which reads the array
/// `inputs` and fills the array `outputs`. The parameters are in the uniform block `Parameters`, four to a
/// vector. It reads sampler i by calling the function named `sampler_prefix` and then i, which the caller
/// declares.
std::string to_glsl(const Stage& stage, std::size_t parameter_count, std::size_t input_count,
                    std::string_view sampler_prefix);

}  // namespace kagari::hlsl
