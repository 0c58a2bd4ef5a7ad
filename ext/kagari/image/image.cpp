// Image: its life, its size and single pixels.
#include "image/image.hpp"

#include <algorithm>
#include <memory>

#include "kagari/image/edit.hpp"

namespace kagari::rb {
namespace {

std::shared_ptr<HeldMemory> memory_of(const Image& image) {
  auto memory = std::make_shared<HeldMemory>();
  memory->set(image.pixmap()->bytes());
  return memory;
}

struct RubyImage {
  static constexpr const char* ruby_name = "DXRuby::Image";

  Image image;
  Vec2 last_size;
  /// Tiles share it, since the last of them still keeps the whole sheet.
  struct {
    std::shared_ptr<HeldMemory> held;
    [[nodiscard]] std::size_t bytes() const { return held ? held->bytes() / held.use_count() : 0; }
  } memory;

  void hold(Image next, std::shared_ptr<HeldMemory> held = {}) {
    image = std::move(next);
    if (image) last_size = image.size();
    memory.held = held || !image ? std::move(held) : memory_of(image);
  }
};

VALUE delayed_images = Qnil;

VALUE wrap_shared(Image image, std::shared_ptr<HeldMemory> memory) {
  VALUE object = Native<RubyImage>::create();
  Native<RubyImage>::get(object).hold(std::move(image), std::move(memory));
  return RB_GC_GUARD(object);
}

VALUE initialize(VALUE self, Args args) {
  args.expect(2, 3);
  const int width = to_int(args[0]);
  const int height = to_int(args[1]);

  if (std::min(width, height) < 1 || std::max(width, height) > max_image_side) {
    raise(dxruby_error(), "each side of a new Image must be from 1 to " + std::to_string(max_image_side) +
                              ", not " + std::to_string(width) + "x" + std::to_string(height));
  }
  const Color color = NIL_P(args[2]) ? colors::clear : to_color(args[2]);
  Native<RubyImage>::get(self).hold(Image(width, height, color));
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  Native<RubyImage>::get(self).hold(borrow_image(original).copy());
  return self;
}

VALUE create_from_array(VALUE /*self*/, VALUE width, VALUE height, VALUE values) {
  const int columns = to_int(width);
  const int rows = to_int(height);
  expect_array(values);
  check_image_size(columns, rows);
  const long needed = 4L * columns * rows;
  if (RARRAY_LEN(values) < needed) {
    raise(rb_eTypeError, "the image needs " + std::to_string(needed) + " numbers, four for each pixel, not " +
                             std::to_string(RARRAY_LEN(values)));
  }
  Image image(columns, rows);
  for (long at = 0; at < needed; at += 4) {
    std::array<int, 4> argb{};
    for (long i = 0; i < 4; ++i) argb[i] = to_int(rb_ary_entry(values, at + i));
    image.edit_row(static_cast<int>(at / 4 / columns))[at / 4 % columns] =
        Color::from_argb(argb[0], argb[1], argb[2], argb[3]);
  }
  return wrap_image(image);
}

VALUE dispose(VALUE self) {
  borrow_image(self);
  Native<RubyImage>::get(self).hold({});
  return self;
}

VALUE delayed_dispose(VALUE self) {
  borrow_image(self);
  push(delayed_images, self);
  return self;
}

VALUE dispose_delayed(VALUE /*self*/) {
  while (RARRAY_LEN(delayed_images) > 0) Native<RubyImage>::get(rb_ary_pop(delayed_images)).hold({});
  return Qnil;
}

VALUE is_disposed(VALUE self) { return from_bool(!Native<RubyImage>::get(self).image); }
VALUE width(VALUE self) { return from_int(borrow_image(self).width()); }
VALUE height(VALUE self) { return from_int(borrow_image(self).height()); }

VALUE pixel(VALUE self, VALUE x, VALUE y) {
  const int column = to_int(x);
  const int row = to_int(y);
  return from_color(borrow_image(self).pixel(column, row));
}

VALUE set_pixel(VALUE self, VALUE x, VALUE y, VALUE value) {
  const int column = to_int(x);
  const int row = to_int(y);
  const Color color = to_color(value);
  image_from(self).set_pixel(column, row, color);
  return value;
}

VALUE compare(VALUE self, VALUE x, VALUE y, VALUE value) {
  const int column = to_int(x);
  const int row = to_int(y);
  const Color color = to_color(value);
  const Image& image = borrow_image(self);
  const Color found = image.pixel(column, row);
  return from_bool(image.contains(column, row) &&
                   color == (RARRAY_LEN(value) < 4 ? found.with_alpha(255) : found));
}

void define_image() {
  rb_gc_register_address(&delayed_images);
  delayed_images = rb_obj_hide(rb_ary_new());
  define_singleton_method<dispose_delayed>(internal_module("Images"), "dispose_delayed");

  const VALUE image = dxruby_class("Image");
  Native<RubyImage>::bind(image);
  define_singleton_method<create_from_array>(image, "create_from_array");
  define_method<initialize>(image, "initialize");
  define_method<initialize_copy>(image, "initialize_copy");
  define_method<dispose>(image, "dispose");
  define_method<delayed_dispose>(image, "delayed_dispose");
  define_method<is_disposed>(image, "disposed?");
  define_method<width>(image, "width");
  define_method<height>(image, "height");
  define_method<pixel>(image, "[]");
  define_method<set_pixel>(image, "[]=");
  define_method<compare>(image, "compare");
}

const Registration registration(define_image);

}  // namespace

bool is_image(VALUE value) { return Native<RubyImage>::find(value) != nullptr; }

const Image& borrow_image(VALUE value) {
  const Image& image = Native<RubyImage>::get(value).image;
  if (!image) raise_disposed();
  return image;
}

Image image_from(VALUE value) { return borrow_image(value); }

Vec2 last_size_of_image(VALUE value) { return Native<RubyImage>::get(value).last_size; }

VALUE wrap_image(Image image) { return wrap_shared(std::move(image), {}); }

VALUE wrap_tiles(const Image& image, int columns, int rows, bool share) {
  const std::vector<Image> tiles = tiles_of(image, columns, rows);
  const auto memory = share ? memory_of(image) : nullptr;
  const VALUE list = make_array();
  for (const Image& tile : tiles) push(list, share ? wrap_shared(tile, memory) : wrap_image(tile.copy()));
  return list;
}

ImagePart part_from(Args args, int first) {
  const auto side = [](VALUE value) { return NIL_P(value) ? std::nullopt : std::optional(to_int(value)); };
  return {to_int(args[first], 0), to_int(args[first + 1], 0), side(args[first + 2]), side(args[first + 3])};
}

}  // namespace kagari::rb
