// The draw methods of Window and RenderTarget that take one image.
#include <cmath>

#include "kagari/scene/sprite_transform.hpp"
#include "render/canvas.hpp"
#include "render/shader.hpp"

namespace kagari::rb {
namespace {

Vec2 whole_position(Args args) {
  return {static_cast<float>(to_int(args[0])), static_cast<float>(to_int(args[1]))};
}

Color faded(int alpha) { return colors::white.with_alpha(alpha); }

VALUE draw_plain(VALUE self, Args args, const Paint& paint, VALUE depth) {
  const Vec2 position = whole_position(args);
  const float z = to_float(depth, 0);
  const Image image = source_from(args[2]);
  canvas_from(self).draw(image, position, paint, z);
  return self;
}

template <Blend Mode>
VALUE draw_blended(VALUE self, Args args) {
  args.expect(3, 4);
  return draw_plain(self, args, {.blend = Mode}, args[3]);
}

VALUE draw_alpha(VALUE self, Args args) {
  args.expect(4, 5);
  return draw_plain(self, args, {.tint = faded(to_int(args[3]))}, args[4]);
}

VALUE draw_shader(VALUE self, Args args) {
  args.expect(4, 5);
  if (NIL_P(args[3])) raise_wrong_type(Qnil, "DXRuby::Shader");
  return draw_plain(self, args, {.shading = shading_from(args[3])}, args[4]);
}

// The pivot and z are the three arguments from `rest` on.
VALUE draw_turned(VALUE self, Args args, float angle, Vec2 scale, int rest) {
  const Vec2 position = whole_position(args);
  const Image image = source_from(args[2]);
  const Vec2 pivot{to_float(args[rest], std::floor(image.size().x / 2)),
                   to_float(args[rest + 1], std::floor(image.size().y / 2))};
  const float z = to_float(args[rest + 2], 0);
  canvas_from(self).draw(image, Affine::about(pivot, position + pivot, angle, scale), {}, z);
  return self;
}

VALUE draw_scale(VALUE self, Args args) {
  args.expect(5, 8);
  return draw_turned(self, args, 0, {to_float(args[3]), to_float(args[4])}, 5);
}

VALUE draw_rot(VALUE self, Args args) {
  args.expect(4, 7);
  return draw_turned(self, args, to_float(args[3]), {1, 1}, 4);
}

VALUE draw_with_options(VALUE self, Args args) {
  args.expect(3, 4);
  const DrawOptions options = DrawOptions::from(args[3]);
  const Vec2 position{to_float(args[0]), to_float(args[1])};
  canvas_from(self);
  draw_ex(self, position.x, position.y, source_from(args[2]), options);
  return self;
}

VALUE draw_morph(VALUE self, Args args) {
  static const VALUE color_key = symbol("color");
  static const VALUE columns_key = symbol("dividex");
  static const VALUE rows_key = symbol("dividey");
  args.expect(9, 10);
  std::array<Vec2, 4> corners;
  for (int i = 0; i < 4; ++i) corners.at(i) = {to_float(args[2 * i]), to_float(args[2 * i + 1])};

  const Options options(args[9]);
  const DrawOptions common = DrawOptions::from(args[9]);
  Paint paint{.tint = faded(to_int(common.alpha, 255)), .blend = blend_from(common.blend)};
  if (!NIL_P(options[color_key])) {
    const Color color = to_color(options[color_key]);
    paint.tint = color.with_alpha(color.alpha() * paint.tint.alpha() / 255);
    paint.silhouette = true;
  }
  const int columns = to_int(options[columns_key], 1);
  const int rows = to_int(options[rows_key], 1);
  const float z = to_float(common.z, 0);
  const Image image = source_from(args[8]);
  canvas_from(self).draw_morph(image, corners, columns, rows, paint, z);
  return self;
}

void define_image_drawing() {
  define_canvas_method<draw_blended<blends::alpha>>("draw");
  define_canvas_method<draw_blended<blends::add>>("draw_add");
  define_canvas_method<draw_blended<blends::sub>>("draw_sub");
  define_canvas_method<draw_alpha>("draw_alpha");
  define_canvas_method<draw_shader>("draw_shader");
  define_canvas_method<draw_scale>("draw_scale");
  define_canvas_method<draw_rot>("draw_rot");
  define_canvas_method<draw_with_options>("draw_ex");
  define_canvas_method<draw_morph>("draw_morph");
}

const Registration registration(define_image_drawing);

}  // namespace

Blend blend_from(VALUE name) {
  if (!SYMBOL_P(name)) return blends::alpha;
  const VALUE text = rb_sym2str(name);
  return blend_named({RSTRING_PTR(text), static_cast<std::size_t>(RSTRING_LEN(text))})
      .value_or(blends::alpha);
}

DrawOptions DrawOptions::from(VALUE hash) {
  struct Key {
    VALUE DrawOptions::*field;
    VALUE name;
  };
  static const std::array<Key, 14> keys{{
      {&DrawOptions::angle, symbol("angle")},
      {&DrawOptions::scale_x, symbol("scale_x")},
      {&DrawOptions::scale_y, symbol("scale_y")},
      {&DrawOptions::alpha, symbol("alpha")},
      {&DrawOptions::z, symbol("z")},
      {&DrawOptions::blend, symbol("blend")},
      {&DrawOptions::center_x, symbol("center_x")},
      {&DrawOptions::center_y, symbol("center_y")},
      {&DrawOptions::shader, symbol("shader")},
      {&DrawOptions::offset_sync, symbol("offset_sync")},
      {&DrawOptions::scale_x, symbol("scalex")},
      {&DrawOptions::scale_y, symbol("scaley")},
      {&DrawOptions::center_x, symbol("centerx")},
      {&DrawOptions::center_y, symbol("centery")},
  }};
  const Options options(hash);
  DrawOptions result;
  std::size_t unread = NIL_P(hash) ? 0 : RHASH_SIZE(hash);
  for (const Key& key : keys) {
    if (unread == 0) break;
    if (!NIL_P(result.*key.field)) continue;
    result.*key.field = options[key.name];
    if (!NIL_P(result.*key.field)) --unread;
  }
  return result;
}

void draw_ex(VALUE target, float x, float y, const Image& image, const DrawOptions& options) {
  const SpriteTransform transform{.x = x,
                                  .y = y,
                                  .angle = to_float(options.angle, 0),
                                  .scale_x = to_float(options.scale_x, 1),
                                  .scale_y = to_float(options.scale_y, 1),
                                  .center_x = to_float(options.center_x, image.size().x / 2),
                                  .center_y = to_float(options.center_y, image.size().y / 2),
                                  .offset_sync = RTEST(options.offset_sync)};
  const float z = to_float(options.z, 0);
  Paint paint{.tint = faded(to_int(options.alpha, 255)), .blend = blend_from(options.blend)};
  if (!NIL_P(options.shader)) paint.shading = shading_from(options.shader);
  transform.draw_image(sprite_canvas_from(target), image, paint, z);
}

}  // namespace kagari::rb
