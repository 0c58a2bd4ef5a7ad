// The functions of shaders, from operations that round alike on every processor. Errors are near 1e-7.
#if defined(KAGARI_RENDER_CPU_FUNCTIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_FUNCTIONS_INL
#undef KAGARI_RENDER_CPU_FUNCTIONS_INL
#else
#define KAGARI_RENDER_CPU_FUNCTIONS_INL
#endif

#include <limits>
#include <numbers>

#include "render/cpu/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE::shader {

using Reals = hn::Vec<decltype(df)>;
using Wholes = hn::Vec<decltype(di)>;

inline constexpr float pi = std::numbers::pi_v<float>;

HWY_INLINE Reals real(float value) { return hn::Set(df, value); }
HWY_INLINE Wholes whole(int value) { return hn::Set(di, value); }

/// These two give `b` if either is NaN, which Highway's own leave to the processor.
HWY_INLINE Reals lesser(Reals a, Reals b) {
  return HWY_ARCH_X86 != 0 ? hn::Min(a, b) : hn::IfThenElse(hn::Lt(a, b), a, b);
}
HWY_INLINE Reals greater(Reals a, Reals b) {
  return HWY_ARCH_X86 != 0 ? hn::Max(a, b) : hn::IfThenElse(hn::Gt(a, b), a, b);
}
/// NaN gives `least`.
HWY_INLINE Reals clamped(Reals x, float least, float most) {
  return lesser(greater(x, real(least)), real(most));
}
/// Targets differ over the sign of a zero, which the sum removes.
HWY_INLINE Reals floored(Reals x) { return hn::Add(hn::Floor(x), real(0)); }

/// For x from `Least` to 2^23 more. The sum keeps no fraction, so its low bits are the answer.
template <int Least = -(1 << 22)>
HWY_INLINE Wholes nearest(Reals x) {
  const Reals shift = real(0x1p23F - Least);
  return hn::Sub(hn::BitCast(di, hn::Add(x, shift)), hn::BitCast(di, shift));
}

/// The coefficients start with the constant.
template <typename... Rest>
HWY_INLINE Reals polynomial(Reals x, float first, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return real(first);
  } else {
    return hn::Add(hn::Mul(polynomial(x, rest...), x), real(first));
  }
}

/// 0 for a power below -126, as on a GPU.
HWY_INLINE Reals exp2(Reals x) {
  const Reals power = clamped(x, -127, 128);
  const Wholes octave = nearest(power);
  const Reals rest = hn::Mul(hn::Sub(power, hn::ConvertTo(df, octave)), real(std::numbers::ln2_v<float>));
  const Reals series = polynomial(rest, 1.0F, 1.0F, 1.0F / 2, 1.0F / 6, 1.0F / 24, 1.0F / 120, 1.0F / 720);
  return hn::Mul(series, hn::BitCast(df, hn::ShiftLeft<23>(hn::Add(octave, whole(127)))));
}

/// For x of 0 or more.
HWY_INLINE Reals log2(Reals x) {
  const Wholes bits = hn::BitCast(di, x);
  const Wholes octave =
      hn::ShiftRight<23>(hn::Sub(bits, hn::BitCast(di, real(std::numbers::sqrt2_v<float> / 2))));
  const Reals near_one = hn::BitCast(df, hn::Sub(bits, hn::ShiftLeft<23>(octave)));
  const Reals ratio = hn::Div(hn::Sub(near_one, real(1)), hn::Add(near_one, real(1)));
  constexpr float k = 2 * std::numbers::log2e_v<float>;
  const Reals series = hn::Mul(ratio, polynomial(hn::Mul(ratio, ratio), k, k / 3, k / 5, k / 7, k / 9));
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const Reals result =
      hn::IfThenElse(hn::Lt(x, real(infinity)), hn::Add(hn::ConvertTo(df, octave), series), x);
  return hn::IfThenElse(hn::Lt(x, real(std::numeric_limits<float>::min())), real(-infinity), result);
}

/// The sine of x plus `lead` half turns, which is 0 or 0.5.
HWY_INLINE Reals sine(Reals x, float lead) {
  const Wholes half_turns =
      nearest(clamped(hn::Add(hn::Mul(x, real(1 / pi)), real(lead)), -0x1p21F, 0x1p21F));
  const Reals count = hn::Sub(hn::ConvertTo(df, half_turns), real(lead));
  // Pi in parts, of which the first two are short enough to multiply exactly.
  constexpr float coarse = 201.0F / 64;
  constexpr float fine = 127.0F / 131072;
  constexpr auto finest = static_cast<float>(std::numbers::pi - coarse - fine);
  Reals rest = x;
  for (const float part : {coarse, fine, finest}) rest = hn::Sub(rest, hn::Mul(count, real(part)));
  rest = clamped(rest, -1.6F, 1.6F);
  const Reals series = polynomial(hn::Mul(rest, rest), 1.0F, -1.0F / 6, 1.0F / 120, -1.0F / 5040,
                                  1.0F / 362880, -1.0F / 39916800);
  return hn::Xor(clamped(hn::Mul(rest, series), -1, 1), hn::BitCast(df, hn::ShiftLeft<31>(half_turns)));
}

/// 0 at the origin.
HWY_INLINE Reals arc_tangent(Reals y, Reals x) {
  const Reals small = lesser(hn::Abs(x), hn::Abs(y));
  const Reals large = greater(hn::Abs(x), hn::Abs(y));
  // Turning back by an eighth leaves a slope small enough for the series.
  const auto turned = hn::Gt(small, hn::Mul(large, real(std::numbers::sqrt2_v<float> - 1)));
  const Reals slope = hn::Div(hn::IfThenElse(turned, hn::Sub(small, large), small),
                              hn::IfThenElse(turned, hn::Add(small, large), large));
  const Reals series = polynomial(hn::Mul(slope, slope), 1.0F, -1.0F / 3, 1.0F / 5, -1.0F / 7, 1.0F / 9,
                                  -1.0F / 11, 1.0F / 13, -1.0F / 15);
  Reals angle = greater(hn::Add(hn::Mul(slope, series), hn::IfThenElseZero(turned, real(pi / 4))), real(0));
  angle = hn::IfThenElse(hn::Gt(hn::Abs(y), hn::Abs(x)), hn::Sub(real(pi / 2), angle), angle);
  angle = hn::IfThenElse(hn::Lt(x, real(0)), hn::Sub(real(pi), angle), angle);
  return hn::IfThenElse(hn::Lt(y, real(0)), hn::Neg(angle), angle);
}

}  // namespace kagari::cpu::HWY_NAMESPACE::shader
HWY_AFTER_NAMESPACE();

#endif
