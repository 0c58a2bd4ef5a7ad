#include "text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>

namespace kagari::text {
namespace {

constexpr std::size_t max_marks = 4;  // On one base; further ones are not drawn.

const utf8proc_property_t& property_of(char32_t c) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(c));
}

bool is_selector(char32_t c) { return (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0100 && c <= 0xE01EF); }
bool is_skin_tone(char32_t c) { return c >= 0x1F3FB && c <= 0x1F3FF; }

// Latin letters and kanji are told by their first byte, which spares most text a second decoding.
bool may_start_with_mark(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.empty() ? 0 : text.front());
  return lead >= 0xCC && (lead < 0xE4 || lead > 0xE9);
}

void append(std::string& text, char32_t c) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(c), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string decomposed(std::string_view text, int options) {
  std::string result;
  std::array<utf8proc_int32_t, 18> parts{};  // Unicode's longest decomposition.
  while (!text.empty()) {
    const auto count =
        utf8proc_decompose_char(static_cast<utf8proc_int32_t>(take_character(text)), parts.data(),
                                parts.size(), static_cast<utf8proc_option_t>(options), nullptr);
    for (const auto part : std::span(parts).first(std::clamp<utf8proc_ssize_t>(count, 0, parts.size()))) {
      append(result, part);
    }
  }
  return result;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  utf8proc_int32_t c = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &c);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? c : 0xFFFD;
}

bool is_mark(char32_t c) {
  const utf8proc_property_t& property = property_of(c);
  const bool ends_hangul_syllable =
      property.boundclass == UTF8PROC_BOUNDCLASS_V || property.boundclass == UTF8PROC_BOUNDCLASS_T;
  return property.category == UTF8PROC_CATEGORY_MN || property.category == UTF8PROC_CATEGORY_ME ||
         ends_hangul_syllable || is_skin_tone(c);
}

bool is_invisible(char32_t c) {
  const utf8proc_property_t& property = property_of(c);
  // The ignorable letters are Hangul's fillers, which people use as spaces.
  return (property.ignorable != 0 && property.category != UTF8PROC_CATEGORY_LO) ||
         property.boundclass == UTF8PROC_BOUNDCLASS_CONTROL || c == '\r' || c == '\n' || is_skin_tone(c);
}

std::string_view take_marks(std::string_view& text) {
  const std::string_view whole = text;
  for (std::string_view after = text; may_start_with_mark(after) && is_mark(take_character(after));)
    text = after;
  return whole.substr(0, whole.size() - text.size());
}

Cluster compose(char32_t first, std::string_view marks) {
  Cluster result;
  std::array<utf8proc_int32_t, 1 + max_marks> characters{static_cast<utf8proc_int32_t>(first)};
  std::size_t count = 1;
  while (!marks.empty() && count < characters.size()) {
    const char32_t c = take_character(marks);
    if (is_selector(c)) result.selector = c;
    if (!is_invisible(c)) characters.at(count++) = static_cast<utf8proc_int32_t>(c);
  }
  // Nothing is decomposed first, since that would turn the compatibility kanji of names into plain ones.
  const auto length =
      utf8proc_normalize_utf32(characters.data(), static_cast<utf8proc_ssize_t>(count),
                               static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  const bool has_base = !is_mark(characters[0]);
  if (has_base) result.base = characters[0];
  result.marks.assign(characters.begin() + (has_base ? 1 : 0), characters.begin() + length);
  return result;
}

Attachment attachment_of(char32_t mark) {
  const utf8proc_property_t& property = property_of(mark);
  // The numbers are Unicode's canonical combining classes.
  switch (property.combining_class) {
    case 1:
      return Attachment::centre;
    case 8:
      return Attachment::top_right;
    case 202:
    case 220:
      return Attachment::below;
    case 230:
      return Attachment::above;
    default:
      return property.category == UTF8PROC_CATEGORY_ME ? Attachment::centre : Attachment::as_designed;
  }
}

std::string from_utf16be(std::string_view bytes) {
  std::string text;
  char32_t high = 0;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const char32_t unit = static_cast<unsigned char>(bytes[0]) << 8U | static_cast<unsigned char>(bytes[1]);
    if (unit >> 10U == 0xD800 >> 10U) {
      high = unit & 0x3FFU;
    } else if (unit >> 10U == 0xDC00 >> 10U) {
      append(text, 0x10000 + (high << 10U | (unit & 0x3FFU)));
    } else if (unit != 0) {
      append(text, unit);
    }
  }
  return text;
}

std::string fold_case(std::string_view name) {
  return decomposed(name, UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE);
}

std::string fold_name(std::string_view name) {
  std::string folded = decomposed(name, UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
  std::erase(folded, ' ');
  return folded;
}

}  // namespace kagari::text
