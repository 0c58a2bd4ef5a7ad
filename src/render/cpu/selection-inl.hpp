// Each band picks its own particles out of a batch with one cheap test, so that all the dearer work on a
// particle is done once, however many threads there are.
#if defined(KAGARI_RENDER_CPU_SELECTION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_SELECTION_INL
#undef KAGARI_RENDER_CPU_SELECTION_INL
#else
#define KAGARI_RENDER_CPU_SELECTION_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>

#include "core/simd-inl.hpp"
#include "render/cpu/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {

namespace ops = kagari::simd::HWY_NAMESPACE;

/// No more than 8 lanes, since a small particle fills no more.
namespace narrow {
inline constexpr hn::CappedTag<float, 8> floats;
inline constexpr hn::RebindToSigned<decltype(floats)> ints;
inline constexpr hn::RebindToUnsigned<decltype(floats)> words;
inline constexpr hn::Repartition<std::int16_t, decltype(floats)> shorts;
inline constexpr hn::Repartition<std::uint16_t, decltype(floats)> halves;
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));
inline constexpr int lane_bits = std::countr_zero(unsigned{lanes});

using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Shorts = hn::Vec<decltype(shorts)>;

HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Ints all(int value) { return hn::Set(ints, value); }

/// Toward 0. Highway's own also mends what is out of range, at five times the cost.
HWY_INLINE Ints truncated(Floats in_range) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  return {_mm256_cvttps_epi32(in_range.raw)};
#else
  return hn::ConvertTo(ints, in_range);
#endif
}

/// Where particles' pivots lie on the destination.
HWY_INLINE Floats pivot_along(const ParticleBatch& batch, Floats position, float Vec2::*axis) {
  Floats corner = position - all(batch.anchor.*axis);
  if (batch.snap) corner = hn::Trunc(corner);
  return (corner + all(batch.pivot.*axis)) * all(batch.zoom) + all(batch.offset.*axis);
}
}  // namespace narrow

/// Some of a batch's particles, in order. A field that the batch lacks is left alone.
struct Selection {
  static constexpr int capacity = 512;
  template <typename T>
  using Field = std::array<T, capacity + lanes>;

  alignas(64) Field<float> x;
  Field<float> y;
  Field<float> angle;
  Field<float> scale_x;
  Field<float> scale_y;
  Field<std::int32_t> tint;  ///< Of the material, the colour and the alpha together.
  Field<std::int32_t> frame;
  Field<std::int32_t> index;  ///< From the first that was looked at.
  int count;
};

class Selector {
 public:
  /// An unscaled particle draws nothing further than `reach` from its pivot, along either axis. Rounding may
  /// add `margin` pixels of the destination.
  HWY_INLINE Selector(const Band& band, const ParticleBatch& batch, Color tint, float reach, float margin)
      : batch_(batch), tint_(tint) {
    const float zoom = std::abs(batch.zoom);
    const Vec2 half{static_cast<float>(band.width) / 2, static_cast<float>(band.bottom - band.top) / 2};
    const Vec2 middle = half + Vec2{0, static_cast<float>(band.top)};
    middle_ = (middle - batch.offset) / batch.zoom + batch.anchor - batch.pivot;
    // Snapping moves a particle by up to a pixel, and far from the origin so does rounding.
    const float slack = (batch.snap ? 1.0F : 0) + (std::abs(middle_.x) + std::abs(middle_.y)) * 0x1p-20F;
    half_ = (half + Vec2{margin, margin}) / zoom + Vec2{slack, slack};
    reach_ = reach * std::max(std::abs(batch.common_scale.x), std::abs(batch.common_scale.y));
  }

  /// Takes those that may touch the band from the next `Selection::capacity` particles.
  HWY_INLINE void select(std::size_t first, Selection& out, bool indexed = false) const {
    const int count = static_cast<int>(std::min<std::size_t>(Selection::capacity, batch_.x.size() - first));
    Hits hits;
    if (batch_.x.size() < narrow::lanes) {
      find<true>(first, count, hits);
      return take<true>(first, hits, out, indexed);
    }
    find<false>(first, count, hits);
    take<false>(first, hits, out, indexed);
  }

 private:
  /// The vectors that hold any, each as its place from the first and then a bit for each lane.
  struct Hits {
    std::array<std::int32_t, Selection::capacity / narrow::lanes + 1> vectors;
    int count = 0;
  };

  // The batch's columns have no slack, so a batch that is shorter than a vector is copied.
  template <bool Short, typename T>
  HWY_INLINE static auto load_column(std::span<const T> column, std::size_t first) {
    const hn::Rebind<T, decltype(narrow::floats)> tag;
    if constexpr (!Short) return hn::LoadU(tag, column.data() + first);
    std::array<T, narrow::lanes> rest{};
    std::copy(column.begin() + static_cast<std::ptrdiff_t>(first), column.end(), rest.begin());
    return hn::LoadU(tag, rest.data());
  }

