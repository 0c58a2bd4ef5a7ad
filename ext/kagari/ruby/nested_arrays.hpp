#pragma once

#include "ruby/modules.hpp"

/// Walks over the nested Arrays that Sprite's class methods take. These raise as Ruby does, so call them
/// inside `protect`.
namespace kagari::rb {

inline constexpr int max_array_depth = 128;

/// Stops at an Array that contains itself, and lets Ctrl-C end a walk that would take for ever.
inline void check_depth(int depth) {
  if (depth >= max_array_depth)
    rb_raise(dxruby_error(), "Arrays are nested more than %d deep: does one contain itself?",
             max_array_depth);
  if (depth > 0) rb_thread_check_ints();
}

/// Visits a lone object, or each element depth first. It reads the length again at each step, so that
/// `visit` may change the Arrays.
template <typename Visit>
void each_leaf(VALUE list, const Visit& visit, int depth = 0) {
  if (!RB_TYPE_P(list, T_ARRAY)) {
    visit(list);
    return;
  }
  check_depth(depth);
  for (long i = 0; i < RARRAY_LEN(list); ++i) each_leaf(RARRAY_AREF(list, i), visit, depth + 1);
}

}  // namespace kagari::rb
