#pragma once

#include "kagari/platform/window.hpp"

namespace kagari::rb {

/// The one window, which shows screen().
Window& window();

/// Sleeps while Ruby's other threads run. Ctrl-C, or a raise from another thread, ends it with a Jump.
void sleep_for(double seconds);

}  // namespace kagari::rb
