#include "platform/pad_layouts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kagari::platform {
namespace {

constexpr auto known_buttons = std::to_array<std::pair<PadButton, SDL_GameControllerButton>>({
    {PadButton::a, SDL_CONTROLLER_BUTTON_A},
    {PadButton::b, SDL_CONTROLLER_BUTTON_B},
    {PadButton::x, SDL_CONTROLLER_BUTTON_X},
    {PadButton::y, SDL_CONTROLLER_BUTTON_Y},
    {PadButton::left_shoulder, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {PadButton::right_shoulder, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {PadButton::back, SDL_CONTROLLER_BUTTON_BACK},
    {PadButton::start, SDL_CONTROLLER_BUTTON_START},
    {PadButton::left_stick, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {PadButton::right_stick, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {PadButton::guide, SDL_CONTROLLER_BUTTON_GUIDE},
    {PadButton::dpad_left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {PadButton::dpad_right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {PadButton::dpad_up, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {PadButton::dpad_down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
});

constexpr auto hat_buttons = std::to_array<std::pair<PadButton, int>>({
    {PadButton::dpad_left, SDL_HAT_LEFT},
    {PadButton::dpad_right, SDL_HAT_RIGHT},
    {PadButton::dpad_up, SDL_HAT_UP},
    {PadButton::dpad_down, SDL_HAT_DOWN},
});

constexpr int numbered_buttons = 16;

bool& button(PadControls& pad, PadButton which) { return pad.buttons[static_cast<std::size_t>(which)]; }
int& axis(PadControls& pad, PadAxis which) { return pad.axes[static_cast<std::size_t>(which)]; }

int travel(Sint16 position) {
  return static_cast<int>(std::lround(position * double{full_axis_travel} / SDL_JOYSTICK_AXIS_MAX));
}

int raw_axis(SDL_Joystick* joystick, int number) {
  return number < SDL_JoystickNumAxes(joystick) ? travel(SDL_JoystickGetAxis(joystick, number)) : 0;
}

void read_hat(SDL_Joystick* joystick, PadControls& now) {
  const int hat = SDL_JoystickNumHats(joystick) > 0 ? SDL_JoystickGetHat(joystick, 0) : SDL_HAT_CENTERED;
  for (const auto& [which, direction] : hat_buttons) button(now, which) = (hat & direction) != 0;
}

/// Many games steer by the left stick alone, or by the arrow keys that are linked to it.
void steer_by_cross(PadControls& now) {
  const auto steer = [&](PadAxis which, PadButton low, PadButton high) {
    const int direction = static_cast<int>(button(now, high)) - static_cast<int>(button(now, low));
    if (direction != 0) axis(now, which) = direction * full_axis_travel;
  };
  steer(PadAxis::left_x, PadButton::dpad_left, PadButton::dpad_right);
  steer(PadAxis::left_y, PadButton::dpad_up, PadButton::dpad_down);
}

/// Whether the layout gives either of the pad's first two axes a meaning.
bool binds_first_axes(SDL_GameController* controller) {
  const auto is_first = [](const SDL_GameControllerButtonBind& bind) {
    return bind.bindType == SDL_CONTROLLER_BINDTYPE_AXIS && bind.value.axis < 2;
  };
  for (int each = 0; each < pad_axis_count; ++each) {
    if (is_first(SDL_GameControllerGetBindForAxis(controller, static_cast<SDL_GameControllerAxis>(each))))
      return true;
  }
  return std::any_of(known_buttons.begin(), known_buttons.end(), [&](const auto& known) {
    return is_first(SDL_GameControllerGetBindForButton(controller, known.second));
  });
}

}  // namespace

PadControls read_known_layout(SDL_GameController* controller) {
  PadControls now;
  for (const auto& [ours, theirs] : known_buttons) {
    button(now, ours) = SDL_GameControllerGetButton(controller, theirs) != 0;
  }
  for (int each = 0; each < pad_axis_count; ++each) {  // PadAxis is in SDL's order.
    axis(now, static_cast<PadAxis>(each)) =
        travel(SDL_GameControllerGetAxis(controller, static_cast<SDL_GameControllerAxis>(each)));
  }
  button(now, PadButton::left_trigger) = axis(now, PadAxis::left_trigger) > full_axis_travel / 2;
  button(now, PadButton::right_trigger) = axis(now, PadAxis::right_trigger) > full_axis_travel / 2;

  SDL_Joystick* joystick = SDL_GameControllerGetJoystick(controller);
  const auto cross = SDL_GameControllerGetBindForButton(controller, SDL_CONTROLLER_BUTTON_DPAD_UP).bindType;
  if (cross == SDL_CONTROLLER_BINDTYPE_NONE) read_hat(joystick, now);
  if (SDL_GameControllerHasAxis(controller, SDL_CONTROLLER_AXIS_LEFTX) == SDL_TRUE) return now;

  // An arcade stick has a switch that moves its lever from the hat to these axes.
  if (cross != SDL_CONTROLLER_BINDTYPE_BUTTON && !binds_first_axes(controller)) {
    axis(now, PadAxis::left_x) = raw_axis(joystick, 0);
    axis(now, PadAxis::left_y) = raw_axis(joystick, 1);
  }
  steer_by_cross(now);
  return now;
}

PadControls read_unknown_layout(SDL_Joystick* joystick) {
  PadControls now;
  for (int each = 0; each < std::min(SDL_JoystickNumButtons(joystick), numbered_buttons); ++each) {
    button(now, static_cast<PadButton>(static_cast<int>(PadButton::a) + each)) =
        SDL_JoystickGetButton(joystick, each) != 0;
  }
  // The right stick is Z and RZ: of X, Y, Z, RX, RY and RZ, or else of X, Y, Z and RZ.
  const int axes = SDL_JoystickNumAxes(joystick);
  const bool all_six = axes >= pad_axis_count;
  axis(now, PadAxis::left_x) = raw_axis(joystick, 0);
  axis(now, PadAxis::left_y) = raw_axis(joystick, 1);
  axis(now, PadAxis::right_x) = raw_axis(joystick, 2);
  axis(now, PadAxis::right_y) = raw_axis(joystick, all_six ? 5 : 3);
  if (all_six) {
    axis(now, PadAxis::left_trigger) = (raw_axis(joystick, 3) + full_axis_travel) / 2;
    axis(now, PadAxis::right_trigger) = (raw_axis(joystick, 4) + full_axis_travel) / 2;
  }
  read_hat(joystick, now);
  if (axes < 2) steer_by_cross(now);
  return now;
}

}  // namespace kagari::platform
