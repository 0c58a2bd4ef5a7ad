#pragma once

#include "editor/gui/widgets.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari::editor {

/// A picture of a world that can be zoomed and panned, with handles on it. In each frame of its panel:
/// `begin`, draw on `canvas`, `show_picture`, any handles, and `end`.
class Viewport {
 public:
  Color background = night;
  Image backdrop;

  /// Sizes the canvas and draws what is behind.
  void begin(const Box& box);
  [[nodiscard]] Canvas& canvas() { return canvas_; }
  void show_picture();
  /// A dot that can be dragged, in whole pixels of the world.
  bool handle(const char* id, Vec2& place, ImU32 color, const char* help) const;
  /// Pans and zooms, where no handle is in the way.
  void end();

  /// Shows all of a box, from the next `begin` on.
  void frame(const Area& area) { wanted_ = area; }
  void show_actual_size() { zoom_ = 1; }
  [[nodiscard]] Vec2 middle() const { return middle_; }
  /// Canvas pixels for each of the world.
  [[nodiscard]] float zoom() const { return zoom_ * Gui::current().scale(); }
  [[nodiscard]] int zoom_percent() const { return static_cast<int>(std::lround(zoom_ * 100)); }
  [[nodiscard]] ImVec2 to_screen(Vec2 place) const { return im(box_.middle() + (place - middle_) * zoom()); }
  [[nodiscard]] Vec2 mouse() const { return middle_ + (vec(ImGui::GetMousePos()) - box_.middle()) / zoom(); }

 private:
  void draw_grid();

  Canvas canvas_{1, 1};
  Box box_;
  Vec2 middle_;
  float zoom_ = 1;
  std::optional<Area> wanted_;
};

}  // namespace kagari::editor
