#pragma once

#include <string>
#include <vector>

#include "kagari/image/image.hpp"

/// The built-in particle images: white or grey, so that any colour can tint them, and pointing along +x.
namespace kagari::particles {

[[nodiscard]] const std::vector<std::string>& picture_names();

struct BuiltInPicture {
  Image plain;
  Image bordered;  ///< See with_clear_border.
};

/// Made to be drawn at most `width` pixels across, and at just that size if it is a small whole number.
/// The result is shared, and must not be edited.
[[nodiscard]] BuiltInPicture built_in_picture(const std::string& name, float width);

}  // namespace kagari::particles
