#pragma once

#include <string>

namespace kagari {

/// Shows a message in the desktop's own box, and waits until it is closed. False where none can be shown.
bool show_error(const std::string& title, const std::string& message);

}  // namespace kagari
