// How the process ends, where Windows differs.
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

// Windows has no `exec`: `kagari run` stays, and waits for the game. Whoever kills it means the game.
VALUE end_with(VALUE /*self*/, [[maybe_unused]] VALUE process) {
#ifdef _WIN32
  const auto end = [](void* /*context*/, BOOLEAN /*timed_out*/) { TerminateProcess(GetCurrentProcess(), 1); };
  HANDLE waiting = nullptr;
  if (HANDLE command = OpenProcess(SYNCHRONIZE, FALSE, to_int(process)))
    RegisterWaitForSingleObject(&waiting, command, end, nullptr, INFINITE, WT_EXECUTEONLYONCE);
#endif
  return Qnil;
}

void define_process() {
  define_singleton_method<end_with>(internal_module("Desktop"), "end_with");
  define_singleton_method<show>(internal_module("Desktop"), "show_error");
  define_singleton_method<is_rubyw>(internal_module("Desktop"), "rubyw?");
}

const Registration registration(define_process);

}  // namespace
}  // namespace kagari::rb
