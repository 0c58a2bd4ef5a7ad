// Fills a Shape with filtered texels, a tile at a time.
#include "core/highway.hpp"

#include <algorithm>

#include "render/cpu/shape.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/shape_fill.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/texels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {

// Positions are in 256ths of a texel. The point filter is the linear one without its fractions.
class Sampler {
 public:
  HWY_INLINE Sampler(const Shape& shape, const Pixmap& texture, bool linear)
      : u_(shape.u, 256, linear ? -128 : 0, (texture.width() - 1) * 256),
        v_(shape.v, 256, linear ? -128 : 0, (texture.height() - 1) * 256),
        fraction_(pairs_of(linear ? 0x7F807F80 : 0)),
        stride_(hn::Set(d32, texture.stride())),
        excess_(hn::Set(d32, (rounder_bits >> 8U) * (texture.stride() + 1U))) {}

  HWY_INLINE void go_to(Floats rows) {
    u_.go_to(rows);
    v_.go_to(rows);
  }

  HWY_INLINE void locate(Floats columns, Spots& spots) const {
    const Pixels u = u_.at(columns);
    const Pixels v = v_.at(columns);
    hn::Store(hn::Add(hn::Mul(hn::ShiftRight<8>(v), stride_), hn::Sub(hn::ShiftRight<8>(u), excess_)), d32,
              spots.offsets.data());
    spots.across = hn::And(factors<0, 0>(u), fraction_);
    spots.down = hn::And(factors<0, 0>(v), fraction_);
  }

 private:
  Ramp u_;
  Ramp v_;
  Halves fraction_;
  Pixels stride_;
  Pixels excess_;
};

class EvenTint {
 public:
  HWY_INLINE EvenTint(const Shape& /*shape*/, const Material& material)
      : tint_(hn::Set(d32, material.tint.argb), material) {}
  HWY_INLINE void go_to(Floats /*rows*/) {}
  [[nodiscard]] HWY_INLINE const Tint& at(Floats /*columns*/) const { return tint_; }

 private:
  Tint tint_;
};

class GradedTint {
 public:
  HWY_INLINE GradedTint(const Shape& shape, const Material& material)
      : channels_{ramp(shape, 0), ramp(shape, 1), ramp(shape, 2), ramp(shape, 3)}, material_(material) {}

  HWY_INLINE void go_to(Floats rows) {
    for (Ramp& channel : channels_) channel.go_to(rows);
  }
  [[nodiscard]] HWY_INLINE Tint at(Floats columns) const {
    const Pixels blue = hn::Sub(channels_[0].at(columns), hn::Set(d32, rounder_bits));
    const Pixels green = hn::ShiftLeft<8>(channels_[1].at(columns));
    const Pixels red = hn::ShiftLeft<16>(channels_[2].at(columns));
    const Pixels alpha = hn::ShiftLeft<24>(channels_[3].at(columns));
    return Tint(hn::Or(hn::Or(blue, green), hn::Or(red, alpha)), material_);
  }

 private:
  HWY_INLINE static Ramp ramp(const Shape& shape, int channel) {
    return {(*shape.color)[channel], 1, 0, 255};
  }

  std::array<Ramp, 4> channels_;
  Material material_;
};

HWY_INLINE Floats crossing(const Edge& edge, Floats y) {
  return hn::Add(all(edge.point.x), hn::Mul(hn::Sub(y, all(edge.point.y)), all(edge.slope)));
}

// Where each row of a strip of tiles enters and leaves the shape.
struct Strip {
  Floats left;
  Floats right;
  int first_column;
  int end_column;

  HWY_INLINE Strip(const Shape& shape, Floats y, int bottom) {
    const Floats box_left = all(shape.box.x);
    const Floats box_right = all(shape.box.right());
    const auto inside = hn::Lt(y, all(bottom));
    left = hn::Max(hn::Max(crossing(shape.left[0], y), crossing(shape.left[1], y)), box_left);
    right = hn::Min(hn::Min(crossing(shape.right[0], y), crossing(shape.right[1], y)), box_right);
    left = hn::IfThenElse(inside, hn::Min(left, box_right), box_right);
    right = hn::IfThenElse(inside, hn::Max(right, box_left), box_left);
    first_column = shape.box.x;
    end_column = shape.box.right();
    if (shape.box.width > 2 * tile_width) narrow();
  }

