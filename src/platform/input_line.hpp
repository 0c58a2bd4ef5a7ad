#pragma once

#include <charconv>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

#include "platform/button_names.hpp"

namespace kagari::platform {

/// The words of one line of an input file, taken from the left. Each reader throws Error, naming the line.
class InputLine {
 public:
  InputLine(std::string_view text, const std::string& file, std::size_t number);

  [[nodiscard]] bool finished() const { return rest_.empty() || rest_.front() == '#'; }
  [[nodiscard]] bool at_digit() const { return !finished() && rest_.front() >= '0' && rest_.front() <= '9'; }

  /// Takes the next word if it is `expected`, in either case.
  bool accept(std::string_view expected);
  bool accept_hash();

  template <class Integer>
  Integer integer(const std::string& meaning, Integer min = std::numeric_limits<Integer>::min(),
                  Integer max = std::numeric_limits<Integer>::max()) {
    const std::string_view digits =
        word().substr(word().starts_with('+') && !word().starts_with("+-") ? 1 : 0);
    const char* last = digits.data() + digits.size();
    Integer value{};
    const auto [stop, error] = std::from_chars(digits.data(), last, value);
    if (error == std::errc::invalid_argument || stop != last) fail(meaning + " as a whole number");
    if (error != std::errc{} || value < min || value > max) {
      fail(meaning + " from " + std::to_string(min) + " to " + std::to_string(max));
    }
    skip(word().size());
    return value;
  }

  int pad();
  const ButtonName& button();
  int key();
  /// What `quote` wrote.
  std::string text();

  [[noreturn]] void fail(const std::string& expected) const;

 private:
  [[nodiscard]] std::string_view word() const { return rest_.substr(0, rest_.find_first_of(" \t#")); }
  [[nodiscard]] std::string shown_word() const;
  char escaped();
  void skip(std::size_t bytes);

  std::string_view rest_;
  const std::string& file_;
  std::size_t number_;
};

/// Any bytes, as one line of printable UTF-8 between double quotes.
[[nodiscard]] std::string quote(std::string_view text);

[[nodiscard]] int count_code_points(std::string_view text);

}  // namespace kagari::platform
