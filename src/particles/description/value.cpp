#include "particles/description/value.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/parse_number.hpp"

namespace kagari::particles {
namespace {

using Kind = Value::Kind;

constexpr std::size_t longest_shown = 60;

template <typename Number>
std::string digits_of(Number number) {
  std::array<char, 400> digits{};
  const bool plain = std::abs(number) >= 1e-5 && std::abs(number) < 1e15;
  const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format).ptr};
}

void append(std::string& text, const Value& value) {
  switch (value.kind) {
    case Kind::nothing:
      text += "nothing";
      return;
    case Kind::flag:
      text += value.number != 0 ? "true" : "false";
      return;
    case Kind::number:
      text += shortest_text(value.number);
      return;
    case Kind::text:
      text += '"' + value.text.substr(0, longest_shown) + '"';
      return;
    case Kind::color:
      text += hex_of({static_cast<std::uint32_t>(value.number)});
      return;
    case Kind::range:
      text += show(value.items[0]) + ".." + show(value.items[1]);
      return;
    case Kind::image:
      text += "an image";
      return;
    case Kind::effect:
      text += "an effect";
      return;
    case Kind::list:
    case Kind::table:
      break;
  }
  text += value.is(Kind::list) ? '[' : '{';
  for (std::size_t i = 0; i < value.items.size() && text.size() <= longest_shown; ++i) {
    if (i > 0) text += ", ";
    if (value.is(Kind::table)) text += show(value.keys[i]) + ": ";
    append(text, value.items[i]);
  }
  text += value.is(Kind::list) ? ']' : '}';
}

// Swapping two neighbours counts as one edit.
std::size_t edits_between(const std::string& a, const std::string& b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replaced});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.size()][b.size()];
}

std::string hint(const std::string& word, const std::vector<std::string>& known) {
  const std::string* nearest = nullptr;
  std::size_t fewest = word.size() / 3 + 2;
  for (const std::string& name : known) {
    const bool is_part = std::min(word.size(), name.size()) > 2 &&
                         (word.find(name) != std::string::npos || name.find(word) != std::string::npos);
    const std::size_t edits = std::min(edits_between(word, name), is_part ? 2 : fewest);
    if (edits < fewest) {
      nearest = &name;
      fewest = edits;
    }
  }
  if (nearest != nullptr) return "did you mean \"" + *nearest + "\"?";
  std::string list;
  for (const std::string& name : known) list += (list.empty() ? "expected one of " : ", ") + name;
  return list;
}

}  // namespace

std::string show(const Value& value) {
  std::string text;
  append(text, value);
  if (text.size() <= longest_shown) return text;
  std::size_t end = longest_shown - 3;
  const auto continues_a_character = [](char byte) { return (static_cast<unsigned>(byte) & 0xC0U) == 0x80; };
  while (end > 0 && continues_a_character(text[end])) --end;
  return text.substr(0, end) + "...";
}

std::string shortest_text(double number) { return digits_of(number == 0 ? 0 : number); }

std::string shortest_text(float number) { return digits_of(number); }

std::optional<double> number_in(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  text = text.substr(0, text.find_last_not_of(spaces) + 1);
  // The standard libraries differ on "inf" and "0x10".
  if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  return parse_number(text);
}

std::optional<Color> color_in(std::string_view text) {
  if (!text.starts_with('#')) return std::nullopt;
  std::string digits(text.substr(1, longest_shown));
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  if (digits.size() == 6) digits += "ff";
  std::uint32_t rgba = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, rgba, 16).ptr != end) return std::nullopt;
  return Color{rgba >> 8U | rgba << 24U};
}

std::string hex_of(Color color) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text = "#";
  for (const int channel : {color.red(), color.green(), color.blue(), color.alpha()})
    text += {digits[channel / 16], digits[channel % 16]};
  return color.alpha() == 255 ? text.substr(0, 7) : text;
}

std::size_t choose(const Value& name, const std::vector<std::string>& known, const std::string& what) {
  if (!name.is(Kind::text))
    throw ParameterError(name.line, what + " must be a name, not " + show(name), ParameterError::Fault::type);
  const std::string word = lower_case(std::string_view(name.text).substr(0, longest_shown));
  const auto found = std::find(known.begin(), known.end(), word);
  if (found == known.end())
    throw ParameterError(name.line, "unknown " + what + " " + show(name) + "; " + hint(word, known));
  return found - known.begin();
}

}  // namespace kagari::particles
