#pragma once

#include <string>

#include "kagari/platform/actions.hpp"

namespace kagari::platform {

/// What a player calls the button. With `as_printed`, a key that types goes by this machine's layout.
[[nodiscard]] std::string label_of(Button button, bool as_printed);

}  // namespace kagari::platform
