// The choice of renderer, for `kagari doctor`, tests and benchmarks.
#include "kagari/render/device.hpp"
#include "kagari/render/renderer.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {
namespace {

VALUE driver(VALUE /*self*/) { return from_utf8(gl_driver()); }

VALUE gpu(VALUE /*self*/) { return from_utf8(make_gpu_device()->name()); }
VALUE current(VALUE /*self*/) { return from_utf8(default_renderer().device().name()); }

VALUE traffic(VALUE /*self*/) {
  const Traffic counts = default_renderer().device().traffic();
  const auto number = [](std::uint64_t count) { return protect([&] { return ULL2NUM(count); }); };
  return make_array({number(counts.draw_calls), number(counts.streamed_bytes), number(counts.uploaded_bytes),
                     number(counts.read_back_bytes)});
}

VALUE use(VALUE /*self*/, VALUE name) {
  set_default_renderer(NIL_P(name) ? nullptr : make_renderer(to_name(name)));
  return Qnil;
}

void define_renderers() {
  const VALUE renderers = internal_module("Renderers");
  define_singleton_method<driver>(renderers, "gl_driver");
  define_singleton_method<gpu>(renderers, "gpu");
  define_singleton_method<current>(renderers, "current");
  define_singleton_method<traffic>(renderers, "traffic");
  define_singleton_method<use>(renderers, "use");
}

const Registration registration(define_renderers);

}  // namespace
}  // namespace kagari::rb
