// Integer blending, compiled once for each SIMD target. A pixel is split into two pairs of 16-bit channels,
// and factors are in Q15, where 32767 stands for one.
#if defined(KAGARI_RENDER_CPU_BLEND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_BLEND_INL
#undef KAGARI_RENDER_CPU_BLEND_INL
#else
#define KAGARI_RENDER_CPU_BLEND_INL
#endif

#include "core/highway.hpp"

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "render/cpu/raster.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PixelTag = hn::CappedTag<std::uint32_t, Pixmap::row_slack>;
using Pixels = hn::Vec<PixelTag>;
using Halves = hn::Vec<hn::Repartition<std::int16_t, PixelTag>>;
inline constexpr PixelTag d32;
inline constexpr hn::Repartition<std::int16_t, PixelTag> d16;
inline constexpr hn::Repartition<std::uint16_t, PixelTag> du16;
inline constexpr hn::Repartition<std::uint8_t, PixelTag> d8;
inline constexpr hn::Rebind<std::int32_t, PixelTag> di;
inline constexpr hn::Rebind<float, PixelTag> df;
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(d32));

HWY_INLINE Pixels load(const Color* pixels) { return hn::LoadU(d32, &pixels->argb); }
HWY_INLINE void store(Pixels value, Color* pixels) { hn::StoreU(value, d32, &pixels->argb); }
HWY_INLINE Halves pairs_of(std::uint32_t bits) { return hn::BitCast(d16, hn::Set(d32, bits)); }

struct Channels {
  Halves blue_red;
  Halves green_alpha;
};

HWY_INLINE Channels split(Pixels pixels) {
  return {hn::And(hn::BitCast(d16, pixels), pairs_of(0x00FF00FF)),
          hn::BitCast(d16, hn::ShiftRight<8>(hn::BitCast(du16, pixels)))};
}

HWY_INLINE Pixels join(const Channels& channels) {
  return hn::BitCast(d32, hn::Add(channels.blue_red, hn::ShiftLeft<8>(channels.green_alpha)));
}

/// Byte `Low` of each pixel times 257 in its low half, and byte `High` likewise in its high half.
template <std::uint32_t Low, std::uint32_t High, typename Vector>
HWY_INLINE auto widened(Vector pixels) {
  constexpr std::uint32_t first = Low * 0x0101U + High * 0x01010000U;
  alignas(16) static constexpr std::array<std::uint32_t, 4> bytes{first, first + 0x04040404U,
                                                                  first + 0x08080808U, first + 0x0C0C0C0CU};
  return hn::BitCast(du16, hn::TableLookupBytes(hn::BitCast(d32, pixels), hn::LoadDup128(d32, bytes.data())));
}

template <std::uint32_t Low, std::uint32_t High, typename Vector>
HWY_INLINE Halves factors(Vector pixels) {
  return hn::BitCast(d16, hn::ShiftRight<1>(widened<Low, High>(pixels)));
}

HWY_INLINE Halves scaled(Halves value, Halves factor) { return hn::MulFixedPoint15(value, factor); }
HWY_INLINE Halves lerp(Halves from, Halves to, Halves factor) {
  return hn::Add(from, scaled(hn::Sub(to, from), factor));
}

/// What is blended in: a colour whose alpha channel is 255, and its real alpha as a factor.
struct Fragment {
  Channels color;
  Halves alpha;
};

/// A tint that only changes alpha.
struct Fade {
  Halves alpha;

  HWY_INLINE explicit Fade(Pixels tint, const Material& /*material*/ = {}) : alpha(factors<3, 3>(tint)) {}

  HWY_INLINE Fragment operator()(const Channels& texels) const {
    return {{texels.blue_red, hn::Or(texels.green_alpha, pairs_of(0x00FF0000))},
            hn::BitCast(d16, hn::MulHigh(widened<2, 2>(texels.green_alpha), hn::BitCast(du16, alpha)))};
  }
};

struct Tint {
  Fade fade;
  Channels factor;
  Channels base;

