// Window.draw_tile and RenderTarget#draw_tile.
#include <cmath>
#include <vector>

#include "render/canvas.hpp"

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

  [[nodiscard]] Run visible(int tile, double low, double high) const {
    const auto origin = static_cast<long long>(std::floor(low));
    const auto span = static_cast<long long>(std::ceil(high)) - origin;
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
      : all_(expect_array(call(expect_array(images), rb_intern("flatten")))),
        places_(RARRAY_LEN(all_), unused) {}

  // Where the program's image `index` is in `used`.
  std::uint32_t place_of(int index) {
    if (index < 0 || static_cast<std::size_t>(index) >= places_.size()) {
      raise(dxruby_error(), "there is no tile " + std::to_string(index) + " among " +
                                std::to_string(places_.size()) + " images");
    }
    if (places_[index] == unused) {
      used_.push_back(source_from(rb_ary_entry(all_, index)));
      places_[index] = static_cast<std::uint32_t>(used_.size() - 1);
    }
    return places_[index];
  }
  [[nodiscard]] const std::vector<Image>& used() const { return used_; }

 private:
  static constexpr std::uint32_t unused = ~0U;

  volatile VALUE all_;  // Stays on the stack, where the collector sees it.
  std::vector<std::uint32_t> places_;
  std::vector<Image> used_;
};

VALUE repeating_entry(VALUE array, long long index) {
  const long size = RARRAY_LEN(array);
  if (index >= 0 && index < size) return RARRAY_AREF(array, index);
  return size == 0 ? Qnil : RARRAY_AREF(array, floor_mod(index, size));
}

VALUE draw_tile(VALUE self, Args args) {
  constexpr std::size_t tiles_a_command = 4096;
  args.expect(8, 9);
  const VALUE map = expect_array(args[2]);
  TileSet images(args[3]);
  const std::uint32_t first = images.place_of(0);
  const Rect tile = images.used()[first].bounds();
  const float z = to_float(args[8], 0);
  const Area seen = canvas_from(self).visible_area();
  const Run columns = Axis{args[0], args[4], args[6]}.visible(tile.width, seen.low.x, seen.high.x);
  const Run rows = Axis{args[1], args[5], args[7]}.visible(tile.height, seen.low.y, seen.high.y);

  std::vector<Tile> tiles;
  tiles.reserve(tiles_a_command);
  const auto queue = [&] {
    canvas_from(self).draw_tiles(images.used(), tiles, z);
    tiles.clear();
  };
  for (long long row = 0; row < rows.count; ++row) {
    const VALUE cells = repeating_entry(map, rows.first_cell + row);
    if (NIL_P(cells)) continue;
    expect_array(cells);
    const auto y = static_cast<float>(rows.first_position + row * tile.height);
    for (long long column = 0; column < columns.count; ++column) {
      const VALUE cell = repeating_entry(cells, columns.first_cell + column);
      if (NIL_P(cell)) continue;
      const auto x = static_cast<float>(columns.first_position + column * tile.width);
      tiles.push_back({{x, y}, images.place_of(to_int(cell))});
      if (tiles.size() == tiles_a_command) queue();
    }
  }
  queue();
  return self;
}

void define_tile_drawing() {
  define_canvas_method<draw_tile>("draw_tile");
  define_method<draw_tile>(dxruby_class("RenderTarget"), "draw_tiles");
}

const Registration registration(define_tile_drawing);

}  // namespace
}  // namespace kagari::rb
