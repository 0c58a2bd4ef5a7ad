#pragma once

#include <cstdint>

namespace kagari {

/// A key by its place on the keyboard. The values are DirectInput scan codes, as in DXRuby's K_ constants;
/// a key with no name here is `Key{code}`.
// clang-format off
enum class Key : std::uint8_t {
  escape = 1, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
  minus, equals, backspace, tab,
  q = 16, w, e, r, t, y, u, i, o, p, left_bracket, right_bracket, enter, left_control,
  a = 30, s, d, f, g, h, j, k, l, semicolon, apostrophe, grave, left_shift, backslash,
  z = 44, x, c, v, b, n, m, comma, period, slash, right_shift,
  left_alt = 56, space, caps_lock,
  f1 = 59, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11 = 87, f12,
  numpad_enter = 156, right_control, right_alt = 184, pause = 197,
  home = 199, up, page_up, left = 203, right = 205, end = 207, down, page_down, insert, del,
  left_command = 219, right_command,  // Or the Windows keys.
};

/// Every pad has this layout. Letters name an Xbox pad's buttons; other pads match by position.
enum class PadButton : std::uint8_t {
  left, right, up, down,  // The left stick, past half its travel.
  a, b, x, y, left_shoulder, right_shoulder, back, start, left_stick, right_stick,
  left_trigger, right_trigger, guide,
  dpad_left = 20, dpad_right, dpad_up, dpad_down,
  right_stick_left, right_stick_right, right_stick_up, right_stick_down,
};
// clang-format on

enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

enum class MouseButton : std::uint8_t { left, right, middle };

inline constexpr int key_count = 256;
inline constexpr int mouse_button_count = 3;
inline constexpr int pad_count = 2;
inline constexpr int pad_button_count = 28;
inline constexpr int pad_axis_count = 6;

/// What a pad axis reports at the end of its travel: right, down, or a trigger pulled in.
inline constexpr int full_axis_travel = 1000;

}  // namespace kagari
