#include "kagari/scene/menu_controls.hpp"

#include <utility>

#include "kagari/platform/actions.hpp"
#include "kagari/platform/window.hpp"

namespace kagari {
namespace {

constexpr int repeat_wait = 24;
constexpr int repeat_interval = 6;

bool repeats(long long frames_held) {
  return frames_held == 0 || (frames_held >= repeat_wait && frames_held % repeat_interval == 0);
}

}  // namespace

int MenuControls::Repeater::take(int now) {
  if (std::exchange(direction, now).value_or(now) != now) {
    frames_held = 0;
  } else if (frames_held) {
    ++*frames_held;
  }
  return frames_held && repeats(*frames_held) ? now : 0;
}

void MenuControls::read(Window& window) {
  const Actions& actions = window.actions();
  const auto direction = [&](const char* back, const char* forth) {
    return static_cast<int>(actions.down(forth)) - static_cast<int>(actions.down(back));
  };
  step = vertical_.take(direction("up", "down"));
  slide = horizontal_.take(direction("left", "right"));
  if (vertical_.direction != 0) slide = 0;  // A stick seldom goes straight.

  const bool alt = actions.down(Key::left_alt) || actions.down(Key::right_alt);
  const bool enter = actions.pushed(Key::enter) || actions.pushed(Key::numpad_enter);
  confirm = actions.pushed("confirm") && !(alt && enter);
  cancel = actions.pushed("cancel");
  click = actions.pushed(MouseButton::left);
  drag = actions.down(MouseButton::left);

  const Vec2 mouse = window.pointer();
  const bool moved = std::exchange(pointer, mouse) != mouse;
  pointing = (std::exchange(started_, true) && moved && !actions.rebinding()) || click;
}

}  // namespace kagari
