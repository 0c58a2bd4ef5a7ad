// The draw methods of Window and RenderTarget that take a colour.
#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

// Reads whole numbers, a colour and an optional z, and passes them to `Draw`.
template <std::size_t Numbers, auto Draw>
VALUE draw_shape(VALUE self, Args args) {
  args.expect(Numbers + 1, Numbers + 2);
  std::array<int, Numbers> n{};
  for (std::size_t i = 0; i < Numbers; ++i) n[i] = to_int(args[static_cast<int>(i)]);
  const Color color = to_color(args[Numbers]);
  const float z = to_float(args[Numbers + 1], 0);
  Canvas& canvas = canvas_from(self);
  if constexpr (Numbers == 3) {
    (canvas.*Draw)(n[0], n[1], n[2], color, z);
  } else {
    (canvas.*Draw)(n[0], n[1], n[Numbers - 2], n[Numbers - 1], color, z);
  }
  return self;
}

void define_shape_drawing() {
  define_canvas_method<draw_shape<2, &Canvas::draw_box_fill>>("draw_pixel");
  define_canvas_method<draw_shape<4, &Canvas::draw_dxruby_line>>("draw_line");
  define_canvas_method<draw_shape<4, &Canvas::draw_box>>("draw_box");
  define_canvas_method<draw_shape<4, &Canvas::draw_box_fill>>("draw_box_fill");
  define_canvas_method<draw_shape<3, &Canvas::draw_circle>>("draw_circle");
  define_canvas_method<draw_shape<3, &Canvas::draw_circle_fill>>("draw_circle_fill");
}

const Registration registration(define_shape_drawing);

}  // namespace
}  // namespace kagari::rb
