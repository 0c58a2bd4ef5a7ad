#pragma once

#include <limits>
#include <string_view>
#include <vector>

#include "kagari/text/font.hpp"

namespace kagari {

/// Cuts UTF-8 text into lines of at most `width` pixels, which point into it. "\n" ends a line. Others end at
/// spaces, which are dropped, after hyphens, and between Japanese or Chinese characters where JIS X 4051 lets
/// them. What has no such place is cut between letters, and a line has at least one.
[[nodiscard]] std::vector<std::string_view> wrap_text(std::string_view text, const Font& font,
                                                      double width = std::numeric_limits<double>::infinity());

}  // namespace kagari
