// SIMD operations that several modules need, with the same bits on every target. The guard toggles, since
// Highway includes this once for each.
#if defined(KAGARI_CORE_SIMD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_CORE_SIMD_INL
#undef KAGARI_CORE_SIMD_INL
#else
#define KAGARI_CORE_SIMD_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>
#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace kagari::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Exact at right angles.
template <typename Floats>
HWY_INLINE void sin_cos(Floats degrees, Floats& sine, Floats& cosine) {
  const hn::DFromV<Floats> floats;
  const hn::RebindToSigned<decltype(floats)> ints;
  const auto all = [&](float value) HWY_ATTR { return hn::Set(floats, value); };
  const Floats quarters = hn::Floor(degrees * all(1.0F / 90) + all(0.5F));
  const Floats a = (degrees - quarters * all(90)) * all(std::numbers::pi_v<float> / 180);
  const Floats aa = a * a;
  const Floats sin = a + a * aa * (all(-1.0F / 6) + aa * (all(1.0F / 120) + aa * all(-1.0F / 5082)));
  const Floats cos =
      all(1) + aa * (all(-0.5F) + aa * (all(1.0F / 24) + aa * (all(-1.0F / 720) + aa * all(1.0F / 40600))));
  const auto quarter = hn::ConvertTo(ints, quarters);
  const auto is_odd = hn::RebindMask(floats, hn::TestBit(quarter, hn::Set(ints, 1)));
  const auto half_turn = hn::BitCast(floats, hn::ShiftLeft<30>(quarter & hn::Set(ints, 2)));
  sine = hn::Xor(hn::IfThenElse(is_odd, cos, sin), half_turn);
  cosine = hn::Xor(hn::IfThenElse(is_odd, hn::Neg(sin), cos), half_turn);
}

/// Bit i is set for lane i.
template <typename Tag>
HWY_INLINE unsigned mask_bits(Tag tag, hn::Mask<Tag> mask) {
  std::uint8_t bytes[8] = {};  // NOLINT(*-avoid-c-arrays)
  hn::StoreMaskBits(tag, mask, bytes);
  return bytes[0] | static_cast<unsigned>(bytes[1]) << 8U;
}

inline constexpr auto set_bit_places = [] {
  std::array<std::array<std::int32_t, 8>, 256> places{};
  for (unsigned bits = 0; bits < 256; ++bits) {
    for (int lane = 0, count = 0; lane < 8; ++lane) {
      if ((bits >> lane & 1U) != 0) places[bits][count++] = lane;
    }
  }
  return places;
}();

/// Moves the lanes whose bits are set to the front, for up to 8 lanes of 32 bits. Highway 1.0's Compress
/// copies its table at every call on AVX2.
template <typename Vector>
HWY_INLINE Vector compressed(Vector values, unsigned bits) {
  return hn::TableLookupLanes(values, hn::SetTableIndices(hn::DFromV<Vector>(), set_bit_places[bits].data()));
}

/// Each 16-bit lane becomes the sum of its two unsigned bytes of `a` times its two signed bytes of `b`, which
/// must fit.
template <typename Shorts>
HWY_INLINE Shorts byte_dot(Shorts a, Shorts b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
  if constexpr (sizeof(Shorts) == 16) {
    return {_mm_maddubs_epi16(a.raw, b.raw)};
  } else {
    return {_mm256_maddubs_epi16(a.raw, b.raw)};
  }
#else
  const Shorts low_byte = hn::Set(hn::DFromV<Shorts>(), 255);
  return (a & low_byte) * hn::ShiftRight<8>(hn::ShiftLeft<8>(b)) +
         (hn::ShiftRight<8>(a) & low_byte) * hn::ShiftRight<8>(b);
#endif
}

/// Each 32-bit lane becomes the sum of its two signed halves of `a` times those of `b`.
template <typename Ints>
HWY_INLINE Ints short_dot(Ints a, Ints b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
  if constexpr (sizeof(Ints) == 16) {
    return {_mm_madd_epi16(a.raw, b.raw)};
  } else {
    return {_mm256_madd_epi16(a.raw, b.raw)};
  }
#else
  return hn::ShiftRight<16>(hn::ShiftLeft<16>(a)) * hn::ShiftRight<16>(hn::ShiftLeft<16>(b)) +
         hn::ShiftRight<16>(a) * hn::ShiftRight<16>(b);
#endif
}

}  // namespace kagari::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
