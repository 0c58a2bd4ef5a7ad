#include "kagari/platform/error_dialog.hpp"

#include "ruby/modules.hpp"
#include "ruby/values.hpp"

namespace kagari::rb {
namespace {

VALUE show(VALUE /*self*/, VALUE title, VALUE message) {
  return from_bool(show_error(to_utf8(title), to_utf8(message)));
}

VALUE is_rubyw(VALUE /*self*/) {
#ifdef _WIN32
  return from_bool(GetModuleHandleW(L"rubyw.exe") != nullptr);
#else
  return Qfalse;
#endif
}

void define_error_dialog() {
  define_singleton_method<show>(internal_module("Desktop"), "show_error");
  define_singleton_method<is_rubyw>(internal_module("Desktop"), "rubyw?");
}

const Registration registration(define_error_dialog);

}  // namespace
}  // namespace kagari::rb
