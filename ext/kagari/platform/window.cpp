// Window, but for its drawing and its loop.
#include "platform/window.hpp"

#include <ruby/encoding.h>

#include <algorithm>
#include <cmath>

#include "image/image.hpp"
#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

template <typename Change>
void change_settings(const Change& change) {
  WindowDef def = window().def();
  change(def);
  window().configure(def);
}

// DXRuby makes a new window for these changes, so its time and close request start afresh.
template <typename Change>
void reshape(const Change& change) {
  change_settings(change);
  window().input().take_close_request();
  window().restart_time();
}

VALUE create(VALUE /*self*/) {
  window().open();
  open_screen();
  return Qnil;
}

VALUE close(VALUE /*self*/) {
  window().close();
  return Qnil;
}

VALUE is_created(VALUE /*self*/) { return from_bool(window().is_open()); }
VALUE is_closed(VALUE /*self*/) { return from_bool(!window().is_open()); }
VALUE is_active(VALUE /*self*/) { return from_bool(window().focused()); }
VALUE handle(VALUE /*self*/) {
  const std::uintptr_t number = window().native_handle();
  return protect([&] { return ULL2NUM(number); });
}

void expect_hidden(const char* what) {
  if (!window().is_open()) return;
  raise(dxruby_error(), std::string("cannot set the ") + what +
                            " while the window is shown: set it before Window.loop, or use Window.resize");
}

template <int WindowDef::*Side>
VALUE side(VALUE /*self*/) {
  return from_int(window().def().*Side);
}

template <int WindowDef::*Side>
VALUE set_side(VALUE /*self*/, VALUE value) {
  const int pixels = std::max(0, to_int(value));
  expect_hidden(Side == &WindowDef::width ? "width" : "height");
  change_settings([&](WindowDef& def) { def.*Side = pixels; });
  return value;
}

VALUE left(VALUE /*self*/) { return from_int(window().def().x.value_or(window().place().x)); }
VALUE top(VALUE /*self*/) { return from_int(window().def().y.value_or(window().place().y)); }

template <std::optional<int> WindowDef::*Edge>
VALUE set_edge(VALUE /*self*/, VALUE value) {
  const int position = to_int(value);
  if (window().is_open()) raise(dxruby_error(), "cannot move the window while it is shown");
  change_settings([&](WindowDef& def) { def.*Edge = position; });
  return value;
}

VALUE resize(VALUE /*self*/, VALUE new_width, VALUE new_height) {
  const int width = std::max(0, to_int(new_width));
  const int height = std::max(0, to_int(new_height));
  reshape([&](WindowDef& def) {
    def.width = width;
    def.height = height;
  });
  return Qnil;
}

template <bool FullScreen>
VALUE is_mode(VALUE /*self*/) {
  return from_bool(window().def().full_screen == FullScreen);
}

template <bool FullScreen>
VALUE set_mode(VALUE /*self*/, VALUE value) {
  reshape([&](WindowDef& def) { def.full_screen = RTEST(value) == FullScreen; });
  return value;
}

VALUE scale(VALUE /*self*/) { return from_double(window().def().scale); }
VALUE set_scale(VALUE /*self*/, VALUE value) {
  const float next = to_float(value);
  change_settings([&](WindowDef& def) { def.scale = next; });
  return value;
}

VALUE set_full_screen_key(VALUE /*self*/, VALUE value) {
  change_settings([&](WindowDef& def) { def.full_screen_key = RTEST(value); });
  return value;
}

VALUE caption(VALUE /*self*/) {
  const VALUE text = from_utf8(window().def().title);
  return protect([&] {
    rb_encoding* internal = rb_default_internal_encoding();
    return rb_str_conv_enc(text, nullptr, internal != nullptr ? internal : rb_default_external_encoding());
  });
}

VALUE set_caption(VALUE /*self*/, VALUE value) {
  const std::string title = to_utf8(value);
  change_settings([&](WindowDef& def) { def.title = title; });
  return value;
}

VALUE fps(VALUE /*self*/) { return from_int(window().measured_fps()); }
VALUE set_fps(VALUE /*self*/, VALUE value) {
  const int rate = std::max(0, to_int(value, 0));
  change_settings([&](WindowDef& def) { def.fps = rate; });
  return value;
}

VALUE skips_frames(VALUE /*self*/) { return from_bool(window().def().frame_skip); }
VALUE set_frame_skip(VALUE /*self*/, VALUE value) {
  change_settings([&](WindowDef& def) { def.frame_skip = RTEST(value); });
  return value;
}

