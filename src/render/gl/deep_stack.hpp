#pragma once

#include <functional>

namespace kagari::gl {

/// Does `work` on a thread with room for the longest shader, waits for it, and throws what it threw. A
/// driver's compiler recurses once for each operation, both at linking and at any later draw.
void on_deep_stack(const std::function<void()>& work);

}  // namespace kagari::gl
