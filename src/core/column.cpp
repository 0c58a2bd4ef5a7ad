#include "kagari/core/column.hpp"

#include <cstdint>

namespace kagari::detail {

// Aligned by hand, because glibc's aligned blocks never fit the hole that one of the same size has left: a
// game that makes an image on every frame would grow without end. The byte before the data holds its offset.
void* allocate_lines(std::size_t bytes) {
  constexpr std::size_t cache_line = 64;
  auto* const block = static_cast<unsigned char*>(::operator new(bytes + cache_line));
  const std::size_t offset = cache_line - reinterpret_cast<std::uintptr_t>(block) % cache_line;
  block[offset - 1] = static_cast<unsigned char>(offset);
  return block + offset;
}

void free_lines(void* data) noexcept {
  auto* const bytes = static_cast<unsigned char*>(data);
  ::operator delete(bytes - bytes[-1]);
}

}  // namespace kagari::detail
