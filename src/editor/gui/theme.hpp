#pragma once

#include <imgui.h>

#include "kagari/core/color.hpp"
#include "kagari/core/geometry.hpp"

namespace kagari::editor {

namespace ink {
inline constexpr ImU32 bar = IM_COL32(22, 23, 29, 255);
inline constexpr ImU32 panel = IM_COL32(31, 33, 41, 255);
inline constexpr ImU32 well = IM_COL32(20, 21, 27, 255);
inline constexpr ImU32 raised = IM_COL32(47, 50, 62, 255);
inline constexpr ImU32 hovered = IM_COL32(62, 66, 82, 255);
inline constexpr ImU32 line = IM_COL32(52, 55, 68, 255);
inline constexpr ImU32 text = IM_COL32(230, 232, 238, 255);
inline constexpr ImU32 dim = IM_COL32(154, 160, 177, 255);
inline constexpr ImU32 faint = IM_COL32(88, 93, 110, 255);
inline constexpr ImU32 accent = IM_COL32(255, 154, 60, 255);
inline constexpr ImU32 accent_wash = IM_COL32(255, 154, 60, 52);
inline constexpr ImU32 cool = IM_COL32(104, 190, 255, 255);
inline constexpr ImU32 problem = IM_COL32(255, 120, 112, 255);
}  // namespace ink

/// Behind an effect, until another is chosen.
inline constexpr Color night = Color::from_rgb(12, 13, 19);

void apply_theme(float scale);

[[nodiscard]] inline ImVec2 im(Vec2 point) { return {point.x, point.y}; }
[[nodiscard]] inline Vec2 vec(ImVec2 point) { return {point.x, point.y}; }
[[nodiscard]] inline ImU32 im(Color color) {
  return IM_COL32(color.red(), color.green(), color.blue(), color.alpha());
}

}  // namespace kagari::editor
