#pragma once

// Include this before any Highway header, so that every file is built for the same targets:
// SSSE3, AVX2 and AVX3 on x86, NEON on Arm. The others add build time and no speed.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | (HWY_AVX3 - 1) | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

#include <hwy/detect_targets.h>
