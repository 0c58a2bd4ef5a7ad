#include "render/gl/packing.hpp"

#include "core/highway.hpp"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/gl/packing.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kagari::gl::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Memory is the limit, so wider vectors would gain nothing.
constexpr std::size_t lanes = 4;
constexpr hn::FixedTag<std::int32_t, lanes> ints;
constexpr hn::FixedTag<float, lanes> floats;
constexpr hn::FixedTag<std::uint64_t, lanes / 2> pairs;

/// Packs four particles, of which only `count` exist unless `Whole`.
template <bool Upright, bool Whole>
HWY_INLINE void pack_four(const ParticleBatch& batch, std::size_t first, std::size_t count,
                          std::uint32_t* words) {
  const auto load = [&]<typename Lane>(const auto& column, Lane /*type*/) HWY_ATTR {
    const auto* values = reinterpret_cast<const Lane*>(column.data() + first);
    std::array<Lane, lanes> few{};
    if (!Whole) std::copy_n(values, count, few.begin());
    return hn::LoadU(hn::Rebind<Lane, decltype(ints)>(), Whole ? values : few.data());
  };
  const auto whole = [](int value) HWY_ATTR { return hn::Set(ints, value); };
  const auto real = [](float value) HWY_ATTR { return hn::Set(floats, value); };
  const auto zip = [](auto a, auto b) HWY_ATTR {
    return std::array{hn::BitCast(pairs, hn::InterleaveLower(a, b)),
                      hn::BitCast(pairs, hn::InterleaveUpper(hn::DFromV<decltype(a)>(), a, b))};
  };

  auto color = batch.color.empty() ? whole(-1) : load(batch.color, std::int32_t{});
  if (!batch.alpha.empty()) {
    const auto alpha = hn::ShiftRight<24>(color) & whole(255);
    const auto product = alpha * hn::PromoteTo(ints, load(batch.alpha, std::uint8_t{})) + whole(128);
    color = (color & whole(0xFFFFFF)) |
            hn::ShiftLeft<24>(hn::ShiftRight<8>(product + hn::ShiftRight<8>(product)));
  }
  auto pose = batch.frame.empty() ? whole(0)
                                  : hn::Min(hn::PromoteTo(ints, load(batch.frame, std::uint16_t{})),
                                            whole(batch.sheet_columns * batch.sheet_rows - 1));
  const auto places = zip(load(batch.x, 0.0F), load(batch.y, 0.0F));
  const auto store = [&](std::size_t at, auto two) HWY_ATTR {
    hn::StoreU(hn::BitCast(ints, two), ints, reinterpret_cast<std::int32_t*>(words + at));
  };
  if constexpr (Upright) {
    const auto looks = zip(color, pose);
    for (std::size_t half = 0; half < 2; ++half) {
      store(half * 8, hn::InterleaveLower(places[half], looks[half]));
      store(half * 8 + 4, hn::InterleaveUpper(pairs, places[half], looks[half]));
    }
  } else {
    const auto turns =
        (real(batch.common_angle) + (batch.angle.empty() ? real(0) : load(batch.angle, 0.0F))) *
        real(1.0F / 360);
    const auto finite = hn::IsFinite(turns);
    // The sum keeps 16 bits of the fraction, as its lowest.
    pose = pose | hn::ShiftLeft<16>(hn::BitCast(ints, turns - hn::Floor(turns) + real(128)));
    const auto across = batch.scale_x.empty() ? real(1) : load(batch.scale_x, 0.0F);
    const auto down = batch.scale_y.empty() ? across : load(batch.scale_y, 0.0F);
    const auto looks = zip(color, pose);
    const auto scales = zip(hn::IfThenElseZero(finite, across * real(batch.common_scale.x)),
                            down * real(batch.common_scale.y));
    for (std::size_t half = 0; half < 2; ++half) {
      store(half * 12, hn::InterleaveLower(places[half], looks[half]));
      store(half * 12 + 4, hn::OddEven(places[half], scales[half]));
      store(half * 12 + 8, hn::InterleaveUpper(pairs, looks[half], scales[half]));
    }
  }
}

template <bool Upright>
HWY_NOINLINE void pack_all(const ParticleBatch& batch, std::size_t first, std::size_t count,
                           std::uint32_t* HWY_RESTRICT words) {
  for (; count >= lanes;
       count -= lanes, first += lanes, words += lanes * (Upright ? upright_words : free_words))
    pack_four<Upright, true>(batch, first, lanes, words);
  if (count > 0) pack_four<Upright, false>(batch, first, count, words);
}

void pack_batch(const ParticleBatch& batch, std::size_t first, std::size_t count, std::uint32_t* words) {
  (is_upright(batch) ? pack_all<true> : pack_all<false>)(batch, first, count, words);
}

}  // namespace kagari::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::gl {

HWY_EXPORT(pack_batch);

void pack(const ParticleBatch& batch, std::size_t first, std::size_t count, std::uint32_t* words) {
  HWY_DYNAMIC_DISPATCH(pack_batch)(batch, first, count, words);
}

}  // namespace kagari::gl
#endif
