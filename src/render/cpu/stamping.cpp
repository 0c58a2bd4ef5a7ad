// The fast path for particles: one pass finds those in the band, a vector at a time, and another stamps them.
#include "core/highway.hpp"

#include <algorithm>

#include "render/cpu/stamps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/stamping.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {

constexpr int block_size = 256;
constexpr int clipped = -1;
static_assert(pixel_steps == 8 && Stamps::tiny_side == tile_width);

// A run of a batch's particles, ready to stamp.
struct Block {
  template <typename T>
  using Field = std::array<T, block_size + lanes>;

  alignas(64) Field<std::int32_t> left;
  Field<std::int32_t> top;
  Field<std::int32_t> place;  ///< The first pixel in the destination, or `clipped`.
  Field<std::int32_t> stamp;  ///< The first pixel in the stamps.
  Field<Color> tint;
  Field<std::int32_t> shown;  ///< Which of the particles touch the band.
  int shown_count;
};

// The batch's columns have no slack, so a last, short vector is copied.
template <typename T>
HWY_INLINE auto load_column(std::span<const T> column, std::size_t first) {
  const hn::Rebind<T, PixelTag> tag;
  if (HWY_LIKELY(first + lanes <= column.size())) return hn::LoadU(tag, &column[first]);
  std::array<T, lanes> rest{};
  std::copy(column.begin() + static_cast<std::ptrdiff_t>(first), column.end(), rest.begin());
  return hn::LoadU(tag, rest.data());
}

// x * y / 255, rounded as `multiplied` does.
HWY_INLINE Halves product(Halves x, Halves y) {
  const auto sum = hn::Add(hn::BitCast(du16, hn::Mul(x, y)), hn::Set(du16, 128));
  return hn::BitCast(d16, hn::MulHigh(sum, hn::Set(du16, 257)));
}

HWY_INLINE Pixels tints_of(const ParticleBatch& batch, std::size_t first, Color tint) {
  Channels result = split(hn::Set(d32, tint.argb));
  if (!batch.color.empty()) {
    const Channels color = split(load_column(std::span(&batch.color[0].argb, batch.color.size()), first));
    result = {product(result.blue_red, color.blue_red), product(result.green_alpha, color.green_alpha)};
  }
  if (!batch.alpha.empty()) {
    const Pixels alpha = hn::ShiftLeft<16>(hn::PromoteTo(d32, load_column(batch.alpha, first)));
    result.green_alpha = product(result.green_alpha, hn::Or(hn::BitCast(d16, alpha), pairs_of(0xFF)));
  }
  return join(result);
}

// Corners along one axis, in steps of a pixel. One that is far away or NaN lands well off the destination.
HWY_INLINE auto steps_along(std::span<const float> column, std::size_t first, const ParticleBatch& batch,
                            float Vec2::*axis) {
  auto corner = hn::Sub(load_column(column, first), hn::Set(df, batch.anchor.*axis));
  if (batch.snap) corner = hn::Trunc(corner);
  corner = hn::Mul(hn::Add(corner, hn::Set(df, batch.offset.*axis)), hn::Set(df, pixel_steps));
  const auto far = hn::Set(df, 0x1p20F);
  return hn::NearestInt(hn::IfThenElse(hn::Lt(hn::Abs(corner), far), corner, far));
}

HWY_INLINE auto is_between(hn::Vec<decltype(di)> value, int low, int high) {
  return hn::And(hn::Gt(value, hn::Set(di, low - 1)), hn::Lt(value, hn::Set(di, high + 1)));
}

