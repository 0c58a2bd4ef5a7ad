#pragma once

#include "ruby/calls.hpp"

/// The classes and modules that the binding adds to. Each call finds its result or defines it, so files may
/// register in any order. The results never move or get collected.
namespace kagari::rb {

VALUE dxruby_module();
VALUE dxruby_module(const char* name);
VALUE dxruby_class(const char* name);
VALUE dxruby_error();
VALUE kagari_module();
VALUE kagari_class(const char* name);
/// Kagari::Internal, which is private.
VALUE internal_module();
VALUE internal_module(const char* name);
VALUE internal_class(const char* name);

/// `const rb::Registration registration(define_thing);` has `define_thing` called when Ruby loads the
/// library.
class Registration {
 public:
  explicit Registration(void (*define)()) noexcept;
  static void run_all();

 private:
  void (*define_)();
  const Registration* next_;
};

}  // namespace kagari::rb
