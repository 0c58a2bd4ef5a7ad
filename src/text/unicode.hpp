#pragma once

#include <string>
#include <string_view>

namespace kagari::text {

/// Removes the first character from non-empty UTF-8 `text` and returns it; U+FFFD for a bad byte.
char32_t take_character(std::string_view& text);

/// A family name without case, spaces or full-width forms, so that "ＭＳ ゴシック" is "MSゴシック".
std::string fold_name(std::string_view name);

inline bool is_japanese(char32_t c) {
  return (c >= 0x3000 && c <= 0x30FF) || (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xFF00 && c <= 0xFF9F);
}

/// Control characters, joiners, variation selectors and the byte order mark take no room.
inline bool is_invisible(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x200B && c <= 0x200F) ||
         (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
}

}  // namespace kagari::text
