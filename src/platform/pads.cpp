#include "platform/pads.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kagari::platform {
namespace {

using Kind = InputEvent::Kind;

template <class Enum>
constexpr std::size_t place(Enum value) {
  return static_cast<std::size_t>(value);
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
    PadControls now;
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

}  // namespace kagari::platform
