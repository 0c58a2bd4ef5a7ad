#pragma once

#include <memory>

#include "kagari/render/draw_list.hpp"

namespace kagari {

/// Turns a draw list into pixels. Use a renderer from one thread at a time.
class Renderer {
 public:
  virtual ~Renderer() = default;

  /// Fills `target` with `background` and draws a sorted list on it. The target is a whole Pixmap that no
  /// command reads.
  virtual void render(const DrawList& list, Pixmap& target, Color background, Filters filters) = 0;
};

/// The reference renderer: the same pixels at any thread count and on any processor.
[[nodiscard]] std::unique_ptr<Renderer> make_cpu_renderer();

/// The renderer that canvases use unless given another.
[[nodiscard]] Renderer& default_renderer();

}  // namespace kagari
