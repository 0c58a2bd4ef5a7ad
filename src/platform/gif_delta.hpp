#pragma once

#include <cstdint>
#include <vector>

#include "kagari/image/image.hpp"
#include "platform/palette.hpp"

namespace kagari::platform {

/// The part of a picture that one GIF frame paints over the frames before it.
struct GifPatch {
  static constexpr std::uint8_t unchanged = 255;

  Rect area;                           ///< Never empty.
  std::vector<std::uint32_t> palette;  ///< 0xRRGGBB, fewer than 256.
  std::vector<std::uint8_t> indices;   ///< For the whole picture, row by row.
};

/// Tracks what a viewer of the GIF sees, and gives each frame's palette to the pixels that need it.
class GifDelta {
 public:
  /// Every frame has the size of the first. The result lasts until the next call.
  GifPatch& patch_for(const Image& frame);

 private:
  void collect_stale_pixels(const Image& frame);

  std::vector<std::uint32_t> wanted_;
  std::vector<std::uint32_t> shown_;
  std::vector<PaletteSample> stale_;
  GifPatch patch_;
};

}  // namespace kagari::platform