VALUE load(VALUE /*self*/) {
  return window().def().fps == 0 ? from_int(0) : from_double(window().load() * 100);
}

VALUE running_time(VALUE /*self*/) {
  if (!window().is_open()) raise(dxruby_error(), "the window is not shown, so it has no running time");
  return from_double(window().running_time());
}

VALUE from_mode(const DisplayMode& mode) {
  return make_array({from_int(mode.width), from_int(mode.height), from_int(mode.hertz)});
}

VALUE current_mode(VALUE /*self*/) { return from_mode(window().display_modes().front()); }

VALUE screen_modes(VALUE /*self*/) {
  const VALUE modes = make_array();
  for (const DisplayMode& mode : window().display_modes()) push(modes, from_mode(mode));
  return modes;
}

VALUE load_icon(VALUE /*self*/, VALUE path) {
  window().set_icon(image_from(call(dxruby_class("Image"), rb_intern("load"), path)));
  return Qnil;
}

VALUE save_screenshot(VALUE /*self*/, Args args) {
  args.expect(1, 2);
  const float shown_scale = window().def().full_screen ? 1 : window().def().scale;
  call(wrap_image(window().screenshot(shown_scale)), rb_intern("save"), args[0], args[1]);
  return Qnil;
}

void define_window() {
  const VALUE module = dxruby_module("Window");
  define_singleton_method<create>(module, "create");
  define_singleton_method<close>(module, "close");
  define_singleton_method<is_created>(module, "created?");
  define_singleton_method<is_closed>(module, "closed?");
  define_singleton_method<is_active>(module, "active?");
  define_singleton_method<handle>(module, "hWnd");
  define_singleton_method<side<&WindowDef::width>>(module, "width");
  define_singleton_method<side<&WindowDef::height>>(module, "height");
  define_singleton_method<set_side<&WindowDef::width>>(module, "width=");
  define_singleton_method<set_side<&WindowDef::height>>(module, "height=");
  define_singleton_method<left>(module, "x");
  define_singleton_method<top>(module, "y");
  define_singleton_method<set_edge<&WindowDef::x>>(module, "x=");
  define_singleton_method<set_edge<&WindowDef::y>>(module, "y=");
  define_singleton_method<resize>(module, "resize");
  define_singleton_method<is_mode<true>>(module, "full_screen?");
  define_singleton_method<is_mode<false>>(module, "windowed?");
  define_singleton_method<set_mode<true>>(module, "full_screen=");
  define_singleton_method<set_mode<false>>(module, "windowed=");
  define_singleton_method<scale>(module, "scale");
  define_singleton_method<set_scale>(module, "scale=");
  define_singleton_method<caption>(module, "caption");
  define_singleton_method<set_caption>(module, "caption=");
  define_singleton_method<fps>(module, "fps");
  define_singleton_method<fps>(module, "real_fps");
  define_singleton_method<set_fps>(module, "fps=");
  define_singleton_method<skips_frames>(module, "frameskip?");
  define_singleton_method<set_frame_skip>(module, "frameskip=");
  define_singleton_method<load>(module, "get_load");
  define_singleton_method<running_time>(module, "running_time");
  define_singleton_method<current_mode>(module, "get_current_mode");
  define_singleton_method<screen_modes>(module, "get_screen_modes");
  define_singleton_method<load_icon>(module, "load_icon");
  define_singleton_method<save_screenshot>(module, "get_screen_shot");

  const VALUE platform = internal_module("Platform");
  define_singleton_method<create>(platform, "open");
  define_singleton_method<close>(platform, "close");
  define_singleton_method<is_created>(platform, "open?");
  define_singleton_method<set_full_screen_key>(internal_module("Screen"), "full_screen_key=");
}

const Registration registration(define_window);

}  // namespace

// Never destroyed, like the screen: the system closes the window when the process ends.
Window& window() {
  static Window& only = *new Window({.title = "DXRuby Application"}, screen());
  return only;
}

void sleep_for(double seconds) {
  const auto microseconds = static_cast<long>(std::ceil(seconds * 1e6));
  timeval length{};
  length.tv_sec = microseconds / 1'000'000;
  length.tv_usec = microseconds % 1'000'000;
  protect([&] { rb_thread_wait_for(length); });
}

}  // namespace kagari::rb
