// Image: shapes, pasting, and the methods that make changed copies.
#include "image/image.hpp"
#include "kagari/image/edit.hpp"
#include "kagari/image/shapes.hpp"

namespace kagari::rb {
namespace {

Pixel to_pixel(VALUE x, VALUE y) { return {to_int(x), to_int(y)}; }

template <auto Edit, typename... Arguments>
VALUE edit(VALUE self, const Arguments&... arguments) {
  Image image = image_from(self);
  Edit(image, arguments...);
  return self;
}

template <auto Edit>
VALUE with_color(VALUE self, VALUE color) {
  return edit<Edit>(self, to_color(color));
}

template <auto Edit>
VALUE with_two_points(VALUE self, VALUE x1, VALUE y1, VALUE x2, VALUE y2, VALUE color) {
  return edit<Edit>(self, to_pixel(x1, y1), to_pixel(x2, y2), to_color(color));
}

template <auto Edit>
VALUE with_three_points(VALUE self, VALUE x1, VALUE y1, VALUE x2, VALUE y2, VALUE x3, VALUE y3, VALUE color) {
  return edit<Edit>(self, to_pixel(x1, y1), to_pixel(x2, y2), to_pixel(x3, y3), to_color(color));
}

template <auto Edit>
VALUE with_circle(VALUE self, VALUE x, VALUE y, VALUE radius, VALUE color) {
  return edit<Edit>(self, to_pixel(x, y), to_float(radius), to_color(color));
}

template <auto Edit>
VALUE with_image(VALUE self, Args args) {
  args.expect(3, 7);
  const Pixel corner = to_pixel(args[0], args[1]);
  const Image source = image_from(args[2]);
  if (args[2] == self) raise(dxruby_error(), "an image cannot be drawn on itself: draw its dup");
  return edit<Edit>(self, corner.x, corner.y, source, part_from(args, 3).within(source));
}

VALUE clear(VALUE self) { return edit<fill>(self, colors::clear); }

VALUE slice(VALUE self, Args args) {
  args.expect(0, 4);
  const Image image = image_from(self);
  return wrap_image(image.view(part_from(args, 0).within(image)).copy());
}

VALUE slice_tiles(VALUE self, Args args) {
  args.expect(2, 3);
  const int columns = to_int(args[0]);
  const int rows = to_int(args[1]);
  const bool share = args.size() < 3 || RTEST(args[2]);
  return wrap_tiles(share ? borrow_image(self).copy() : image_from(self), columns, rows, share);
}

VALUE flush(VALUE self, VALUE value) {
  const Color color = to_color(value);
  const auto alpha = RARRAY_LEN(value) < 4 ? std::nullopt : std::optional(color.alpha());
  return wrap_image(silhouette(borrow_image(self), color, alpha));
}

VALUE change_hls(VALUE self, Args args) {
  args.expect(1, 3);
  const int hue = to_int(args[0]);
  const int lightness = to_int(args[1], 0);
  const int saturation = to_int(args[2], 0);
  return wrap_image(shift_hls(borrow_image(self), hue, lightness, saturation));
}

void define_image_editing() {
  const VALUE image = dxruby_class("Image");
  define_method<clear>(image, "clear");
  define_method<with_color<fill>>(image, "fill");
  define_method<with_color<apply_color_key>>(image, "set_color_key");
  define_method<with_two_points<draw_line>>(image, "line");
  define_method<with_two_points<draw_box>>(image, "box");
  define_method<with_two_points<fill_box>>(image, "box_fill");
  define_method<with_three_points<draw_triangle>>(image, "triangle");
  define_method<with_three_points<fill_triangle>>(image, "triangle_fill");
  define_method<with_circle<draw_circle>>(image, "circle");
  define_method<with_circle<fill_circle>>(image, "circle_fill");
  define_method<with_image<draw_image>>(image, "draw");
  define_method<with_image<copy_rect>>(image, "copy_rect");
  define_method<slice>(image, "slice");
  for (const char* name : {"slice_tiles", "slice_to_array"}) define_method<slice_tiles>(image, name);
  define_method<flush>(image, "flush");
  define_method<change_hls>(image, "change_hls");
}

const Registration registration(define_image_editing);

}  // namespace
}  // namespace kagari::rb
