#include "kagari/core/error.hpp"

#include <array>
#include <cstdio>

namespace kagari {

std::string to_text(double number) {
  std::array<char, 32> text{};
  const bool whole =
      number > -1e15 && number < 1e15 && number == static_cast<double>(static_cast<long long>(number));
  (void)std::snprintf(text.data(), text.size(), whole ? "%.0f" : "%.7g", number);
  return text.data();
}

}  // namespace kagari
