#pragma once

#include <SDL.h>

#include <optional>

#include "kagari/platform/buttons.hpp"

namespace kagari::platform {

/// The key that DirectInput reports at this place, on the keyboard layout now in use.
[[nodiscard]] std::optional<Key> key_at(SDL_Scancode place);

/// The key that has this letter on it on an American keyboard. Nothing for all but A to Z.
[[nodiscard]] std::optional<Key> letter_key(SDL_Keycode letter);

/// The character that the key types on the keyboard layout now in use, or 0.
[[nodiscard]] char32_t character_on(Key key);

}  // namespace kagari::platform