  /// `tint` stands in for the material's own.
  HWY_INLINE explicit Tint(Pixels tint, const Material& material = {})
      : fade(tint),
        factor{factors<0, 2>(tint), hn::And(factors<1, 3>(tint), pairs_of(0xFFFF))},
        base(split(hn::Or(material.silhouette ? tint : hn::Set(d32, material.lift.argb),
                          hn::Set(d32, 0xFF000000)))) {
    if (material.silhouette) factor = {hn::Zero(d16), hn::Zero(d16)};
  }

  HWY_INLINE Fragment operator()(const Channels& texels) const {
    return {{hn::Add(scaled(texels.blue_red, factor.blue_red), base.blue_red),
             hn::Add(scaled(texels.green_alpha, factor.green_alpha), base.green_alpha)},
            fade(texels).alpha};
  }
};

struct BlendOver {
  HWY_INLINE Pixels operator()(const Fragment& source, Pixels destination) const {
    const Channels old = split(destination);
    // No channel leaves 0 to 255, so the signed changes can be added to the packed pixel.
    const Pixels change = join({scaled(hn::Sub(source.color.blue_red, old.blue_red), source.alpha),
                                scaled(hn::Sub(source.color.green_alpha, old.green_alpha), source.alpha)});
    return hn::BitCast(d32, hn::Add(hn::BitCast(d16, destination), hn::BitCast(d16, change)));
  }
};

struct BlendAdd {
  HWY_INLINE Pixels operator()(const Fragment& source, Pixels destination) const {
    const Halves old_alpha = hn::And(split(destination).green_alpha, pairs_of(0x00FF0000));
    const Pixels gain = join({scaled(source.color.blue_red, source.alpha),
                              scaled(hn::Sub(source.color.green_alpha, old_alpha), source.alpha)});
    return hn::BitCast(d32, hn::SaturatedAdd(hn::BitCast(d8, destination), hn::BitCast(d8, gain)));
  }
};

/// Any pair of factors.
struct BlendAny {
  Blend blend;

  HWY_INLINE Pixels operator()(const Fragment& source, Pixels destination) const {
    const Channels old = split(destination);
    const Operands operands{source.alpha, factors<3, 3>(destination)};
    const Halves kept_alpha = blend == blends::none ? hn::Zero(d16) : old.green_alpha;
    return join({mix(source.color.blue_red, old.blue_red, operands),
                 hn::OddEven(lerp(kept_alpha, source.color.green_alpha, source.alpha),
                             mix(source.color.green_alpha, old.green_alpha, operands))});
  }

 private:
  struct Operands {
    Halves source_alpha;
    Halves destination_alpha;
  };

  [[nodiscard]] HWY_INLINE Halves mix(Halves source, Halves old, const Operands& alphas) const {
    return hn::Min(hn::Add(scaled(source, factor(blend.source, source, old, alphas)),
                           scaled(old, factor(blend.destination, source, old, alphas))),
                   hn::Set(d16, 255));
  }

  HWY_INLINE static Halves factor(BlendFactor which, Halves source, Halves old, const Operands& alphas) {
    // Each odd BlendFactor is one minus the even one before it.
    const auto code = static_cast<unsigned>(which);
    const auto plain = static_cast<BlendFactor>(code & ~1U);
    Halves value = hn::Zero(d16);
    if (plain == BlendFactor::source_color) value = factors<0, 2>(source);
    if (plain == BlendFactor::source_alpha) value = alphas.source_alpha;
    if (plain == BlendFactor::destination_alpha) value = alphas.destination_alpha;
    if (plain == BlendFactor::destination_color) value = factors<0, 2>(old);
    return hn::Xor(value, pairs_of((code & 1U) * 0x7FFF7FFFU));
  }
};

/// Calls `draw` with the quickest blender for `blend`.
template <typename Draw>
HWY_INLINE void with_blender(Blend blend, const Draw& draw) {
  if (blend == blends::alpha) return draw(BlendOver{});
  if (blend == blends::add) return draw(BlendAdd{});
  return draw(BlendAny{blend});
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
