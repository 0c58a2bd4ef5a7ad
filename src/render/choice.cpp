// Which renderer draws.
#include "render/choice.hpp"

#include <cstdlib>

#include "core/lower_case.hpp"
#include "kagari/render/device.hpp"
#include "render/video.hpp"

namespace kagari {
namespace {

Renderer* window_renderer = nullptr;

std::unique_ptr<Renderer>& chosen_renderer() {
  static std::unique_ptr<Renderer> renderer;
  return renderer;
}

std::string named_renderer() {
  const char* given = std::getenv("KAGARI_RENDERER");  // NOLINT(concurrency-mt-unsafe)
  std::string name = given == nullptr || *given == '\0' ? "auto" : lower_case(given);
  if (name == "auto" || name == "cpu" || name == "gl") return name;
  throw Error("KAGARI_RENDERER must be auto, cpu or gl, not '" + std::string(given) + "'");
}

}  // namespace

std::unique_ptr<Renderer> make_cpu_renderer() { return std::make_unique<Renderer>(make_cpu_device()); }
std::unique_ptr<Renderer> make_gl_renderer() { return std::make_unique<Renderer>(make_gl_device()); }
std::string gl_driver() { return make_gl_device()->name(); }

std::unique_ptr<Renderer> make_renderer(std::string_view name) {
  if (lower_case(name) == "cpu") return make_cpu_renderer();
  if (lower_case(name) == "gl") return make_gl_renderer();
  throw Error("the renderer must be cpu or gl, not '" + std::string(name) + "'");
}

bool window_chooses_renderer() { return !chosen_renderer() && named_renderer() == "auto"; }
void offer_window_renderer(Renderer* renderer) { window_renderer = renderer; }

Renderer& default_renderer() {
  if (window_chooses_renderer()) {
    static const std::unique_ptr<Renderer> cpu = make_cpu_renderer();
    return window_renderer != nullptr && !Video::inherited() ? *window_renderer : *cpu;
  }
  if (!chosen_renderer()) chosen_renderer() = make_renderer(named_renderer());
  return *chosen_renderer();
}

void set_default_renderer(std::unique_ptr<Renderer> renderer) { chosen_renderer() = std::move(renderer); }

}  // namespace kagari
