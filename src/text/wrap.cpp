#include "kagari/text/wrap.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cmath>

#include "kagari/text/graphemes.hpp"
#include "text/unicode.hpp"

namespace kagari {
namespace {

bool is_among(std::u32string_view characters, char32_t c) {
  return characters.find(c) != std::u32string_view::npos;
}
utf8proc_category_t category_of(char32_t c) { return utf8proc_category(static_cast<utf8proc_int32_t>(c)); }

bool is_glue(char32_t c) { return is_among(U"\u00A0\u2007\u202F\u2060\uFEFF", c); }
bool is_space(char32_t c) {
  return c == '\t' || c == 0x200B || (category_of(c) == UTF8PROC_CATEGORY_ZS && !is_glue(c));
}
bool is_digit(char32_t c) { return category_of(c) == UTF8PROC_CATEGORY_ND; }

/// Closing brackets, stops, small kana, and marks that lengthen, repeat or measure what comes before.
bool cannot_start(char32_t c) {
  constexpr std::u32string_view marks =
      U"、。，．・：；？！‼⁇⁈⁉ー〜～‐゠–ゝゞヽヾ々〻゛゜…‥％℃°′″‰¢￠’”"
      U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ,.:;?!%";
  return is_among(marks, c) || (c >= 0x31F0 && c <= 0x31FF) || category_of(c) == UTF8PROC_CATEGORY_PE;
}

/// Opening brackets, and signs that go before a number.
bool cannot_end(char32_t c) {
  return is_among(U"‘“￥＄￡＃¥$£€#№", c) || category_of(c) == UTF8PROC_CATEGORY_PS;
}

/// Of a script that has no spaces, or an emoji. Hangul and full-width digits and letters make words.
bool stands_alone(char32_t c) {
  const bool alphanumeric =
      (c >= U'０' && c <= U'９') || (c >= U'Ａ' && c <= U'Ｚ') || (c >= U'ａ' && c <= U'ｚ');
  const bool hangul = c >= 0x3130 && c <= 0x318F;
  return (c >= 0x2E80 && c <= 0x9FFF && !hangul) || (c >= 0xF900 && c <= 0xFAFF) ||
         (c >= 0xFF01 && c <= 0xFF9F && !alphanumeric) || (c >= 0x1F000 && c <= 0x3FFFF);
}

/// Whether a line may end after `before`, ahead of `after`. `earlier` came before both.
bool may_break(char32_t earlier, char32_t before, char32_t after) {
  if (is_glue(before) || is_glue(after)) return false;
  if (is_space(before)) return true;
  if (cannot_start(after) || cannot_end(before)) return false;
  if (is_among(U"—―", before)) return after != before;
  if (is_among(U"-‐–", before) && !stands_alone(after))
    return earlier != 0 && !is_space(earlier) && after != before && !is_digit(after);
  if (is_digit(earlier) && is_among(U"，．：", before) && is_digit(after)) return false;
  return stands_alone(before) || stands_alone(after);
}

void wrap_paragraph(std::string_view text, const Font& font, double width,
                    std::vector<std::string_view>& lines) {
  /// Where a line would end, and where the next would start, as offsets and as the width up to there.
  struct Break {
    std::size_t end = 0;
    std::size_t next = 0;
    long long pen = 0;
  };
  Break line;    // The one that began this line.
  Break chosen;  // The last that the rules allow.
  Break forced;  // The last that at least strands no punctuation.
  std::size_t ink_end = 0;
  long long pen = 0;
  char32_t earlier = 0;
  char32_t before = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = next_grapheme(text, at);
    std::string_view rest = text.substr(at);
    const char32_t character = text::take_character(rest);
    const long long pen_after = pen + font.width(text.substr(at, end - at));
    if (!is_space(character)) {
      const Break here{ink_end, at, pen};
      if (ink_end > line.next && !cannot_start(character) && !cannot_end(before)) forced = here;
      const bool opens = is_space(before) && cannot_start(character) && stands_alone(character);
      if (ink_end > line.next && !opens && may_break(earlier, before, character)) chosen = here;
      while (static_cast<double>(pen_after - line.pen) > width && at > line.next) {
        const Break cut = chosen.next > line.next ? chosen : forced.next > line.next ? forced : here;
        if (cut.end > line.next) lines.push_back(text.substr(line.next, cut.end - line.next));
        line = cut;
      }
      ink_end = end;
    }
    earlier = before;
    before = character;
    pen = pen_after;
    at = end;
  }
  const bool fits = static_cast<double>(pen - line.pen) <= width;
  lines.push_back(text.substr(line.next, (fits ? text.size() : ink_end) - line.next));
}

}  // namespace

std::vector<std::string_view> wrap_text(std::string_view text, const Font& font, double width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    std::string_view paragraph = text.substr(0, end);
    if (paragraph.ends_with('\r')) paragraph.remove_suffix(1);
    std::isinf(width) ? lines.push_back(paragraph) : wrap_paragraph(paragraph, font, width, lines);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

}  // namespace kagari
