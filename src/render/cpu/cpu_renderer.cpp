#include "kagari/core/error.hpp"
#include "kagari/render/renderer.hpp"

namespace kagari {

std::unique_ptr<Renderer> make_cpu_renderer() { throw Error("there is no CPU renderer"); }

}  // namespace kagari
