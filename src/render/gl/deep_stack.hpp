#pragma once

#include <functional>

namespace kagari::gl {

/// Does `work` on a thread with room for the longest shader, waits for it, and throws what it threw. A
/// driver's compiler recurses once for each operation, both at linking and at any later draw.
void on_deep_stack(const std::function<void()>& work);

/// How many operations the driver has room to compile on that thread.
int operations_that_fit();

}  // namespace kagari::gl
