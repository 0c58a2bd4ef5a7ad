#include "ruby/modules.hpp"

#include <unordered_set>

namespace kagari::rb {
namespace {

const Registration* latest_registration = nullptr;

VALUE pinned(VALUE value) {
  static std::unordered_set<VALUE> all;  // Ruby keeps each registration, even of the same object.
  if (all.insert(value).second) rb_gc_register_mark_object(value);
  return value;
}

}  // namespace

VALUE dxruby_module() {
  static const VALUE module = pinned(rb_define_module("DXRuby"));
  return module;
}

VALUE dxruby_module(const char* name) { return pinned(rb_define_module_under(dxruby_module(), name)); }

VALUE dxruby_class(const char* name) {
  return pinned(rb_define_class_under(dxruby_module(), name, rb_cObject));
}

VALUE dxruby_error() {
  static const VALUE error = pinned(rb_define_class_under(dxruby_module(), "DXRubyError", rb_eRuntimeError));
  return error;
}

VALUE kagari_module() {
  static const VALUE module = pinned(rb_define_module("Kagari"));
  return module;
}

VALUE kagari_class(const char* name) {
  return pinned(rb_define_class_under(kagari_module(), name, rb_cObject));
}

VALUE internal_module() {
  static const VALUE module = pinned(rb_define_module_under(kagari_module(), "Internal"));
  return module;
}

VALUE internal_module(const char* name) { return pinned(rb_define_module_under(internal_module(), name)); }

VALUE internal_class(const char* name) {
  return pinned(rb_define_class_under(internal_module(), name, rb_cObject));
}

Registration::Registration(void (*define)()) noexcept
    : define_(define), next_(std::exchange(latest_registration, this)) {}

void Registration::run_all() {
  for (const Registration* each = latest_registration; each != nullptr; each = each->next_) each->define_();
}

}  // namespace kagari::rb

// NOLINTNEXTLINE(readability-identifier-naming): Ruby looks for this name.
extern "C" __attribute__((visibility("default"))) void Init_kagari_native() {
  namespace rb = kagari::rb;
  rb::detail::guard([] {
    rb::dxruby_error();
    rb::internal_module();
    rb::Registration::run_all();
    return rb::call(rb::kagari_module(), rb_intern("private_constant"), ID2SYM(rb_intern("Internal")));
  });
}
