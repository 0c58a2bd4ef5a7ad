#include "kagari/render/renderer.hpp"

#include <cstdlib>

#include "core/lower_case.hpp"
#include "kagari/core/error.hpp"

namespace kagari {
namespace {

std::unique_ptr<Renderer>& chosen_renderer() {
  static std::unique_ptr<Renderer> renderer;
  return renderer;
}

std::unique_ptr<Renderer> renderer_named(std::string_view name, const std::string& setting) {
  if (lower_case(name) == "cpu") return make_cpu_renderer();
  if (lower_case(name) == "gl") return make_gl_renderer();
  throw Error(setting + " must be cpu or gl, not '" + std::string(name) + "'");
}

}  // namespace

std::unique_ptr<Renderer> make_renderer(std::string_view name) {
  return renderer_named(name, "the renderer");
}

Renderer& default_renderer() {
  std::unique_ptr<Renderer>& renderer = chosen_renderer();
  if (!renderer) {
    const char* name = std::getenv("KAGARI_RENDERER");  // NOLINT(concurrency-mt-unsafe)
    renderer = renderer_named(name != nullptr && *name != '\0' ? name : "cpu", "KAGARI_RENDERER");
  }
  return *renderer;
}

void set_default_renderer(std::unique_ptr<Renderer> renderer) { chosen_renderer() = std::move(renderer); }

#ifndef KAGARI_OPENGL
std::string gl_driver() { throw Error("OpenGL cannot start: Kagari was built with KAGARI_OPENGL off"); }
std::unique_ptr<Renderer> make_gl_renderer() { throw Error(gl_driver()); }
#endif

}  // namespace kagari
