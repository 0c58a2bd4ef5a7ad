#pragma once

#include <functional>

#include "ruby/calls.hpp"

namespace kagari::rb {

/// Whether both sides of a check are the same Array, whose pairs then come once each.
inline bool is_one_list(VALUE first, VALUE second) { return first == second && RB_TYPE_P(first, T_ARRAY); }

/// Visits the pairs of bodies that overlap now, in the order of the lists, but for those that vanish
/// meanwhile. Returns whether any overlapped.
bool each_pair(VALUE first, VALUE second, const std::function<void(VALUE, VALUE)>& visit);

}  // namespace kagari::rb
