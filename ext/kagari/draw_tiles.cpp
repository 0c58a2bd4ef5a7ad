// Window.draw_tile and RenderTarget#draw_tile.
#include <cmath>
#include <vector>

#include "canvas.hpp"

namespace kagari::rb {
namespace {

long long floor_mod(long long value, long long modulus) { return (value % modulus + modulus) % modulus; }

// The tiles along one axis that can be seen.
struct Run {
  long long first_cell;
  long long first_position;
  long long count;
};

struct Axis {
  VALUE base;
  VALUE start;
  VALUE size;

  [[nodiscard]] Run visible(int tile, float view_origin, float extent) const {
    const auto origin = static_cast<long long>(view_origin);
    const auto span = static_cast<long long>(std::ceil(extent));
    const long long scroll = NIL_P(start) ? origin : to_int(start);
    const long long remainder = floor_mod(scroll, tile);
    const long long position = (NIL_P(base) ? origin : to_int(base)) - remainder;
    const long long count =
        (NIL_P(size) ? (span + tile - 1) / tile : to_int(size)) + (remainder == 0 ? 0 : 1);
    const long long hidden = std::max(0LL, (origin - position) / tile);
    const long long shown = std::min(count, (origin + span - position + tile - 1) / tile) - hidden;
    return {(scroll - remainder) / tile + hidden, position + hidden * tile, shown};
  }
};

// Converts only the images that the map uses.
class TileSet {
 public:
  explicit TileSet(VALUE images)
      : images_(expect_array(call(expect_array(images), rb_intern("flatten")))),
        converted_(RARRAY_LEN(images_)) {}

  const Image& at(int index) {
    if (index < 0 || static_cast<std::size_t>(index) >= converted_.size()) {
      raise(dxruby_error(), "there is no tile " + std::to_string(index) + " among " +
                                std::to_string(converted_.size()) + " images");
    }
    Image& image = converted_[index];
    if (!image) image = source_from(rb_ary_entry(images_, index));
    return image;
  }

 private:
  volatile VALUE images_;  // Stays on the stack, where the collector sees it.
  std::vector<Image> converted_;
};

VALUE repeating_entry(VALUE array, long long index) {
  const long size = RARRAY_LEN(expect_array(array));
  return size == 0 ? Qnil : rb_ary_entry(array, static_cast<long>(floor_mod(index, size)));
}

VALUE draw_tile(VALUE self, Args args) {
  args.expect(8, 9);
  const VALUE map = expect_array(args[2]);
  TileSet tiles(args[3]);
  const Rect tile = tiles.at(0).bounds();
  const float z = to_float(args[8], 0);
  const View view = canvas_from(self).view;
  const Vec2 extent = canvas_from(self).image().size() / view.zoom;
  const Run columns = Axis{args[0], args[4], args[6]}.visible(tile.width, view.origin.x, extent.x);
  const Run rows = Axis{args[1], args[5], args[7]}.visible(tile.height, view.origin.y, extent.y);

  for (long long row = 0; row < rows.count; ++row) {
    const VALUE cells = repeating_entry(map, rows.first_cell + row);
    for (long long column = 0; column < columns.count && !NIL_P(cells); ++column) {
      const VALUE cell = repeating_entry(cells, columns.first_cell + column);
      if (NIL_P(cell)) continue;
      const Image& image = tiles.at(to_int(cell));
      const Vec2 position{static_cast<float>(columns.first_position + column * tile.width),
                          static_cast<float>(rows.first_position + row * tile.height)};
      canvas_from(self).draw(image, position, {}, z);
    }
  }
  return self;
}

void define_tile_drawing() {
  define_canvas_method<draw_tile>("draw_tile");
  define_method<draw_tile>(dxruby_class("RenderTarget"), "draw_tiles");
}

const Registration registration(define_tile_drawing);

}  // namespace
}  // namespace kagari::rb