  template <bool Short>
  HWY_INLINE void find(std::size_t first, int count, Hits& hits) const {
    using narrow::all;
    const Selector self = *this;  // A copy, which the stores below cannot change.
    int found = 0;
    const auto test = [&, x = batch_.x, y = batch_.y, scale_x = batch_.scale_x, scale_y = batch_.scale_y](
                          int i, unsigned wanted) HWY_ATTR {
      narrow::Floats scale = scale_x.empty() ? all(1.0F) : hn::Abs(load_column<Short>(scale_x, first + i));
      if (!scale_y.empty()) scale = hn::Max(scale, hn::Abs(load_column<Short>(scale_y, first + i)));
      const narrow::Floats reach = scale * all(self.reach_);
      const auto across =
          hn::Abs(load_column<Short>(x, first + i) - all(self.middle_.x)) < reach + all(self.half_.x);
      const auto down =
          hn::Abs(load_column<Short>(y, first + i) - all(self.middle_.y)) < reach + all(self.half_.y);
      const unsigned bits = ops::mask_bits(narrow::floats, hn::And(across, down)) & wanted;
      hits.vectors[found] = i * 256 + static_cast<int>(bits);
      found += bits != 0 ? 1 : 0;
    };
    const int rest = count % narrow::lanes;
    // The next selection comes from memory while this one is drawn.
    const std::size_t ahead = first + std::min<std::size_t>(count, batch_.x.size() - first - count);
    const float* const next_x = &batch_.x[ahead];
    const float* const next_y = &batch_.y[ahead];
    for (int i = 0; i < count - rest; i += narrow::lanes) {
      hwy::Prefetch(next_x + i);
      hwy::Prefetch(next_y + i);
      test(i, ~0U);
    }
    // The last vector overlaps the one before.
    if (rest > 0)
      Short ? test(0, (1U << rest) - 1) : test(count - narrow::lanes, ~0U << (narrow::lanes - rest));
    hits.count = found;
  }

  // x * y / 255, rounded as `multiplied` does.
  HWY_INLINE static narrow::Ints product(narrow::Ints x, narrow::Ints y) {
    const auto sum =
        hn::BitCast(narrow::halves, x) * hn::BitCast(narrow::halves, y) + hn::Set(narrow::halves, 128);
    return hn::BitCast(narrow::ints, hn::MulHigh(sum, hn::Set(narrow::halves, 257)));
  }

  HWY_INLINE static narrow::Ints tinted(narrow::Ints a, narrow::Ints b) {
    const narrow::Ints even = narrow::all(0x00FF00FF);
    return product(a & even, b & even) |
           hn::ShiftLeft<8>(product(hn::ShiftRight<8>(a) & even, hn::ShiftRight<8>(b) & even));
  }

  template <bool Short>
  HWY_INLINE narrow::Ints tints(std::size_t at) const {
    narrow::Ints tint = narrow::all(static_cast<int>(tint_.argb));
    if (!batch_.color.empty()) {
      const auto color = hn::BitCast(
          narrow::ints, load_column<Short>(std::span(&batch_.color[0].argb, batch_.color.size()), at));
      tint = tint_ == colors::white ? color : tinted(tint, color);
    }
    if (batch_.alpha.empty()) return tint;
    const narrow::Ints alpha = hn::PromoteTo(narrow::ints, load_column<Short>(batch_.alpha, at));
    return (tint & narrow::all(0xFFFFFF)) |
           hn::ShiftLeft<24>(product(hn::ShiftRight<24>(tint) & narrow::all(255), alpha));
  }

  template <bool Short>
  HWY_INLINE void take(std::size_t first, const Hits& hits, Selection& out, bool indexed) const {
    const auto copy = [&](auto& field, const auto& value_at) HWY_ATTR {
      auto* next = field.data();
      for (const std::int32_t hit : std::span(hits.vectors).first(hits.count)) {
        const auto values = ops::compressed(value_at(hit >> 8), hit & 255U);
        hn::StoreU(values, hn::DFromV<decltype(values)>(), next);
        next += hwy::PopCount(hit & 255U);
      }
      out.count = static_cast<int>(next - field.data());
    };
    const auto copy_column = [&](Selection::Field<float>& field, std::span<const float> column) HWY_ATTR {
      if (!column.empty()) copy(field, [=](int i) HWY_ATTR { return load_column<Short>(column, first + i); });
    };
    copy_column(out.x, batch_.x);
    copy_column(out.y, batch_.y);
    copy_column(out.angle, batch_.angle);
    copy_column(out.scale_x, batch_.scale_x);
    copy_column(out.scale_y, batch_.scale_y);
    if (batch_.color.empty() && batch_.alpha.empty()) {
      for (int i = 0, count = out.count; i < count; i += narrow::lanes)
        hn::Store(narrow::all(static_cast<int>(tint_.argb)), narrow::ints, &out.tint[i]);
    } else {
      copy(out.tint, [&](int i) HWY_ATTR { return tints<Short>(first + i); });
    }
    if (!batch_.frame.empty()) {
      const narrow::Ints last = narrow::all(batch_.sheet_columns * batch_.sheet_rows - 1);
      copy(out.frame, [&](int i) HWY_ATTR {
        return hn::Min(hn::PromoteTo(narrow::ints, load_column<Short>(batch_.frame, first + i)), last);
      });
    }
    if (indexed) copy(out.index, [](int i) HWY_ATTR { return hn::Iota(narrow::ints, 0) + narrow::all(i); });
  }

  const ParticleBatch& batch_;
  Color tint_;
  Vec2 middle_;  ///< These two are the band, in the batch's own pixels.
  Vec2 half_;
  float reach_ = 0;
};

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
