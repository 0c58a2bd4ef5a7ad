// Blending for particles, a vector of one particle's pixels at a time.
#if defined(KAGARI_RENDER_CPU_NARROW_BLEND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_NARROW_BLEND_INL
#undef KAGARI_RENDER_CPU_NARROW_BLEND_INL
#else
#define KAGARI_RENDER_CPU_NARROW_BLEND_INL
#endif

#include "render/cpu/selection-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE::narrow {

HWY_INLINE Shorts as_shorts(Ints value) { return hn::BitCast(shorts, value); }
HWY_INLINE Ints as_ints(Shorts value) { return hn::BitCast(ints, value); }

/// Rearranges the bytes of each lane as `Pattern` says: its lowest byte names the new lowest, and 0x80 is
/// none.
template <std::uint32_t Pattern>
HWY_INLINE Ints shuffled(Ints value) {
  alignas(16) static constexpr std::array<std::uint32_t, 4> bytes{
      Pattern, Pattern + 0x04040404U, Pattern + 0x08080808U, Pattern + 0x0C0C0C0CU};
  return hn::TableLookupBytesOr0(value, hn::BitCast(ints, hn::LoadDup128(words, bytes.data())));
}

HWY_INLINE Shorts high_product(Ints a, Ints b) {
  return hn::BitCast(shorts, hn::MulHigh(hn::BitCast(halves, a), hn::BitCast(halves, b)));
}

/// As cpu::Fragment, in fewer lanes.
struct Fragment {
  Shorts blue_red;
  Shorts green_alpha;
  Shorts alpha;
};

/// The blends that skip clear pixels. Adding is quicker where the destination's alpha cannot grow.
enum class Mix : std::uint8_t { over, add, add_to_opaque };

/// Calls `use` with the Mix as a constant.
template <typename Use>
HWY_INLINE auto with_mix(const Band& band, Blend blend, const Use& use) {
  if (blend != blends::add) return use(std::integral_constant<Mix, Mix::over>());
  if (band.opaque) return use(std::integral_constant<Mix, Mix::add_to_opaque>());
  return use(std::integral_constant<Mix, Mix::add>());
}

/// As BlendOver and BlendAdd.
template <Mix How>
HWY_INLINE void blend(const Fragment& source, Color* pixels) {
  auto* const place = reinterpret_cast<std::int32_t*>(pixels);
  const Ints old = hn::LoadU(ints, place);
  Shorts blue_red = source.blue_red;
  Shorts green_alpha = source.green_alpha;
  if constexpr (How == Mix::over) {
    blue_red = blue_red - as_shorts(shuffled<0x80028000>(old));
    green_alpha = green_alpha - as_shorts(shuffled<0x80038001>(old));
  } else if constexpr (How == Mix::add) {
    green_alpha = green_alpha - as_shorts(shuffled<0x80038080>(old));
  }
  const Shorts change = hn::MulFixedPoint15(blue_red, source.alpha) +
                        hn::ShiftLeft<8>(hn::MulFixedPoint15(green_alpha, source.alpha));
  const hn::Repartition<std::uint8_t, decltype(ints)> bytes;
  hn::StoreU(How == Mix::over
                 ? as_ints(as_shorts(old) + change)
                 : hn::BitCast(ints, hn::SaturatedAdd(hn::BitCast(bytes, old), hn::BitCast(bytes, change))),
             ints, place);
}

}  // namespace kagari::cpu::HWY_NAMESPACE::narrow
HWY_AFTER_NAMESPACE();

#endif
