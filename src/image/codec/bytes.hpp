#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "kagari/core/error.hpp"

namespace kagari::codec {

/// A file's bytes, read with bounds checks.
class Bytes {
 public:
  explicit Bytes(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] std::string_view all() const { return bytes_; }
  [[nodiscard]] std::string_view part(std::uint64_t at, std::uint64_t size) const {
    if (at > bytes_.size() || size > bytes_.size() - at) cut_short();
    return bytes_.substr(at, size);
  }

  /// An unsigned number of up to four bytes, most significant first.
  [[nodiscard]] std::uint32_t big(std::uint64_t at, std::size_t size) const {
    std::uint32_t value = 0;
    for (const char byte : part(at, size)) value = value << 8U | static_cast<std::uint8_t>(byte);
    return value;
  }
  /// The same, least significant first.
  [[nodiscard]] std::uint32_t little(std::uint64_t at, std::size_t size) const {
    const std::string_view bytes = part(at, size);
    std::uint32_t value = 0;
    for (std::size_t i = size; i > 0; --i) value = value << 8U | static_cast<std::uint8_t>(bytes[i - 1]);
    return value;
  }

  [[noreturn]] static void cut_short() { throw Error("it ends too early"); }

 private:
  std::string_view bytes_;
};

}  // namespace kagari::codec
