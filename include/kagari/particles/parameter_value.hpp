#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kagari/core/error.hpp"
#include "kagari/particles/effect.hpp"

namespace kagari {

/// A parameter of an effect as plain data, as Ruby's keywords and files spell it. A curve is a table whose
/// keys are numbers.
struct ParameterValue {
  enum class Kind : std::uint8_t { nothing, flag, number, text, color, range, list, table, image, effect };

  /// For whoever reads one from a file or a script.
  static constexpr int max_depth = 32;
  static constexpr std::size_t max_parts = 200'000;

  Kind kind = Kind::nothing;
  double number = 0;  ///< Also a flag, as 0 or 1, and a colour, as its `argb`.
  std::string text{};
  std::vector<ParameterValue> items{};  ///< Of a list or a table, or the two ends of a range.
  std::vector<ParameterValue> keys{};   ///< Of a table: text or numbers, one for each item.
  Image image{};
  std::optional<Effect> effect{};
  int line = 0;  ///< In its file, or 0.

  static ParameterValue of_flag(bool flag);
  static ParameterValue of_number(double number);
  /// The shortest decimal that gives this float again.
  static ParameterValue of_float(float number);
  static ParameterValue of_text(std::string text);
  static ParameterValue of_color(Color color);
  static ParameterValue of_range(ParameterValue first, ParameterValue last);
  static ParameterValue of_list(std::vector<ParameterValue> items);
  static ParameterValue of_image(Image image);
  static ParameterValue of_effect(Effect effect);
  static ParameterValue empty_table();

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  /// To a table.
  void add(ParameterValue key, ParameterValue item);
  void add(const char* key, ParameterValue item);
};

/// Whatever their lines.
bool operator==(const ParameterValue& a, const ParameterValue& b);

/// A value that its parameter cannot take. The message names both.
class ParameterError : public InvalidArgument {
 public:
  enum class Fault : std::uint8_t { value, type };

  ParameterError(int line, const std::string& message, Fault fault = Fault::value)
      : InvalidArgument(message), line_(line), fault_(fault) {}

  /// That of the value.
  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] Fault fault() const { return fault_; }

 private:
  int line_;
  Fault fault_;
};

}  // namespace kagari
