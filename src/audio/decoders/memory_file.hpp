#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string_view>

namespace kagari::audio {

/// Bytes in memory, as the file that a library reads through callbacks.
struct MemoryFile {
  std::string_view bytes;
  std::int64_t position = 0;

  static MemoryFile& of(void* handle) { return *static_cast<MemoryFile*>(handle); }

  [[nodiscard]] std::int64_t size() const { return std::ssize(bytes); }

  /// Stays within the bytes, and gives the new position.
  std::int64_t seek(std::int64_t offset, int whence) {
    std::int64_t origin = 0;
    if (whence == SEEK_CUR) origin = position;
    if (whence == SEEK_END) origin = size();
    return position = origin + std::clamp(offset, -origin, size() - origin);
  }

  std::size_t read(void* destination, std::size_t count) {
    const std::size_t copied = bytes.copy(static_cast<char*>(destination), count, position);
    position += static_cast<std::int64_t>(copied);
    return copied;
  }
};

}  // namespace kagari::audio
