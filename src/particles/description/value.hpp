#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/lower_case.hpp"
#include "kagari/core/error.hpp"
#include "kagari/particles/effect.hpp"

namespace kagari::particles {

/// A parameter as Ruby or a file spells it. All of them are read from and written to this one form.
struct Value {
  enum class Kind : std::uint8_t { nothing, flag, number, text, color, range, list, table, image, effect };

  static constexpr int max_depth = 32;
  static constexpr std::size_t max_parts = 200'000;

  Kind kind = Kind::nothing;
  double number = 0;  ///< Also a flag, as 0 or 1, and a colour, as its `argb`.
  std::string text{};
  std::vector<Value> items{};  ///< Of a list or a table, or the two ends of a range.
  std::vector<Value> keys{};   ///< Of a table: text or numbers.
  Image image{};
  std::optional<Effect> effect{};
  int line = 0;  ///< In its file, or 0.

  static Value of_flag(bool flag);
  static Value of_number(double number);
  /// The shortest decimal that gives this float again.
  static Value of_float(float number);
  static Value of_text(std::string text);
  static Value of_color(Color color);
  static Value of_range(Value first, Value last);
  static Value of_list(std::vector<Value> items);
  static Value of_image(Image image);
  static Value of_effect(Effect effect);
  static Value empty_table();

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  void add(Value key, Value item);
  void add(const char* key, Value item);
};

/// Whatever their lines.
bool operator==(const Value& a, const Value& b);

/// The start of a value, for a message.
[[nodiscard]] std::string show(const Value& value);
[[nodiscard]] std::string shortest_text(double number);
/// Nothing unless all of `text`, but for spaces around it, is a number.
[[nodiscard]] std::optional<double> number_in(std::string_view text);
/// Nothing unless it is #rgb, #rrggbb or #rrggbbaa.
[[nodiscard]] std::optional<Color> color_in(std::string_view text);
[[nodiscard]] std::string hex_of(Color color);

/// A value that cannot be used, and where it stands.
class BadValue : public InvalidArgument {
 public:
  enum class Fault : std::uint8_t { value, type };

  BadValue(int line, const std::string& message, Fault fault = Fault::value)
      : InvalidArgument(message), line_(line), fault_(fault) {}

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] Fault fault() const { return fault_; }

 private:
  int line_;
  Fault fault_;
};

/// The index of a name among `known`, in any letter case. Else it throws, suggesting the nearest.
std::size_t choose(const Value& name, const std::vector<std::string>& known, const std::string& what);

}  // namespace kagari::particles
