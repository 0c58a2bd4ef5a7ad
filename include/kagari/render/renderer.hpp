#pragma once

#include <memory>
#include <string>
#include <string_view>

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

/// Draws with OpenGL 3.3, and needs no window. Throws an Error that says why, if OpenGL cannot start.
[[nodiscard]] std::unique_ptr<Renderer> make_gl_renderer();
/// The name and version of the driver that it draws with. Throws likewise.
[[nodiscard]] std::string gl_driver();

/// "cpu" or "gl", in any letter case. Throws an Error for another name.
[[nodiscard]] std::unique_ptr<Renderer> make_renderer(std::string_view name);

/// The renderer that canvases use unless given another: the one that KAGARI_RENDERER names, or the CPU's.
[[nodiscard]] Renderer& default_renderer();
/// Destroys the earlier one. Null goes back to the usual choice.
void set_default_renderer(std::unique_ptr<Renderer> renderer);

}  // namespace kagari
