#include "ruby/stack.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "ruby/values.hpp"

namespace kagari::rb {
namespace {

std::size_t smallest_stack() {
  const VALUE sizes =
      protect([] { return rb_const_get(rb_path2class("RubyVM"), rb_intern("DEFAULT_PARAMS")); });
  const auto size_of = [&](const char* name) {
    return FIX2ULONG(call(sizes, rb_intern("fetch"), symbol(name)));
  };
  return std::min(size_of("fiber_machine_stack_size"), size_of("thread_machine_stack_size"));
}

// Only Ruby knows where the stack ends, and it tells only when that is within 16 KiB. So this walks down in
// shorter strides and asks at each. It touches every page: at the very end, the fault comes here, where
// nothing is held.
[[gnu::noinline]] bool walk_down(std::size_t bytes) {
  constexpr std::size_t page = 4 * kibibyte;
  constexpr std::size_t stride = 2 * page;
  std::array<volatile bool, stride> taken;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  taken[stride - 1] = false;
  taken[page] = false;
  taken[0] = false;
  taken[0] = ruby_stack_check() == 0 && (bytes <= stride || walk_down(bytes - stride));
  return taken[0];
}

}  // namespace

void require_stack(std::size_t bytes) {
  // Walking makes the system commit the pages, which thousands of shallow Fibers could not afford.
  static const std::size_t smallest = smallest_stack();
  if (ruby_stack_length(nullptr) * sizeof(VALUE) + bytes < smallest || walk_down(bytes)) return;
  raise(rb_eSysStackError,
        "stack level too deep: this call needs " + std::to_string(bytes / kibibyte) + " KiB");
}

}  // namespace kagari::rb
