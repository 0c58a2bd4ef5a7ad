#pragma once

// What the window has of a web page besides its Display. Only for Emscripten.

#include <string>

namespace kagari::platform {

/// Lets the browser run until the display's refresh that is nearest to `period` seconds after the last frame.
void wait_for_refresh(double period);

void show_error_in_page(const std::string& message);

}  // namespace kagari::platform
