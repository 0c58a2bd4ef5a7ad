#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kagari/core/color.hpp"
#include "kagari/core/error.hpp"

namespace kagari::levels {

/// A value of JSON, or an element of XML, so that one reader serves both. An element is a table of its
/// attributes and children, in their order.
struct Node {
  enum class Kind : std::uint8_t { null, flag, number, text, list, table };

  static constexpr std::size_t max_count = std::size_t{1} << 22U;
  static constexpr std::size_t max_depth = 64;
  /// No place or size is greater.
  static constexpr double farthest = 1e8;

  Kind kind = Kind::null;
  std::string key;
  std::string text;
  double number = 0;
  std::vector<Node> items;
  std::vector<std::uint32_t> cells;  ///< In place of the items of a list of tile numbers.

  explicit operator bool() const { return kind != Kind::null; }
  /// The first with that key, or a null.
  [[nodiscard]] const Node& operator[](std::string_view name) const;
  /// The children called `element` in XML, or the items of `list` in JSON.
  [[nodiscard]] std::vector<const Node*> all(std::string_view element, std::string_view list) const;
  /// The items of a member that is a list, or none if it is absent.
  [[nodiscard]] const std::vector<Node>& list(std::string_view name) const;

  // Each reads a member, which may be text. They throw Error for one of the wrong kind or out of range, and
  // for one that is absent and has no default.

  [[nodiscard]] double number_at(std::string_view name, std::optional<double> otherwise = {}) const;
  [[nodiscard]] int whole_at(std::string_view name, int least, int most,
                             std::optional<int> otherwise = {}) const;
  [[nodiscard]] std::uint32_t tile_at(std::string_view name) const;
  [[nodiscard]] bool flag_at(std::string_view name, bool otherwise = false) const;
  /// Empty if absent.
  [[nodiscard]] std::string text_at(std::string_view name) const;
  /// "#rrggbb" or "#aarrggbb". Nothing if it is absent or empty.
  [[nodiscard]] std::optional<Color> color_at(std::string_view name) const;

  /// Its own value, of any size. `name` is for messages.
  [[nodiscard]] double as_number(std::string_view name) const;
};

/// Text from a file, fit for a message.
[[nodiscard]] std::string in_quotes(std::string_view text);
/// Throws Error unless all of the text is a tile's number.
[[nodiscard]] std::uint32_t tile_number(std::string_view text);
[[noreturn]] void fail_too_many();
[[noreturn]] void fail_too_deep();

/// Each throws Error, with the line.
[[nodiscard]] Node parse_json(std::string_view text);
[[nodiscard]] Node parse_xml(std::string_view text);
/// Either, by its first character.
[[nodiscard]] Node parse_document(std::string_view text);

/// Puts where it happened before the message of any Error from `work`.
template <class Work>
auto within(const std::string& place, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(place + ": " + error.what());
  }
}

}  // namespace kagari::levels
