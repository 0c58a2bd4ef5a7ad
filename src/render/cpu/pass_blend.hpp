#pragma once

#include "kagari/hlsl/effect.hpp"

namespace kagari::cpu {

/// As blend_span, with a pass's blend operation and write mask. `count` is at most a Routine's block.
void blend_for_pass(Color* destination, const Color* source, int count, Blend blend, const hlsl::Pass& pass);

}  // namespace kagari::cpu
