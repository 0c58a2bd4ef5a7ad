#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace kagari::platform {

/// A pixel that needs a place in a palette.
struct PaletteSample {
  std::uint32_t rgb;    ///< 0xRRGGBB.
  std::uint32_t pixel;  ///< The caller's own number for it.
};

/// One colour of a palette, and the samples that it stands for.
struct PaletteEntry {
  std::uint32_t rgb;
  std::span<PaletteSample> samples;
};

/// Chooses at most `size` colours, reordering `samples` so that each colour's are adjacent.
/// It is exact when the samples have no more colours than that.
[[nodiscard]] std::vector<PaletteEntry> choose_palette(std::span<PaletteSample> samples, std::size_t size);

/// The squared distance between two colours.
[[nodiscard]] int color_distance(std::uint32_t a, std::uint32_t b);

}  // namespace kagari::platform
