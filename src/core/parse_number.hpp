#pragma once

#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace kagari {

/// The decimal number that is the whole of `text`, in any locale. Apple's libc++ has no from_chars for it.
[[nodiscard]] inline std::optional<double> parse_number(std::string_view text) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  if (stream >> std::noskipws >> number && stream.eof()) return number;
  return std::nullopt;
}

}  // namespace kagari
