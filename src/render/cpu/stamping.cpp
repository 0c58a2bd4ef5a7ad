// The fast path for particles that neither turn nor scale: each is a copy of one of a few filtered stamps.
#include "core/highway.hpp"

#include <algorithm>

#include "render/cpu/stamps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/stamping.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/selection-inl.hpp"
#include "render/cpu/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {

constexpr int clipped = -1;
static_assert(pixel_steps == 8 && Stamps::tiny_side == tile_width);

// A selection, ready to stamp.
struct Block : Selection {
  Field<std::int32_t> left;
  Field<std::int32_t> top;
  Field<std::int32_t> place;  ///< The first pixel in the destination, or `clipped`.
  Field<std::int32_t> stamp;  ///< The first pixel in the stamps.
};

// Corners along one axis, in steps of a pixel. One that is far away or NaN lands well off the destination.
HWY_INLINE auto steps_along(const float* positions, const ParticleBatch& batch, float Vec2::*axis) {
  auto corner = hn::Sub(hn::LoadU(df, positions), hn::Set(df, batch.anchor.*axis));
  if (batch.snap) corner = hn::Trunc(corner);
  corner = hn::Mul(hn::Add(corner, hn::Set(df, batch.offset.*axis)), hn::Set(df, pixel_steps));
  const auto far = hn::Set(df, 0x1p20F);
  // Adding this leaves the nearest whole number in the low bits.
  const auto rounder = hn::Set(df, 0x1.8p23F);
  return hn::BitCast(di, hn::IfThenElse(hn::Lt(hn::Abs(corner), far), corner, far) + rounder) -
         hn::BitCast(di, rounder);
}

HWY_INLINE auto is_between(hn::Vec<decltype(di)> value, int low, int high) {
  return hn::And(hn::Gt(value, hn::Set(di, low - 1)), hn::Lt(value, hn::Set(di, high + 1)));
}

HWY_NOINLINE void locate(Block& block, const Band& shared_band, const ParticleBatch& batch,
                         const Stamps& stamps) {
  // Copies, which the stores below cannot change.
  const Band band = shared_band;
  const Rect area = stamps.area;
  const int tile_rows = std::max(area.height, 2);
  const int count = block.count;
  for (int i = 0; i < count; i += lanes) {
    const auto y = steps_along(&block.y[i], batch, &Vec2::y);
    const auto x = steps_along(&block.x[i], batch, &Vec2::x);
    const auto top = hn::Add(hn::ShiftRight<3>(y), hn::Set(di, area.y));
    const auto left = hn::Add(hn::ShiftRight<3>(x), hn::Set(di, area.x));
    const auto whole = hn::And(is_between(top, band.top, band.bottom - tile_rows),
                               is_between(left, 0, band.width - area.width));

    auto stamp = batch.frame.empty() ? hn::Zero(di) : hn::LoadU(di, &block.frame[i]);
    if (stamps.steps > 1) {
      const auto step = hn::Set(di, pixel_steps - 1);
      stamp = hn::Add(hn::ShiftLeft<6>(stamp), hn::Add(hn::ShiftLeft<3>(hn::And(y, step)), hn::And(x, step)));
    }
    const auto place = hn::Add(hn::Mul(top, hn::Set(di, band.stride)), left);
    hn::Store(left, di, &block.left[i]);
    hn::Store(top, di, &block.top[i]);
    hn::Store(hn::IfThenElse(whole, place, hn::Set(di, clipped)), di, &block.place[i]);
    hn::Store(hn::Mul(stamp, hn::Set(di, stamps.size)), di, &block.stamp[i]);
  }
}

HWY_NOINLINE void blit_stamp(const Band& band, const Block& block, int i, const Stamps& stamps,
                             const Material& material) {
  blit(band, {block.left[i], block.top[i], stamps.area.width, stamps.area.height},
       {&stamps.pixels[block.stamp[i]], stamps.stride},
       {{static_cast<std::uint32_t>(block.tint[i])}, material.blend, false, material.lift});
}

template <int Rows, int First = 0, typename Shade, typename Blender>
HWY_INLINE void stamp_tiles(Color* corner, std::ptrdiff_t stride, const Shade& shade, Blender blender) {
  const auto start = [&](int row) { return corner + std::min(First + row, Rows - 1) * stride; };
  store_tile<Rows - First>(blender(shade(First), load_runs<tile_width>(d32, start)), d32, start);
  if constexpr (First + tile_height < Rows)
    stamp_tiles<Rows, First + tile_height>(corner, stride, shade, blender);
}

