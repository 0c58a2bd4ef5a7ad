#pragma once

namespace kagari {

/// Whether KAGARI_HEADLESS is set, to anything but "" or "0".
[[nodiscard]] bool headless_requested();

}  // namespace kagari
