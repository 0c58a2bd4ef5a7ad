#include "kagari/scene/menu_controls.hpp"

#include <utility>

#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"

namespace kagari {
namespace {

constexpr int repeat_wait = 24;
constexpr int repeat_interval = 6;
constexpr Key keypad_enter{156};

bool repeats(long long frames_held) {
  return frames_held == 0 || (frames_held >= repeat_wait && frames_held % repeat_interval == 0);
}

bool pad_points(const Input& input) {
  return input.held(PadButton::up) || input.held(PadButton::down) || input.held(PadButton::dpad_up) ||
         input.held(PadButton::dpad_down);
}

}  // namespace

void MenuControls::read(Window& window) {
  const Input& input = window.input();
  // The key that ends the typing is the editor's too.
  const bool editing = window.text_input().editing();
  const bool keys = !std::exchange(was_editing_, editing) && !editing;
  const auto pushed = [&](Key key) { return keys && input.pushed(key); };
  const auto pad_pushed = [&](PadButton button) {
    return input.pushed(button) && (keys || input.held(button));
  };
  const int direction = input.y();
  const Vec2 mouse = window.pointer();
  if (!std::exchange(started_, true)) {
    direction_ = direction;
    pointer = mouse;
  }
  if (std::exchange(direction_, direction) != direction) {
    frames_held_ = 0;
  } else if (frames_held_) {
    ++*frames_held_;
  }
  step = frames_held_ && repeats(*frames_held_) && (keys || pad_points(input)) ? direction : 0;

  const bool alt = input.down(Key::left_alt) || input.down(Key::right_alt);
  const bool enter = !alt && (pushed(Key::enter) || pushed(keypad_enter));
  confirm = enter || pushed(Key::space) || pad_pushed(PadButton::a);
  cancel = pad_pushed(PadButton::b) || pushed(Key::escape) || input.pushed(MouseButton::right);
  click = input.pushed(MouseButton::left);
  pointing = std::exchange(pointer, mouse) != mouse || click;
}

}  // namespace kagari
