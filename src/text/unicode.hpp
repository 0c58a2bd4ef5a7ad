#pragma once

#include <string>
#include <string_view>

namespace kagari::text {

/// Removes the first character from non-empty UTF-8 `text` and returns it; U+FFFD for a bad byte.
char32_t take_character(std::string_view& text);

/// A character with the marks and selectors that share its cell, composed as far as Unicode can.
struct Cluster {
  char32_t base = 0;      ///< 0 when the text starts with a mark.
  char32_t selector = 0;  ///< The variation selector, or 0.
  std::u32string marks;   ///< Those left to draw on the base.
};

/// Removes the marks at the start of `text` and returns their bytes.
std::string_view take_marks(std::string_view& text);
Cluster compose(char32_t first, std::string_view marks);

/// Where a mark sits on its base.
enum class Attachment { as_designed, above, below, top_right, centre };
Attachment attachment_of(char32_t mark);

/// Combining marks and whatever else is part of the character before it.
bool is_mark(char32_t c);
/// Control characters, joiners, variation selectors and the like.
bool is_invisible(char32_t c);

inline bool is_japanese(char32_t c) {
  return (c >= 0x3000 && c <= 0x30FF) || (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xFF00 && c <= 0xFF9F);
}

std::string from_utf16be(std::string_view bytes);

/// A name without letter case, which is how Windows compares families.
std::string fold_case(std::string_view name);
/// A name without case, spaces or full-width forms, so that "Ｐ ゴシック" is "pゴシック".
std::string fold_name(std::string_view name);

}  // namespace kagari::text
