#include "levels/files/node.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/parse_number.hpp"

namespace kagari::levels {
namespace {

template <class Whole>
std::optional<Whole> whole_in(std::string_view text, int base = 10) {
  Whole whole = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), whole, base);
  return problem == std::errc() && end == text.data() + text.size() ? std::optional(whole) : std::nullopt;
}

std::string shown(const Node& node) {
  switch (node.kind) {
    case Node::Kind::null:
      return "missing";
    case Node::Kind::flag:
      return node.number != 0 ? "true" : "false";
    case Node::Kind::number:
      return to_text(node.number);
    case Node::Kind::text:
      return in_quotes(node.text);
    case Node::Kind::list:
      return "a list";
    case Node::Kind::table:
      break;
  }
  return "a table";
}

[[noreturn]] void fail(std::string_view name, const std::string& expected, const Node& found) {
  throw Error(std::string(name) + " must be " + expected + ", but is " + shown(found));
}

}  // namespace

const Node& Node::operator[](std::string_view name) const {
  static const Node none;
  const auto found = kind == Kind::table ? std::ranges::find(items, name, &Node::key) : items.end();
  return found != items.end() ? *found : none;
}

std::vector<const Node*> Node::all(std::string_view element, std::string_view name) const {
  std::vector<const Node*> found;
  for (const Node& item : items) {
    if (item.key == element && item.kind == Kind::table) found.push_back(&item);
  }
  if (!found.empty() || name.empty()) return found;
  for (const Node& item : list(name)) {
    if (item.kind != Kind::table) fail("each of " + std::string(name), "a table", item);
    found.push_back(&item);
  }
  return found;
}

const std::vector<Node>& Node::list(std::string_view name) const {
  const Node& member = (*this)[name];
  if (member && member.kind != Kind::list) fail(name, "a list", member);
  return member.items;
}

double Node::as_number(std::string_view name) const {
  if (kind == Kind::number) return number;
  if (kind == Kind::text) {
    if (const std::optional<int> whole = whole_in<int>(text)) return *whole;
    if (const std::optional<double> parsed = parse_number(text)) return *parsed;
  }
  fail(name, "a number", *this);
}

double Node::number_at(std::string_view name, std::optional<double> otherwise) const {
  const Node& member = (*this)[name];
  if (!member && otherwise) return *otherwise;
  const double value = member.as_number(name);
  if (!(std::abs(value) <= farthest)) fail(name, "within " + to_text(farthest) + " of 0", member);
  return value;
}

int Node::whole_at(std::string_view name, int least, int most, std::optional<int> otherwise) const {
  const Node& member = (*this)[name];
  if (!member && otherwise) return *otherwise;
  const double value = member.as_number(name);
  if (!(value >= least && value <= most && value == std::floor(value)))
    fail(name, "a whole number from " + std::to_string(least) + " to " + std::to_string(most), member);
  return static_cast<int>(value);
}

std::uint32_t Node::tile_at(std::string_view name) const {
  const Node& member = (*this)[name];
  const double value = member ? member.as_number(name) : 0;
  if (!(value >= 0 && value < 0x1p32 && value == std::floor(value))) fail(name, "a tile's number", member);
  return static_cast<std::uint32_t>(value);
}

bool Node::flag_at(std::string_view name, bool otherwise) const {
  const Node& member = (*this)[name];
  if (!member) return otherwise;
  if (member.kind == Kind::flag || member.kind == Kind::number) return member.number != 0;
  if (member.text == "true" || member.text == "1") return true;
  if (member.text == "false" || member.text == "0") return false;
  fail(name, "true or false", member);
}

std::string Node::text_at(std::string_view name) const {
  const Node& member = (*this)[name];
  if (member.kind == Kind::list || member.kind == Kind::table) fail(name, "text", member);
  if (member.kind == Kind::number && std::abs(member.number) < 1e15 &&
      member.number == std::floor(member.number))
    return std::to_string(std::llround(member.number));
  return !member || member.kind == Kind::text ? member.text : shown(member);
}

std::optional<Color> Node::color_at(std::string_view name) const {
  std::string digits = text_at(name);
  if (digits.empty()) return std::nullopt;
  if (digits[0] == '#') digits.erase(0, 1);
  const std::optional<std::uint32_t> argb = whole_in<std::uint32_t>(digits, 16);
  if (!argb || (digits.size() != 6 && digits.size() != 8)) fail(name, "a colour", (*this)[name]);
  return Color{digits.size() == 6 ? *argb | 0xFF000000U : *argb};
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 80);
  while (length > 0 && length < text.size() && (static_cast<std::uint8_t>(text[length]) & 0xC0U) == 0x80)
    --length;
  return '"' + std::string(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
}

std::uint32_t tile_number(std::string_view text) {
  if (const std::optional<std::uint32_t> number = whole_in<std::uint32_t>(text)) return *number;
  throw Error(in_quotes(text) + " is not a tile's number");
}

void fail_too_many() { throw Error("a file may have only " + std::to_string(Node::max_count) + " values"); }
void fail_too_deep() {
  throw Error("a file may be nested only " + std::to_string(Node::max_depth) + " deep");
}

Node parse_document(std::string_view text) {
  using namespace std::string_view_literals;
  const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFE\xFF\0"sv);
  if (first == std::string_view::npos) throw Error("the file is empty");
  return text[first] == '<' ? parse_xml(text) : parse_json(text);
}

}  // namespace kagari::levels
