// The choice of renderer, for `kagari doctor`, tests and benchmarks.
#include "kagari/render/renderer.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {
namespace {

VALUE driver(VALUE /*self*/) { return from_utf8(gl_driver()); }

VALUE use(VALUE /*self*/, VALUE name) {
  set_default_renderer(NIL_P(name) ? nullptr : make_renderer(to_name(name)));
  return Qnil;
}

void define_renderers() {
  const VALUE renderers = internal_module("Renderers");
  define_singleton_method<driver>(renderers, "gl_driver");
  define_singleton_method<use>(renderers, "use");
}

const Registration registration(define_renderers);

}  // namespace
}  // namespace kagari::rb
