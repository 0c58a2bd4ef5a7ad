#pragma once

#include <string_view>

#include "kagari/image/image.hpp"
#include "levels/budget.hpp"

namespace kagari::levels {

/// The visible layers of the first frame of one of Aseprite's own files, which LDtk takes as a tileset.
/// Throws Error for one that is damaged, or that has a tile map or a blend mode.
[[nodiscard]] Image decode_aseprite(std::string_view bytes, Budget& budget);

}  // namespace kagari::levels
