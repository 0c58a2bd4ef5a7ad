#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>
#include <vector>

#include "editor/gui/glyphs.hpp"
#include "kagari/platform/buttons.hpp"

namespace kagari {
class Canvas;
class Input;
class Window;
}  // namespace kagari

namespace kagari::editor {

/// A Dear ImGui context that reads an Input and draws on a Window's Canvas.
class Gui {
 public:
  Gui(Window& window, const Input& input, bool japanese);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// The one that was last begun, or made current.
  [[nodiscard]] static Gui& current();
  void make_current() { ImGui::SetCurrentContext(context_); }
  /// `scale` is canvas pixels for each unit of the layout.
  void begin(float scale);
  void end();

  bool japanese;

  [[nodiscard]] Window& window() { return window_; }
  [[nodiscard]] const Input& input() const { return input_; }
  [[nodiscard]] Glyphs& glyphs() { return glyphs_; }
  [[nodiscard]] float scale() const { return scale_; }
  /// Lasts for this frame.
  [[nodiscard]] ImTextureID texture(const Image& image);
  /// Whether this key was just pressed, while no text is being typed and no dialog is open.
  [[nodiscard]] bool shortcut(Key key, bool control = false, bool shift = false) const;

 private:
  void read_input();
  void draw(const ImDrawList& list, Canvas& canvas) const;

  Window& window_;
  const Input& input_;
  ImGuiContext* context_;
  Glyphs glyphs_;
  float scale_ = 0;
  int wheel_;
  ImGuiMouseCursor cursor_ = ImGuiMouseCursor_Arrow;
  std::uint64_t focus_ = 0;
  std::vector<Image> textures_;
};

/// Throws InvalidArgument unless an interface can have this scale.
[[nodiscard]] float checked_scale(float scale);
/// Units of the layout as whole pixels.
[[nodiscard]] float px(float units);
/// The words for the current language.
[[nodiscard]] const char* tr(const char* english, const char* japanese);
/// Any other text goes through this on its way to the screen, so that it has its glyphs.
[[nodiscard]] const char* shown(const std::string& text);

}  // namespace kagari::editor
