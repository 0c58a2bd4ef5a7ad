#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "kagari/render/draw_list.hpp"

namespace kagari {

class Device;

/// Turns a draw list into passes on a Device: one for the list, and more for each Glow, Blur, Ripple and
/// post-process. A pass that the device does not support is drawn on the CPU. Use one from one thread at a
/// time.
class Renderer {
 public:
  explicit Renderer(std::unique_ptr<Device> device);
  ~Renderer();

  [[nodiscard]] Device& device();
  /// Fills `target`, which is a whole Pixmap, with `background` and draws a sorted list on it. Commands that
  /// read the target see its earlier picture. The list is used up.
  void render(DrawList& list, const Image& target, Color background, Filters filters);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// On `make_cpu_device()`.
[[nodiscard]] std::unique_ptr<Renderer> make_cpu_renderer();
/// On `make_gl_device()`. Throws an Error that says why, if OpenGL cannot start.
[[nodiscard]] std::unique_ptr<Renderer> make_gl_renderer();
/// The name and version of the driver that it draws with. Throws likewise.
[[nodiscard]] std::string gl_driver();
/// "cpu" or "gl", in any letter case. Throws an Error for another name.
[[nodiscard]] std::unique_ptr<Renderer> make_renderer(std::string_view name);

/// The renderer that canvases use unless given another. It is the first there is of: the one that was set,
/// the one that KAGARI_RENDERER names, the window's, and the CPU's.
[[nodiscard]] Renderer& default_renderer();
/// Destroys the earlier one. Null goes back to the usual choice.
void set_default_renderer(std::unique_ptr<Renderer> renderer);

}  // namespace kagari
