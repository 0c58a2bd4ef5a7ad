#pragma once

#include <string>
#include <vector>

namespace kagari {

/// The instruction sets that this build and processor share, best first, such as "AVX2".
[[nodiscard]] std::vector<std::string> simd_targets();
/// The one in use.
[[nodiscard]] std::string simd_target();
/// Uses one of simd_targets() from now on, or the best again for "". Results never depend on it.
void force_simd_target(const std::string& name);

}  // namespace kagari