/// With `Alike`, every particle has the stamp and the tint of the first.
template <int Rows, typename Tinter, typename Blender, bool Alike>
HWY_NOINLINE HWY_FLATTEN void stamp_tiny(const Band& band, const Block& block, const Stamps& stamps,
                                         const Material& material) {
  Color* const pixels = band.pixels;
  const std::ptrdiff_t stride = band.stride;
  const Color* const stamp_pixels = stamps.pixels.data();
  const Material lifted{.lift = material.lift};
  const int count = block.count;
  for (int i = 0; i < count;) {
    const auto fragment = [&](int row) HWY_ATTR {
      const Tinter tinter(hn::BitCast(d32, hn::Set(di, block.tint[i])), lifted);
      return tinter(split(load(stamp_pixels + block.stamp[i] + row * tile_width)));
    };
    // The call for a clipped particle stays outside this loop, which keeps its constants in registers.
    const auto stamp_whole_ones = [&](const auto& shade) HWY_ATTR {
      for (; i < count && HWY_LIKELY(block.place[i] != clipped); ++i)
        stamp_tiles<Rows>(pixels + block.place[i], stride, shade, Blender{});
    };
    if constexpr (Alike) {
      const auto tile = [&](int n)
                            HWY_ATTR { return fragment(n * tile_height < Rows ? n * tile_height : 0); };
      const std::array tiles{tile(0), tile(1), tile(2), tile(3)};
      stamp_whole_ones([&](int row) HWY_ATTR { return tiles[row / tile_height]; });
    } else {
      stamp_whole_ones(fragment);
    }
    if (i < count) blit_stamp(band, block, i++, stamps, material);
  }
}

void stamp_large(const Band& band, const Block& block, const Stamps& stamps, const Material& material) {
  for (int i = 0; i < block.count; ++i) blit_stamp(band, block, i, stamps, material);
}

template <int Rows, typename Blender>
auto tiny_stamper(const ParticleBatch& batch, const Stamps& stamps, const Material& material) {
  if (batch.color.empty() && batch.alpha.empty() && batch.frame.empty() && stamps.steps == 1)
    return stamp_tiny<Rows, Tint, Blender, true>;
  return batch.color.empty() && material.keeps_color() ? stamp_tiny<Rows, Fade, Blender, false>
                                                       : stamp_tiny<Rows, Tint, Blender, false>;
}

template <typename Blender>
auto stamper_for(const ParticleBatch& batch, const Stamps& stamps, const Material& material) {
  if (!stamps.tiny()) return stamp_large;
  if (stamps.area.height == 4) return tiny_stamper<4, Blender>(batch, stamps, material);
  if (stamps.area.height == 3) return tiny_stamper<3, Blender>(batch, stamps, material);
  return tiny_stamper<2, Blender>(batch, stamps, material);
}

void stamp_batch(const Band& band, const ParticleBatch& batch, const Stamps& stamps,
                 const Material& material) {
  const auto stamper = material.blend == blends::add ? stamper_for<BlendAdd>(batch, stamps, material)
                                                     : stamper_for<BlendOver>(batch, stamps, material);
  const Rect& area = stamps.area;
  const auto reach = [](int first, int end, float pivot) {
    return std::max(pivot - static_cast<float>(first - 1), static_cast<float>(end) - pivot);
  };
  const Selector selector(
      band, batch, material.tint,
      std::max(reach(area.x, area.right(), batch.pivot.x), reach(area.y, area.bottom(), batch.pivot.y)),
      1.0F / pixel_steps);
  Block block;
  for (std::size_t first = 0; first < batch.x.size(); first += Selection::capacity) {
    selector.select(first, block);
    locate(block, band, batch, stamps);
    stamper(band, block, stamps, material);
  }
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::cpu {

HWY_EXPORT(stamp_batch);

void stamp_particles(const Band& band, const ParticleBatch& batch, const Stamps& stamps,
                     const Material& material) {
  HWY_DYNAMIC_DISPATCH(stamp_batch)(band, batch, stamps, material);
}

}  // namespace kagari::cpu
#endif
