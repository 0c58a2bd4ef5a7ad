#include "platform/pads.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kagari::platform {
namespace {

using Kind = InputEvent::Kind;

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
constexpr int stick_axes = 4;

template <class Enum>
constexpr std::size_t place(Enum value) {
  return static_cast<std::size_t>(value);
}

int travel(Sint16 position) {
  return static_cast<int>(std::lround(position * double{full_axis_travel} / SDL_JOYSTICK_AXIS_MAX));
}

bool start_sdl() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // read_controls applies the focus itself.
  if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) return false;
  SDL_JoystickEventState(SDL_IGNORE);
  SDL_GameControllerEventState(SDL_IGNORE);
  return true;
}

}  // namespace

Pads::Pads() : available_(start_sdl()) {}

Pads::~Pads() {
  for (Slot& slot : slots_) close(slot);
  if (available_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::open(Slot& slot, int device) {
  slot.joystick = SDL_JoystickOpen(device);
  if (slot.joystick != nullptr && SDL_IsGameController(device) == SDL_TRUE) {
    slot.controller = SDL_GameControllerOpen(device);
  }
}

void Pads::close(Slot& slot) {
  if (slot.controller != nullptr) SDL_GameControllerClose(slot.controller);
  if (slot.joystick != nullptr) SDL_JoystickClose(slot.joystick);
  slot = {};
}

void Pads::read_plugs(std::vector<InputEvent>& events) {
  if (!available_) return;
  SDL_JoystickUpdate();
  for (int pad = 0; pad < pad_count; ++pad) {
    Slot& slot = slots_[place(pad)];
    if (slot.joystick != nullptr && SDL_JoystickGetAttached(slot.joystick) == SDL_FALSE) {
      close(slot);
      events.push_back({.kind = Kind::pad_plug, .value = 0, .pad = pad});
    }
    for (int device = 0; slot.joystick == nullptr && device < SDL_NumJoysticks(); ++device) {
      if (SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) != nullptr)
        continue;  // In use.
      open(slot, device);
      if (slot.joystick != nullptr) events.push_back({.kind = Kind::pad_plug, .value = 1, .pad = pad});
    }
  }
}

void Pads::read_controls(bool focused, std::vector<InputEvent>& events) {
  for (int pad = 0; pad < pad_count; ++pad) {
    Slot& slot = slots_[place(pad)];
    Controls now;
    if (focused && slot.joystick != nullptr) {
      now = slot.controller != nullptr ? read_known_layout(slot.controller)
                                       : read_unknown_layout(slot.joystick);
    }
    for (int button = 0; button < pad_button_count; ++button) {
      const bool held = now.buttons[place(button)];
      if (held == slot.reported.buttons[place(button)]) continue;
      events.push_back({.kind = Kind::pad_button, .code = button, .value = held ? 1 : 0, .pad = pad});
    }
    for (int axis = 0; axis < pad_axis_count; ++axis) {
      const int position = now.axes[place(axis)];
      if (position == slot.reported.axes[place(axis)]) continue;
      events.push_back({.kind = Kind::pad_axis, .code = axis, .value = position, .pad = pad});
    }
    slot.reported = now;
  }
}

void Pads::rumble(int pad, float low, float high, double seconds) {
  SDL_Joystick* joystick = slots_[place(pad)].joystick;
  if (joystick == nullptr) return;
  // SDL takes a duration of 0 to mean no end.
  const auto milliseconds = static_cast<Uint32>(std::ceil(std::min(seconds * 1000, double{SDL_MAX_UINT16})));
  const auto strength = [&](float share) {
    return static_cast<Uint16>(milliseconds > 0 ? std::lround(share * SDL_MAX_UINT16) : 0);
  };
  SDL_JoystickRumble(joystick, strength(low), strength(high), milliseconds);
}

Pads::Controls Pads::read_known_layout(SDL_GameController* controller) {
  Controls now;
  for (const auto& [ours, theirs] : known_buttons) {
    now.buttons[place(ours)] = SDL_GameControllerGetButton(controller, theirs) != 0;
  }
  for (int axis = 0; axis < pad_axis_count; ++axis) {  // PadAxis is in SDL's order.
    now.axes[place(axis)] =
        travel(SDL_GameControllerGetAxis(controller, static_cast<SDL_GameControllerAxis>(axis)));
  }
  now.buttons[place(PadButton::left_trigger)] = now.axes[place(PadAxis::left_trigger)] > full_axis_travel / 2;
  now.buttons[place(PadButton::right_trigger)] =
      now.axes[place(PadAxis::right_trigger)] > full_axis_travel / 2;
  return now;
}

Pads::Controls Pads::read_unknown_layout(SDL_Joystick* joystick) {
  Controls now;
  for (int button = 0; button < std::min(SDL_JoystickNumButtons(joystick), numbered_buttons); ++button) {
    now.buttons[place(PadButton::a) + place(button)] = SDL_JoystickGetButton(joystick, button) != 0;
  }
  for (int axis = 0; axis < std::min(SDL_JoystickNumAxes(joystick), stick_axes); ++axis) {
    now.axes[place(axis)] = travel(SDL_JoystickGetAxis(joystick, axis));
  }
  const int hat = SDL_JoystickNumHats(joystick) > 0 ? SDL_JoystickGetHat(joystick, 0) : SDL_HAT_CENTERED;
  for (const auto& [button, direction] : hat_buttons) now.buttons[place(button)] = (hat & direction) != 0;
  return now;
}

}  // namespace kagari::platform
