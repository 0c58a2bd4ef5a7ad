// The methods of Window, RenderTarget and Image that draw text.
#include "image/image.hpp"
#include "kagari/text/text.hpp"
#include "render/canvas.hpp"
#include "text/font.hpp"

namespace kagari::rb {
namespace {

Color color_or(VALUE color, Color fallback) { return NIL_P(color) ? fallback : to_color(color); }

// `size` is the height of the text, which sets the shadow's default offset.
TextStyle style_from(VALUE hash, int size) {
  static const struct {
    VALUE color = symbol("color");
    VALUE aa = symbol("aa");
    VALUE edge = symbol("edge");
    VALUE edge_color = symbol("edge_color");
    VALUE edge_width = symbol("edge_width");
    VALUE edge_level = symbol("edge_level");
    VALUE shadow = symbol("shadow");
    VALUE shadow_color = symbol("shadow_color");
    VALUE shadow_x = symbol("shadow_x");
    VALUE shadow_y = symbol("shadow_y");
    VALUE shadow_edge = symbol("shadow_edge");
  } key;
  const Options options(hash);
  TextStyle style{.color = color_or(options[key.color], colors::white),
                  .antialias = options[key.aa] != Qfalse};
  if (RTEST(options[key.edge])) {
    style.edge_width = to_int(options[key.edge_width], 2);
    style.edge_level = to_int(options[key.edge_level], style.edge_level);
    style.edge_color = color_or(options[key.edge_color], colors::black);
  }
  if (RTEST(options[key.shadow])) {
    const int offset = size / 24 + 1;
    style.shadow_x = to_int(options[key.shadow_x], offset);
    style.shadow_y = to_int(options[key.shadow_y], offset);
    style.shadow_color = color_or(options[key.shadow_color], colors::black);
    style.shadow_from_edge = RTEST(options[key.shadow_edge]);
  }
  return style;
}

// A colour with four components overrides `alpha:`.
Color ink_from(VALUE hash, VALUE alpha) {
  static const VALUE color_key = symbol("color");
  const VALUE given = Options(hash)[color_key];
  const Color color = color_or(given, colors::white);
  return !NIL_P(given) && RARRAY_LEN(given) >= 4 ? color : color.with_alpha(to_int(alpha, 255));
}

Vec2 whole_position(Args args) {
  return {static_cast<float>(to_int(args[0])), static_cast<float>(to_int(args[1]))};
}

VALUE draw_font(VALUE self, Args args) {
  args.expect(4, 5);
  const Vec2 position = whole_position(args);
  const std::string text = to_utf8(args[2]);
  const Font font = font_from(args[3]);
  const DrawOptions options = DrawOptions::from(args[4]);
  const Color color = ink_from(args[4], options.alpha);
  const Vec2 pivot{to_float(options.center_x, 0), to_float(options.center_y, 0)};
  const Vec2 scale{to_float(options.scale_x, 1), to_float(options.scale_y, 1)};
  const float angle = to_float(options.angle, 0);
  const float z = to_float(options.z, 0);
  const Affine transform = angle == 0 && scale == Vec2{1, 1}
                               ? Affine::translation(position)
                               : Affine::about(pivot, position + pivot, angle, scale);
  draw_text(canvas_from(self), text, font, transform, color, z);
  return self;
}

VALUE draw_font_ex(VALUE self, Args args) {
  args.expect(4, 5);
  const Vec2 position = whole_position(args);
  const std::string text = to_utf8(args[2]);
  const Font font = font_from(args[3]);
  const PaintedText label = make_label(text, font, style_from(args[4], font.size()));
  const Vec2 corner = position + label.offset;
  canvas_from(self);
  draw_ex(self, corner.x, corner.y, label.image, DrawOptions::from(args[4]));
  return self;
}

VALUE paint(VALUE self, Args args, const Font& font, const TextStyle& style) {
  const int x = to_int(args[0]);
  const int y = to_int(args[1]);
  const std::string text = to_utf8(args[2]);
  Image image = image_from(self);
  paint_text(image, x, y, text, font, style);
  return self;
}

VALUE paint_font(VALUE self, Args args) {
  args.expect(4, 5);
  return paint(self, args, font_from(args[3]), {.color = color_or(args[4], colors::white)});
}

VALUE paint_font_ex(VALUE self, Args args) {
  args.expect(4, 5);
  const Font font = font_from(args[3]);
  return paint(self, args, font, style_from(args[4], font.size()));
}

VALUE effect_image_font(VALUE self, Args args) {
  args.expect(0, 1);
  const Image picture = image_from(self);
  return wrap_image(paint_as_glyph(picture, style_from(args[0], picture.height())));
}

void define_text_drawing() {
  define_canvas_method<draw_font>("draw_font");
  define_canvas_method<draw_font_ex>("draw_font_ex");
  define_method<draw_font>(dxruby_class("RenderTarget"), "draw_text");
  define_method<draw_font_ex>(dxruby_class("RenderTarget"), "draw_text_ex");

  const VALUE image = dxruby_class("Image");
  define_method<paint_font>(image, "draw_font");
  define_method<paint_font_ex>(image, "draw_font_ex");
  define_method<effect_image_font>(image, "effect_image_font");
}

const Registration registration(define_text_drawing);

}  // namespace
}  // namespace kagari::rb
