#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "kagari/image/image.hpp"

namespace kagari::cpu {

/// One quarter of a mask that is the same when mirrored either way, less its flat middle. Dots and squares
/// come to 4 x 4 texels, which fit in one register. Its rows run from the outermost in.
struct Fold {
  static constexpr int side = 4;

  std::array<std::uint32_t, side> texels{};   ///< Alphas from 0 to 127.
  std::array<std::uint32_t, side> changes{};  ///< From each to the next row out, signed.
  std::int32_t flat_u = 0;  ///< From the middle to the first column, in 256ths of a texel, in both halves.
  std::int32_t flat_v = 0;  ///< Likewise to the first row, in 1024ths.
};

/// Of the image's alpha, with all round it clear.
[[nodiscard]] std::optional<Fold> folded(const Pixmap& pixmap, const Rect& area);

}  // namespace kagari::cpu
