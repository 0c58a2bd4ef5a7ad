#pragma once

#include "particles/simulation/store.hpp"

namespace kagari::particles {

/// Where the looks of a layer's first particle go. Those that its LookSpec has no need of are not touched.
struct LookColumns {
  float* x = nullptr;  ///< Null if the positions are not wanted.
  float* y = nullptr;
  Color* color = nullptr;
  std::uint8_t* alpha = nullptr;
  float* angle = nullptr;
  float* scale_x = nullptr;
  float* scale_y = nullptr;
  std::uint16_t* frame = nullptr;
};

struct LookInput {
  const LayerSpec& spec;
  std::uint32_t now = 0;
  float scale = 1;  ///< The emitter's.
  /// Whether any particle may be mirrored. The angle and both scales are then written for all.
  bool flips = false;
  Vec2 common_flip = unflipped;
  float lag = 0;              ///< The share of the last step that has yet to show.
  Vec2 shift{};               ///< Moves them all, if there is a lag.
  bool hides_unborn = false;  ///< By a position that is not a number. Otherwise they wait at their birth.
};

/// Works out how each particle of a slice is drawn. Up to Store::group places after it are overwritten.
void work_out_looks(const LookInput& input, const Store& store, Slice slice, const LookColumns& out);

}  // namespace kagari::particles
