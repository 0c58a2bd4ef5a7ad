#pragma once

#include <SDL.h>

#include <array>

#include "kagari/platform/buttons.hpp"

namespace kagari::platform {

/// A pad's state, in the one layout that games see.
struct PadControls {
  std::array<bool, pad_button_count> buttons{};  // The sticks' directions follow from `axes`.
  std::array<int, pad_axis_count> axes{};
};

/// For a pad in SDL's table.
[[nodiscard]] PadControls read_known_layout(SDL_GameController* controller);
/// For any other, whose controls come in its own order, as DirectInput gives them.
[[nodiscard]] PadControls read_unknown_layout(SDL_Joystick* joystick);

}  // namespace kagari::platform
