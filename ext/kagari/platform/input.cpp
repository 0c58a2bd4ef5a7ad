// Input: the keyboard and the mouse.
#include "platform/input_codes.hpp"
#include "platform/window.hpp"

namespace kagari::rb {
namespace {

template <bool (Input::*Query)(Key) const>
VALUE ask_key(VALUE /*self*/, VALUE key) {
  return from_bool((window().input().*Query)(key_from(key)));
}

VALUE keys(VALUE /*self*/) {
  const VALUE held = make_array();
  for (int code = 0; code < key_count; ++code) {
    if (window().input().held(static_cast<Key>(code))) push(held, from_int(code));
  }
  return held;
}

VALUE set_repeat(VALUE /*self*/, VALUE wait, VALUE interval) {
  window().input().set_repeat({to_int(wait), to_int(interval)});
  return Qnil;
}

VALUE set_key_repeat(VALUE /*self*/, VALUE key, VALUE wait, VALUE interval) {
  window().input().set_repeat(key_from(key), {to_int(wait), to_int(interval)});
  return Qnil;
}

template <bool (Input::*Query)(MouseButton) const>
VALUE ask_mouse(VALUE /*self*/, VALUE button) {
  return from_bool((window().input().*Query)(mouse_button_from(button)));
}

VALUE mouse_x(VALUE /*self*/) { return from_int(window().input().mouse_x()); }
VALUE mouse_y(VALUE /*self*/) { return from_int(window().input().mouse_y()); }

VALUE move_mouse(VALUE /*self*/, VALUE x, VALUE y) {
  window().move_pointer(to_int(x), to_int(y));
  return Qnil;
}

VALUE wheel(VALUE /*self*/) { return from_int(window().input().wheel()); }
VALUE set_wheel(VALUE /*self*/, VALUE total) {
  window().input().set_wheel(to_int(total));
  return total;
}

VALUE show_pointer(VALUE /*self*/, VALUE shown) {
  window().show_pointer(RTEST(shown));
  return shown;
}

/// From the number of one of the IDC_ constants. Those with no likeness on other desktops are the arrow.
Cursor cursor_from(int id) {
  // clang-format off
  switch (id) {
    case 32513: return Cursor::text;
    case 32514: return Cursor::wait;
    case 32515: return Cursor::cross;
    case 32640: case 32646: return Cursor::resize_all;
    case 32642: return Cursor::resize_falling;
    case 32643: return Cursor::resize_rising;
    case 32644: return Cursor::resize_horizontal;
    case 32645: return Cursor::resize_vertical;
    case 32648: return Cursor::forbidden;
    case 32649: return Cursor::hand;
    case 32650: return Cursor::busy_arrow;
    default: return Cursor::arrow;
  }
  // clang-format on
}

VALUE set_cursor(VALUE /*self*/, VALUE id) {
  window().set_cursor(cursor_from(to_int(id)));
  return Qnil;
}

VALUE take_close_request(VALUE /*self*/) { return from_bool(window().input().take_close_request()); }

void define_input() {
  const VALUE module = dxruby_module("Input");
  define_singleton_method<ask_key<&Input::down>>(module, "key_down?");
  define_singleton_method<ask_key<&Input::pushed>>(module, "key_push?");
  define_singleton_method<ask_key<&Input::released>>(module, "key_release?");
  define_singleton_method<keys>(module, "keys");
  define_singleton_method<set_repeat>(module, "set_repeat");
  define_singleton_method<set_key_repeat>(module, "set_key_repeat");
  define_singleton_method<ask_mouse<&Input::down>>(module, "mouse_down?");
  define_singleton_method<ask_mouse<&Input::pushed>>(module, "mouse_push?");
  define_singleton_method<ask_mouse<&Input::released>>(module, "mouse_release?");
  define_singleton_method<mouse_x>(module, "mouse_x");
  define_singleton_method<mouse_y>(module, "mouse_y");
  define_singleton_method<mouse_x>(module, "mouse_pos_x");
  define_singleton_method<mouse_y>(module, "mouse_pos_y");
  define_singleton_method<move_mouse>(module, "set_mouse_pos");
  define_singleton_method<wheel>(module, "mouse_wheel_pos");
  define_singleton_method<set_wheel>(module, "mouse_wheel_pos=");
  define_singleton_method<show_pointer>(module, "mouse_enable=");
  define_singleton_method<set_cursor>(module, "set_cursor");
  define_singleton_method<take_close_request>(module, "requested_close?");
  define_singleton_method<take_close_request>(internal_module("Platform"), "take_close_request");
}

const Registration registration(define_input);

}  // namespace
}  // namespace kagari::rb
