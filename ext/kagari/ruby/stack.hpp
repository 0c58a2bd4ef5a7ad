#pragma once

// Ruby notices a full machine stack by the fault, and jumps out of whatever was running. If that was malloc,
// or a library that held a lock, the process hangs. So a method makes sure of its room before it starts.

#include <cstddef>
#include <cstdint>

namespace kagari::rb {

inline constexpr std::size_t kibibyte = 1024;

/// Raises SystemStackError unless the running Thread or Fiber has this much stack left.
void require_stack(std::size_t bytes);

/// Makes sure of the room that any method may use. It asks again only when the depth has changed.
inline void require_usual_stack() {
  constexpr std::size_t usual = 128 * kibibyte;  // Opening a font takes 77 KiB.
  constexpr std::size_t leeway = 16 * kibibyte;
  static std::uintptr_t lowest_checked = 0;  // Ruby's lock guards it.

  const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (here - lowest_checked <= 2 * leeway) return;
  require_stack(usual + leeway);
  lowest_checked = here - leeway;
}

}  // namespace kagari::rb