 private:
  HWY_INLINE void narrow() {
    alignas(64) std::array<float, lanes> lefts;
    alignas(64) std::array<float, lanes> rights;
    hn::Store(left, df, lefts.data());
    hn::Store(right, df, rights.data());
    float least = lefts[0];
    float most = rights[0];
#pragma GCC unroll 4
    for (int lane = tile_width; lane < lanes; lane += tile_width) {
      least = std::min(least, lefts[lane]);
      most = std::max(most, rights[lane]);
    }
    // A little wider than the pixel centres between them, since the mask decides exactly.
    first_column = static_cast<int>(least + 0.49F);
    end_column = static_cast<int>(most + 0.51F);
  }
};

template <typename Tinter, typename Blender>
HWY_NOINLINE void fill_tiles(const Band& band, const Shape& shape, const Pixmap& texture,
                             const Material& material, bool linear, RowReader read, Blender blender) {
  const auto lane = hn::Iota(di, 0);
  const Floats tile_x = hn::ConvertTo(df, hn::And(lane, hn::Set(di, tile_width - 1)));
  const Floats tile_y = hn::ConvertTo(df, hn::ShiftRight<2>(lane));
  const Floats first_centre = all(static_cast<float>(shape.box.x) + 0.5F);
  const int bottom = std::min(shape.box.bottom(), band.bottom);
  Sampler sampler(shape, texture, linear);
  Tinter tinter(shape, material);
  constexpr int run_length = 16;
  std::array<Spots, run_length> spots;

  for (int y = std::max(shape.box.y, band.top); y < bottom; y += tile_height) {
    const Strip strip(shape, hn::Add(tile_y, all(static_cast<float>(y) + 0.5F)), bottom);
    const Floats rows = hn::Add(tile_y, all(y - shape.box.y));
    sampler.go_to(rows);
    tinter.go_to(rows);
    // Rows past the bottom may be another thread's, so they repeat the last, which is stored after them.
    std::array<Color*, tile_height> starts;
    for (int i = 0; i < tile_height; ++i) starts[i] = band.row(std::min(y + i, bottom - 1));

    Floats columns = hn::Add(tile_x, all(strip.first_column - shape.box.x));
    for (int x = strip.first_column; x < strip.end_column;) {
      // Locating a run of tiles first leaves their offsets in memory, where they are cheapest to read.
      const int tiles = std::min(run_length, (strip.end_column - x + tile_width - 1) / tile_width);
      Floats ahead = columns;
      for (int i = 0; i < tiles; ++i, ahead = hn::Add(ahead, all(tile_width)))
        sampler.locate(ahead, spots[i]);

      for (int i = 0; i < tiles; ++i, x += tile_width) {
        const auto start = [&](int row) { return starts[row] + x; };
        const Floats centres = hn::Add(columns, first_centre);
        const auto covered = hn::And(hn::Ge(centres, strip.left), hn::Lt(centres, strip.right));
        const Pixels old = load_runs<tile_width>(d32, start);
        const Pixels blended = blender(tinter.at(columns)(read(spots[i])), old);
        store_tile<tile_height>(hn::IfThenElse(hn::RebindMask(d32, covered), blended, old), d32, start);
        columns = hn::Add(columns, all(tile_width));
      }
    }
  }
}

void fill_shape(const Band& band, const Shape& shape, const Pixmap& texture, const Material& material,
                bool linear) {
  const RowReader rows{texture.pixels(), texture.pixels() + texture.stride()};
  with_blender(material.blend, [&](auto blender) HWY_ATTR {
    if (shape.color) return fill_tiles<GradedTint>(band, shape, texture, material, linear, rows, blender);
    return fill_tiles<EvenTint>(band, shape, texture, material, linear, rows, blender);
  });
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::cpu {

HWY_EXPORT(fill_shape);

void draw_shape(const Band& band, const Shape& shape, const Pixmap& texture, const Material& material) {
  const Filter filter =
      filter_for(band.filters, {shape.u.per_column, shape.v.per_column}, {shape.u.per_row, shape.v.per_row});
  if (shape.upright) return draw_upright_shape(band, shape, texture, material, filter == Filter::linear);
  HWY_DYNAMIC_DISPATCH(fill_shape)(band, shape, texture, material, filter == Filter::linear);
}

}  // namespace kagari::cpu
#endif
