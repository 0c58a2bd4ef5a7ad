#include "kagari/render/renderer.hpp"

namespace kagari {

Renderer& default_renderer() {
  static const std::unique_ptr<Renderer> renderer = make_cpu_renderer();
  return *renderer;
}

}  // namespace kagari
