#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

namespace kagari {

/// Elements that may be read or overwritten past the end of a Column, so that SIMD loops need no tail.
inline constexpr std::size_t column_slack = 64;

namespace detail {

void* allocate_lines(std::size_t bytes);
void free_lines(void* data) noexcept;

template <typename T>
struct ColumnAllocator {
  using value_type = T;

  ColumnAllocator() = default;
  template <typename U>
  explicit ColumnAllocator(const ColumnAllocator<U>& /*other*/) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(allocate_lines((count + column_slack) * sizeof(T)));
  }
  void deallocate(T* data, std::size_t /*count*/) { free_lines(data); }

  // Growing leaves plain numbers unset, so untouched pages cost no memory.
  template <typename U>
  void construct(U* place) {
    ::new (static_cast<void*>(place)) U;
  }

  friend bool operator==(ColumnAllocator, ColumnAllocator) = default;
};

}  // namespace detail

/// One field of many things: a vector that starts on a cache line and ends in slack. `resize(n)` does not
/// zero new numbers.
template <typename T>
using Column = std::vector<T, detail::ColumnAllocator<T>>;

}  // namespace kagari
