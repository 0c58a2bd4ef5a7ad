// Finds and filters the texels under a Shape's pixels, compiled once for each SIMD target.
#if defined(KAGARI_RENDER_CPU_TEXELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_TEXELS_INL
#undef KAGARI_RENDER_CPU_TEXELS_INL
#else
#define KAGARI_RENDER_CPU_TEXELS_INL
#endif

#include "render/cpu/shape.hpp"
#include "render/cpu/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {

using Floats = hn::Vec<decltype(df)>;

// Adding this to a float from 0 to 2^23 rounds it, and leaves the whole number in its low bits.
inline constexpr float rounder = 0x1p23F;
inline constexpr std::uint32_t rounder_bits = 0x4B000000;

HWY_INLINE Floats all(float value) { return hn::Set(df, value); }
HWY_INLINE Floats all(int value) { return all(static_cast<float>(value)); }

// A Plane, scaled, shifted, and read as whole numbers from 0 to `most`, with `rounder_bits` above them.
class Ramp {
 public:
  HWY_INLINE Ramp(const Plane& plane, float scale, float shift, int most)
      : start_(plane.start * scale + shift),
        per_row_(plane.per_row * scale),
        per_column_(all(plane.per_column * scale)),
        most_(all(rounder + static_cast<float>(most))),
        row_start_(most_) {}

  HWY_INLINE void go_to(Floats rows) {
    row_start_ = hn::Add(hn::Add(all(start_), hn::Mul(rows, all(per_row_))), all(rounder));
  }
  [[nodiscard]] HWY_INLINE Pixels at(Floats columns) const {
    const Floats value = hn::Add(row_start_, hn::Mul(columns, per_column_));
    return hn::BitCast(d32, hn::Min(hn::Max(value, all(rounder)), most_));
  }

 private:
  float start_;
  float per_row_;
  Floats per_column_;
  Floats most_;
  Floats row_start_;
};

// Where a tile's pixels fall on the texture.
struct Spots {
  Spots() {}  // On Arm, GCC would compile a defaulted one for the wrong target, and fail.

  alignas(64) std::array<std::uint32_t, lanes> offsets;
  Halves across;
  Halves down;
};

HWY_INLINE Channels mix(const Channels& from, const Channels& to, Halves share) {
  return {lerp(from.blue_red, to.blue_red, share), lerp(from.green_alpha, to.green_alpha, share)};
}

// Filters the texels of a Pixmap. Plain loads of two neighbours at once are quicker than gather instructions.
struct RowReader {
  const Color* upper;
  const Color* lower;

  HWY_INLINE Channels operator()(const Spots& spots) const {
    return mix(along(upper, spots), along(lower, spots), spots.down);
  }

  HWY_INLINE static Channels along(const Color* row, const Spots& spots) {
    const auto start = [&](int lane) { return row + spots.offsets[lane]; };
    const Pixels first = load_runs<2>(d32, start);
    const Pixels second = load_runs<2, lanes / 2>(d32, start);
    return mix(split(hn::ConcatEven(d32, second, first)), split(hn::ConcatOdd(d32, second, first)),
               spots.across);
  }
};

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
