#pragma once

namespace kagari {

/// The first time, uses the instruction set that KAGARI_SIMD names, if any. Throws an Error for a wrong name.
void obey_simd_setting();

}  // namespace kagari
