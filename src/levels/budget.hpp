#pragma once

#include <cstddef>
#include <string>

#include "kagari/core/error.hpp"

namespace kagari::levels {

/// Counts what a map or a sheet unpacks to, since a small file can ask for any amount.
class Budget {
 public:
  static constexpr std::size_t max_bytes = std::size_t{1} << 30U;

  /// Comes before the memory is taken. Throws Error past the limit.
  void spend(double bytes) {
    if (!(bytes <= static_cast<double>(max_bytes - spent_)))
      throw Error("it unpacks to more than the limit of " + std::to_string(max_bytes) + " bytes");
    spent_ += static_cast<std::size_t>(bytes);
  }
  void spend_on_image(double width, double height) { spend((width + 32) * (height + 1) * 4 + 256); }
  [[nodiscard]] std::size_t spent() const { return spent_; }

 private:
  std::size_t spent_ = 0;
};

}  // namespace kagari::levels
