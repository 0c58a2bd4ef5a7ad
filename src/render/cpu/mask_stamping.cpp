// The fast path for swarms of tiny particles that turn or scale: each is a tinted copy of one mask of an
// atlas.
#include "core/highway.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "kagari/core/parallel.hpp"
#include "render/cpu/mask_atlas.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/mask_stamping.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/narrow_blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {
namespace narrow {

// A selection, ready to stamp.
struct MaskBlock : Selection {
  Field<std::int32_t> place;  ///< The first pixel in the destination.
  Field<std::int32_t> mask;   ///< The first byte in the atlas.
  Field<std::int32_t> rows;
  Field<std::int32_t> hidden;  ///< Columns that are left of the destination.
  Field<std::int32_t> alpha;
};

HWY_NOINLINE void locate(MaskBlock& block, const Band& shared_band, const ParticleBatch& batch,
                         const MaskAtlas& atlas) {
  constexpr int side = MaskAtlas::side;
  const Band band = shared_band;  // A copy, which the stores below cannot change.
  const int bits = atlas.step_bits;
  const auto steps = static_cast<float>(1 << bits);
  const Ints fraction = all((1 << bits) - 1);
  const Floats per_scale = all(atlas.radius * batch.common_scale.x * batch.zoom * steps);
  const Floats per_degree = all(static_cast<float>(atlas.angles) / atlas.period);
  for (int i = 0; i < block.count; i += lanes) {
    const Floats radius = batch.scale_x.empty() ? per_scale : hn::Load(floats, &block.scale_x[i]) * per_scale;
    const Floats larger = hn::Min(hn::Max(hn::Ceil(radius), all(1.0F)), all(MaskAtlas::widest * steps));
    const Ints size = truncated(larger);
    const auto near_edge = [&](const Selection::Field<float>& field, float Vec2::*axis) HWY_ATTR {
      return hn::NearestInt((pivot_along(batch, hn::Load(floats, &field[i]), axis) + all(0.5F)) *
                            all(steps)) -
             size;
    };
    const Ints x = near_edge(block.x, &Vec2::x);
    const Ints y = near_edge(block.y, &Vec2::y);
    const Ints left = hn::ShiftRightSame(x, bits);
    const Ints top = hn::ShiftRightSame(y, bits);
    const Ints first_row = hn::Max(top, all(band.top));
    const Ints end_row = hn::Min(hn::ShiftRightSame(y + size + size - all(1), bits), all(band.bottom));

    const Floats degrees =
        all(batch.common_angle) + (batch.angle.empty() ? all(0.0F) : hn::Load(floats, &block.angle[i]));
    const Ints angle = hn::NearestInt(degrees * per_degree) & all(atlas.angles - 1);
    const Ints index =
        hn::ShiftLeftSame(
            hn::ShiftLeftSame((size - all(1)) * all(atlas.angles) + angle, bits) + (y & fraction), bits) +
        (x & fraction);
    const auto shows = hn::And(hn::RebindMask(ints, hn::Abs(degrees) < all(1e7F)),
                               hn::And(left > all(-side), left < all(band.width)));
    hn::Store(first_row * all(band.stride) + hn::Max(left, all(0)), ints, &block.place[i]);
    hn::Store((index * all(side) + first_row - top) * all(side), ints, &block.mask[i]);
    hn::Store(hn::IfThenElseZero(shows, end_row - first_row), ints, &block.rows[i]);
    hn::Store(hn::Max(hn::Neg(left), all(0)), ints, &block.hidden[i]);

    // A mask is 257 times its level once it is widened.
    const Floats share = hn::Min(radius / larger, all(1.0F));
    const Floats alpha = hn::ConvertTo(floats, hn::ShiftRight<24>(hn::Load(ints, &block.tint[i])) & all(255));
    hn::Store(shuffled<0x01000100>(truncated(alpha * share * share * all(128.5F))), ints, &block.alpha[i]);
  }
}

template <Mix How>
HWY_NOINLINE void stamp(const Band& band, const MaskBlock& block, const std::uint8_t* masks) {
  Color* const pixels = band.pixels;
  const std::ptrdiff_t stride = band.stride;
  const hn::Repartition<std::uint64_t, decltype(ints)> wide;
  const int count = block.count;
  for (int i = 0; i < count; ++i) {
    const Ints tint = all(block.tint[i]);
    const Ints alpha = all(block.alpha[i]);
    Fragment fragment{as_shorts(tint & all(0x00FF00FF)),
                      as_shorts(shuffled<0x80808001>(tint) | all(0x00FF0000))};
    for (int x = 0; x < MaskAtlas::side; x += lanes) {
      // Each lane takes its own byte of the row. Those past its end take none.
      const Ints columns = hn::Iota(ints, x) + all(block.hidden[i]);
      const Ints spread = shuffled<0>(columns | hn::VecFromMask(ints, columns > all(MaskAtlas::side - 1)));
      const std::uint8_t* mask = masks + block.mask[i];
      Color* row = pixels + block.place[i] + x;
      for (int rows = block.rows[i]; rows > 0; --rows, row += stride, mask += MaskAtlas::side) {
        std::uint64_t levels = 0;
        std::memcpy(&levels, mask, sizeof(levels));
        fragment.alpha =
            high_product(hn::TableLookupBytesOr0(hn::BitCast(ints, hn::Set(wide, levels)), spread), alpha);
        blend<How>(fragment, row);
      }
    }
  }
}

}  // namespace narrow

void stamp_mask_batch(const Band& band, const ParticleBatch& batch, const MaskAtlas& atlas,
                      const Material& material) {
  const auto stamp = narrow::with_mix(band, material.blend, [](auto how) { return narrow::stamp<how>; });
  const Selector selector(band, batch, multiplied(material.tint, atlas.color), atlas.radius, 0.5F);
  narrow::MaskBlock block;
  for (std::size_t first = 0; first < batch.x.size(); first += Selection::capacity) {
    selector.select(first, block);
    narrow::locate(block, band, batch, atlas);
    stamp(band, block, atlas.masks.data());
  }
}

bool none_outside(std::span<const float> numbers, float most) {
  auto outside = hn::FirstN(df, 0);
  for (; numbers.size() >= lanes; numbers = numbers.subspan(lanes)) {
    const auto values = hn::LoadU(df, numbers.data());
    outside = hn::Or(outside, hn::Or(values<hn::Zero(df), values> hn::Set(df, most)));
  }
  return hn::AllFalse(df, outside) &&
         std::ranges::none_of(numbers, [&](float value) { return value < 0 || value > most; });
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::cpu {

HWY_EXPORT(stamp_mask_batch);
HWY_EXPORT(none_outside);

bool all_within(std::span<const float> numbers, float most) {
  constexpr std::size_t part = 1 << 16;
  std::atomic<bool> within = true;
  parallel_for((numbers.size() + part - 1) / part, [&](std::size_t i) {
    const std::span<const float> rest = numbers.subspan(i * part);
    if (within && !HWY_DYNAMIC_DISPATCH(none_outside)(rest.first(std::min(part, rest.size())), most))
      within = false;
  });
  return within;
}

void stamp_masks(const Band& band, const ParticleBatch& batch, const MaskAtlas& atlas,
                 const Material& material) {
  HWY_DYNAMIC_DISPATCH(stamp_mask_batch)(band, batch, atlas, material);
}

}  // namespace kagari::cpu
#endif
