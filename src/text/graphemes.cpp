#include "kagari/text/graphemes.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace kagari {

std::size_t next_grapheme(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();

  std::string_view rest = text.substr(offset);
  auto last = static_cast<utf8proc_int32_t>(text::take_character(rest));
  for (utf8proc_int32_t state = 0; !rest.empty();) {
    std::string_view after = rest;
    const auto next = static_cast<utf8proc_int32_t>(text::take_character(after));
    if (utf8proc_grapheme_break_stateful(last, next, &state)) break;
    last = next;
    rest = after;
  }
  return text.size() - rest.size();
}

std::size_t previous_grapheme(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  if (offset == 0) return 0;

  // Boundaries can only be found forwards, and there is always one between two printable ASCII characters.
  const auto is_plain = [&](std::size_t at) { return text[at] >= ' ' && text[at] <= '~'; };
  std::size_t start = offset - 1;
  while (start > 0 && !(is_plain(start - 1) && is_plain(start))) --start;
  for (std::size_t end = next_grapheme(text, start); end < offset; end = next_grapheme(text, end))
    start = end;
  return start;
}

}  // namespace kagari
