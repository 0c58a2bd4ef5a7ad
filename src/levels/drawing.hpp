#pragma once

#include <cstdint>

#include "levels/level.hpp"

namespace kagari::levels {

/// Queues all that the canvas's view shows of a level.
void draw_level(Level& level, Canvas& canvas, std::int64_t frame, float z);

}  // namespace kagari::levels
