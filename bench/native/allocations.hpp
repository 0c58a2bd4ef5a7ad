#pragma once

// Counts a program's allocations, by replacing `new`. Include it in one file only.
#include <atomic>
#include <cstdlib>
#include <new>

namespace bench {

inline std::atomic<long> allocations;
inline std::atomic<std::size_t> allocated_bytes;

inline void* counted(void* memory, std::size_t size) {
  if (memory == nullptr) throw std::bad_alloc();
  ++allocations;
  allocated_bytes += size;
  return memory;
}

}  // namespace bench

// NOLINTBEGIN(cppcoreguidelines-no-malloc,misc-definitions-in-headers)
void* operator new(std::size_t size) { return bench::counted(std::malloc(size), size); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  const auto unit = static_cast<std::size_t>(alignment);
  return bench::counted(std::aligned_alloc(unit, (size + unit - 1) / unit * unit), size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
// NOLINTEND(cppcoreguidelines-no-malloc,misc-definitions-in-headers)
