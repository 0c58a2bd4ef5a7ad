// What Window.draw_triangles and RenderTarget#draw_triangles draw with.
#include <vector>

#include "render/canvas.hpp"
#include "render/shader.hpp"

namespace kagari::rb {
namespace {

Vertex vertex_from(VALUE numbers) {
  const long size = RB_TYPE_P(numbers, T_ARRAY) ? RARRAY_LEN(numbers) : 0;
  if (size < 2 || size > 5) {
    raise(rb_eArgError,
          "a vertex must be [x, y] or [x, y, u, v], with a colour or without, not " + inspect(numbers));
  }
  const auto point = [&](long first) {
    return Vec2{to_float(rb_ary_entry(numbers, first)), to_float(rb_ary_entry(numbers, first + 1))};
  };
  return {point(0), size >= 4 ? point(2) : Vec2{},
          size % 2 == 1 ? to_color(rb_ary_entry(numbers, size - 1)) : colors::white};
}

VALUE draw_triangles(VALUE /*self*/, VALUE target, VALUE corners, VALUE source, VALUE hash) {
  static const VALUE tint_key = symbol("tint");
  const DrawOptions options = DrawOptions::from(hash);
  const VALUE given_tint = Options(hash)[tint_key];
  const Color tint = NIL_P(given_tint) ? colors::white : to_color(given_tint);
  const Paint paint{
      .tint = multiplied(tint, colors::white.with_alpha(std::clamp(to_int(options.alpha, 255), 0, 255))),
      .blend = blend_from(options.blend),
      .shading = shading_from(options.shader),
      .smooth = true};
  const float z = to_float(options.z, 0);

  const long count = RARRAY_LEN(expect_array(corners));
  if (count % 3 != 0 || std::cmp_greater(count, DrawList::max_size)) {
    raise(rb_eArgError, "triangles take three vertices each, and at most " +
                            std::to_string(DrawList::max_size) + " in all, not " + std::to_string(count));
  }
  std::vector<Vertex> vertices;
  for (long i = 0; i < count; ++i) vertices.push_back(vertex_from(rb_ary_entry(corners, i)));
  const Image image = NIL_P(source) ? Image{} : source_from(source);
  canvas_from(target).draw_triangles(image, vertices, paint, z);
  return target;
}

void define_triangle_drawing() {
  define_singleton_method<draw_triangles>(internal_module("Screen"), "draw_triangles");
}

const Registration registration(define_triangle_drawing);

}  // namespace
}  // namespace kagari::rb