HWY_NOINLINE void locate(Block& block, const Band& shared_band, const ParticleBatch& batch, std::size_t first,
                         const Stamps& stamps, Color tint) {
  // Copies, which the stores below cannot change.
  const Band band = shared_band;
  const Rect area = stamps.area;
  const int tile_rows = std::max(area.height, 2);
  const int count = static_cast<int>(std::min<std::size_t>(block_size, batch.x.size() - first));
  int shown_count = 0;
  for (int i = 0; i < count; i += lanes) {
    const auto y = steps_along(batch.y, first + i, batch, &Vec2::y);
    const auto x = steps_along(batch.x, first + i, batch, &Vec2::x);
    const auto top = hn::Add(hn::ShiftRight<3>(y), hn::Set(di, area.y));
    const auto left = hn::Add(hn::ShiftRight<3>(x), hn::Set(di, area.x));
    const Pixels tints = tints_of(batch, first + i, tint);
    const auto index = hn::Iota(di, i);
    const auto counts = hn::And(hn::Lt(index, hn::Set(di, count)),
                                hn::Gt(hn::BitCast(di, hn::ShiftRight<24>(tints)), hn::Zero(di)));
    const auto shown = hn::And(counts, hn::And(is_between(top, band.top - area.height + 1, band.bottom - 1),
                                               is_between(left, 1 - area.width, band.width - 1)));
    const auto whole = hn::And(is_between(top, band.top, band.bottom - tile_rows),
                               is_between(left, 0, band.width - area.width));

    auto stamp = hn::Zero(di);
    if (!batch.frame.empty()) {
      stamp = hn::Min(hn::PromoteTo(di, load_column(batch.frame, first + i)), hn::Set(di, stamps.frames - 1));
    }
    if (stamps.steps > 1) {
      const auto step = hn::Set(di, pixel_steps - 1);
      stamp = hn::Add(hn::ShiftLeft<6>(stamp), hn::Add(hn::ShiftLeft<3>(hn::And(y, step)), hn::And(x, step)));
    }
    const auto place = hn::Add(hn::Mul(top, hn::Set(di, band.stride)), left);
    hn::Store(left, di, &block.left[i]);
    hn::Store(top, di, &block.top[i]);
    hn::Store(hn::IfThenElse(whole, place, hn::Set(di, clipped)), di, &block.place[i]);
    hn::Store(hn::Mul(stamp, hn::Set(di, stamps.size)), di, &block.stamp[i]);
    store(tints, &block.tint[i]);
    // CompressStore is many times slower than this on AMD's processors.
    hn::StoreU(hn::Compress(index, shown), di, &block.shown[shown_count]);
    shown_count += static_cast<int>(hn::CountTrue(di, shown));
  }
  block.shown_count = shown_count;
}

HWY_NOINLINE void blit_stamp(const Band& band, const Block& block, int i, const Stamps& stamps, Blend blend) {
  blit(band, {block.left[i], block.top[i], stamps.area.width, stamps.area.height},
       {&stamps.pixels[block.stamp[i]], stamps.stride}, {block.tint[i], blend});
}

template <int Rows, int First = 0, typename Tinter, typename Blender>
HWY_INLINE void stamp_tiles(Color* corner, std::ptrdiff_t stride, const Color* stamp, const Tinter& tinter,
                            Blender blender) {
  const auto start = [&](int row) { return corner + std::min(First + row, Rows - 1) * stride; };
  const Fragment fragment = tinter(split(load(stamp + First * tile_width)));
  store_tile<Rows - First>(blender(fragment, load_runs<tile_width>(d32, start)), d32, start);
  if constexpr (First + tile_height < Rows) {
    stamp_tiles<Rows, First + tile_height>(corner, stride, stamp, tinter, blender);
  }
}

template <int Rows, typename Tinter, typename Blender>
HWY_NOINLINE void stamp_tiny(const Band& band, const Block& block, const Stamps& stamps, Blend blend) {
  Color* const pixels = band.pixels;
  const std::ptrdiff_t stride = band.stride;
  const Color* const stamp_pixels = stamps.pixels.data();
  const std::int32_t* next = block.shown.data();
  const std::int32_t* const end = next + block.shown_count;
  while (next != end) {
    // The call for a clipped particle stays outside this loop, which keeps its constants in registers.
    for (; next != end && HWY_LIKELY(block.place[*next] != clipped); ++next) {
      const int i = *next;
      stamp_tiles<Rows>(pixels + block.place[i], stride, stamp_pixels + block.stamp[i],
                        Tinter(hn::Set(d32, block.tint[i].argb)), Blender{});
    }
    if (next != end) blit_stamp(band, block, *next++, stamps, blend);
  }
}

void stamp_large(const Band& band, const Block& block, const Stamps& stamps, Blend blend) {
  for (int k = 0; k < block.shown_count; ++k) blit_stamp(band, block, block.shown[k], stamps, blend);
}

template <int Rows>
auto tiny_stamper(bool tinted, bool adds) {
  if (tinted) return adds ? stamp_tiny<Rows, Tint, BlendAdd> : stamp_tiny<Rows, Tint, BlendOver>;
  return adds ? stamp_tiny<Rows, Fade, BlendAdd> : stamp_tiny<Rows, Fade, BlendOver>;
}

void stamp_batch(const Band& band, const ParticleBatch& batch, const Stamps& stamps,
                 const Material& material) {
  const bool tinted = !batch.color.empty() || !material.keeps_color();
  const bool adds = material.blend == blends::add;
  auto* stamper = stamp_large;
  if (stamps.tiny()) {
    stamper = tiny_stamper<2>(tinted, adds);
    if (stamps.area.height == 3) stamper = tiny_stamper<3>(tinted, adds);
    if (stamps.area.height == 4) stamper = tiny_stamper<4>(tinted, adds);
  }
  Block block;
  for (std::size_t first = 0; first < batch.x.size(); first += block_size) {
    locate(block, band, batch, first, stamps, material.tint);
    stamper(band, block, stamps, material.blend);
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
