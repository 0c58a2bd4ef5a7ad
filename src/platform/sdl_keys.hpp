#pragma once

#include <SDL.h>

#include <optional>

#include "kagari/platform/buttons.hpp"

namespace kagari::platform {

/// The key that DirectInput reports at this place, on the keyboard layout now in use.
[[nodiscard]] std::optional<Key> key_at(SDL_Scancode place);

}  // namespace kagari::platform
