// Input: pads, and the keys that are linked to them.
#include <array>

#include "platform/input_codes.hpp"
#include "platform/window.hpp"

namespace kagari::rb {
namespace {

int only_pad(Args args) {
  args.expect(0, 1);
  return pad_from(args[0]);
}

template <bool (Input::*Query)(PadButton, int) const>
VALUE ask_pad(VALUE /*self*/, Args args) {
  args.expect(1, 2);
  return from_bool((window().input().*Query)(pad_button_from(args[0]), pad_from(args[1])));
}

VALUE pads(VALUE /*self*/, Args args) {
  const int pad = only_pad(args);
  const VALUE held = make_array();
  for (int code = 0; code < pad_button_count; ++code) {
    if (window().input().held(static_cast<PadButton>(code), pad)) push(held, from_int(code));
  }
  return held;
}

VALUE pad_num(VALUE /*self*/) { return from_int(window().plugged_pads()); }
VALUE x(VALUE /*self*/, Args args) { return from_int(window().input().x(only_pad(args))); }
VALUE y(VALUE /*self*/, Args args) { return from_int(window().input().y(only_pad(args))); }

int direction(PadButton low, PadButton high, int pad) {
  return static_cast<int>(window().input().down(high, pad)) -
         static_cast<int>(window().input().down(low, pad));
}

template <PadButton Low, PadButton High>
VALUE pad_direction(VALUE /*self*/, Args args) {
  return from_int(direction(Low, High, only_pad(args)));
}

/// Hundredths of a degree, clockwise from up.
VALUE pad_pov(VALUE /*self*/, Args args) {
  constexpr std::array<std::array<int, 3>, 3> angles{
      {{31500, 0, 4500}, {27000, -1, 9000}, {22500, 18000, 13500}}};
  const int pad = only_pad(args);
  if (!window().input().plugged(pad)) return from_int(0);
  const int row = direction(PadButton::dpad_up, PadButton::dpad_down, pad) + 1;
  const int column = direction(PadButton::dpad_left, PadButton::dpad_right, pad) + 1;
  return from_int(angles.at(row).at(column));
}

/// From 0 to 1, where a stick rests at 0.5.
VALUE position_of(PadAxis axis, int pad) {
  const Input& input = window().input();
  const bool stick = input.plugged(pad) && axis != PadAxis::left_trigger && axis != PadAxis::right_trigger;
  return from_double(stick ? (input.axis(axis, pad) + 1) / 2 : input.axis(axis, pad));
}

template <PadAxis... Axes>
VALUE positions(VALUE /*self*/, Args args) {
  const int pad = only_pad(args);
  return make_array({position_of(Axes, pad)...});
}

VALUE set_pad_repeat(VALUE /*self*/, Args args) {
  args.expect(3, 4);
  window().input().set_repeat(pad_button_from(args[0]), {to_int(args[1]), to_int(args[2])},
                              pad_from(args[3]));
  return Qnil;
}

VALUE set_config(VALUE /*self*/, Args args) {
  args.expect(2, 3);
  const int pad = pad_from(args[2]);
  if (!NIL_P(args[0]) && !NIL_P(args[1])) {
    window().input().link(key_from(args[1]), pad_button_from(args[0]), pad);
  } else if (!NIL_P(args[0])) {
    window().input().unlink(pad_button_from(args[0]), pad);
  } else if (!NIL_P(args[1])) {
    window().input().unlink(key_from(args[1]));
  }
  return Qnil;
}

VALUE rumble(VALUE /*self*/, VALUE low, VALUE high, VALUE frames, VALUE pad) {
  window().rumble({to_float(low), to_float(high), to_int(frames)}, pad_from(pad));
  return Qnil;
}

void define_pads() {
  using enum PadButton;
  using Axis = PadAxis;
  const VALUE module = dxruby_module("Input");
  define_singleton_method<ask_pad<&Input::down>>(module, "pad_down?");
  define_singleton_method<ask_pad<&Input::pushed>>(module, "pad_push?");
  define_singleton_method<ask_pad<&Input::released>>(module, "pad_release?");
  define_singleton_method<pads>(module, "pads");
  define_singleton_method<pad_num>(module, "pad_num");
  define_singleton_method<rb::x>(module, "x");
  define_singleton_method<rb::y>(module, "y");
  define_singleton_method<pad_direction<left, right>>(module, "pad_lx");
  define_singleton_method<pad_direction<up, down>>(module, "pad_ly");
  define_singleton_method<pad_direction<right_stick_left, right_stick_right>>(module, "pad_rx");
  define_singleton_method<pad_direction<right_stick_up, right_stick_down>>(module, "pad_ry");
  define_singleton_method<pad_direction<dpad_left, dpad_right>>(module, "pad_pov_x");
  define_singleton_method<pad_direction<dpad_up, dpad_down>>(module, "pad_pov_y");
  define_singleton_method<pad_pov>(module, "pad_pov");
  define_singleton_method<positions<Axis::left_x, Axis::left_y>>(module, "pad_lstick");
  define_singleton_method<positions<Axis::right_x, Axis::right_y>>(module, "pad_rstick");
  define_singleton_method<positions<Axis::left_x, Axis::left_y, Axis::right_x, Axis::left_trigger,
                                    Axis::right_trigger, Axis::right_y>>(module, "pad_axis");
  define_singleton_method<set_pad_repeat>(module, "set_pad_repeat");
  define_singleton_method<set_config>(module, "set_config");
  define_singleton_method<rumble>(internal_module("Platform"), "rumble");
}

const Registration registration(define_pads);

}  // namespace
}  // namespace kagari::rb
