// Internal::Platform: what the loop, the command and the test helper need of the window.
#include <algorithm>
#include <array>
#include <string_view>

#include "image/image.hpp"
#include "kagari/core/parallel.hpp"
#include "kagari/core/simd.hpp"
#include "platform/window.hpp"

namespace kagari::rb {
namespace {

template <void (Window::*Action)()>
VALUE perform(VALUE /*self*/) {
  (window().*Action)();
  return Qnil;
}

VALUE wait(VALUE /*self*/) {
  window().wait(sleep_for);
  return Qnil;
}

template <typename Integer>
VALUE from_optional(std::optional<Integer> number) {
  return number ? protect([&] { return ULL2NUM(*number); }) : Qnil;
}

template <typename Integer>
std::optional<Integer> to_optional(VALUE value) {
  std::optional<Integer> number;
  if (!NIL_P(value)) protect([&] { number = static_cast<Integer>(NUM2ULL(value)); });
  return number;
}

VALUE frames_presented(VALUE /*self*/) { return from_optional(std::optional(window().frames_presented())); }
VALUE period(VALUE /*self*/) { return from_double(window().period()); }
VALUE is_headless(VALUE /*self*/) { return from_bool(window().headless()); }
VALUE is_frame_counted(VALUE /*self*/) { return from_bool(window().counts_time_in_frames()); }
VALUE screenshot(VALUE /*self*/) { return wrap_image(window().screenshot()); }
VALUE simd(VALUE /*self*/) { return from_utf8(simd_target()); }
VALUE threads(VALUE /*self*/) { return from_int(thread_count()); }

InputEvent::Kind kind_from(VALUE name) {
  constexpr std::array<std::string_view, 8> names{"key",      "mouse_button", "pad_button", "pad_axis",
                                                  "pad_plug", "mouse_move",   "wheel",      "close"};
  const auto found = std::find(names.begin(), names.end(), to_name(name));
  if (found == names.end()) raise(rb_eArgError, "unknown kind of input " + inspect(name));
  return static_cast<InputEvent::Kind>(found - names.begin());
}

/// Takes (kind, code, value, pad), or (:mouse_move, x, y).
VALUE inject(VALUE /*self*/, Args args) {
  args.expect(1, 4);
  const InputEvent::Kind kind = kind_from(args[0]);
  const int first = to_int(args[1], 0);
  const int second = to_int(args[2], 0);
  window().inject(kind == InputEvent::Kind::mouse_move
                      ? InputEvent{.kind = kind, .x = first, .y = second}
                      : InputEvent{.kind = kind, .code = first, .value = second, .pad = to_int(args[3], 0)});
  return Qnil;
}

VALUE replay(VALUE /*self*/, VALUE path) {
  InputFile file = InputFile::load(to_path(path));
  const auto last_event = file.events.empty() ? std::nullopt : std::optional(file.events.back().time.frame);
  const VALUE summary =
      make_array({from_optional(file.seed), from_optional(file.last_frame), from_optional(last_event)});
  window().replay(std::move(file));
  return summary;
}

VALUE save_input(VALUE /*self*/, VALUE path, VALUE seed, VALUE last_frame) {
  InputFile file = window().recorded_input();
  file.seed = to_optional<std::uint64_t>(seed);
  file.last_frame = to_optional<std::int64_t>(last_frame);
  file.save(to_path(path));
  return Qnil;
}

void define_platform() {
  const VALUE module = internal_module("Platform");
  define_singleton_method<perform<&Window::poll>>(module, "poll");
  define_singleton_method<wait>(module, "wait");
  define_singleton_method<perform<&Window::present>>(module, "present");
  define_singleton_method<frames_presented>(module, "frames_presented");
  define_singleton_method<period>(module, "period");
  define_singleton_method<is_headless>(module, "headless?");
  define_singleton_method<is_frame_counted>(module, "frame_counted?");
  define_singleton_method<perform<&Window::count_time_in_frames>>(module, "count_time_in_frames");
  define_singleton_method<screenshot>(module, "screenshot");
  define_singleton_method<simd>(module, "simd_target");
  define_singleton_method<threads>(module, "thread_count");
  define_singleton_method<inject>(module, "inject");
  define_singleton_method<replay>(module, "replay");
  define_singleton_method<perform<&Window::record_input>>(module, "record_input");
  define_singleton_method<save_input>(module, "save_input");
  define_singleton_method<perform<&Window::reset_input>>(module, "reset_input");
}

const Registration registration(define_platform);

}  // namespace
}  // namespace kagari::rb
