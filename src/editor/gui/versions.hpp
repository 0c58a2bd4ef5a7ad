#pragma once

#include <imgui.h>

#include "kagari/core/geometry.hpp"
#include "kagari/platform/input.hpp"

/// All that differs between the releases of Dear ImGui, from 1.86 on.
namespace kagari::editor {

struct ClipboardCalls {
  const char* (*get)();
  void (*set)(const char*);
};

/// Prepares the current context. `calls` must outlive it.
void set_up_context(const ClipboardCalls& calls);
/// Tells it this frame's mouse and keys.
void feed_input(const Input& input, Vec2 pointer, float wheel);

/// Makes room in the atlas for a glyph that we paint ourselves, and returns its number.
int reserve_glyph(ImFont* font, char32_t code, int width, int height, int advance, int left);
[[nodiscard]] Rect place_of_glyph(int number);

}  // namespace kagari::editor
