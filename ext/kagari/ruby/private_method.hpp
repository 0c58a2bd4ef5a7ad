#pragma once

#include "ruby/values.hpp"

namespace kagari::rb {

/// `define_method`, for one that only the class's own Ruby code calls.
template <auto Function>
void define_private_method(VALUE owner, const char* name) {
  define_method<Function>(owner, name);
  call(owner, rb_intern("private"), symbol(name));
}

}  // namespace kagari::rb
