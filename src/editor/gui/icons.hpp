#pragma once

#include <cstdint>

#include "editor/gui/theme.hpp"

namespace kagari::editor {

// clang-format off
enum class Icon : std::uint8_t {
  play, pause, to_start, step_back, step_on, loop, undo, redo, plus, cross, up, down, copy, eye, solo, range,
  curve, fit, flame, bin,
};
// clang-format on

/// Draws in the current window. An icon is about 14 units across.
void draw_icon(Icon icon, Vec2 middle, ImU32 color);

}  // namespace kagari::editor
