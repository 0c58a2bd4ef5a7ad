// Filters a folded QuadTexture out of registers, two rows of one particle's pixels at a time.
#if defined(KAGARI_RENDER_CPU_FOLDED_SAMPLER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_FOLDED_SAMPLER_INL
#undef KAGARI_RENDER_CPU_FOLDED_SAMPLER_INL
#else
#define KAGARI_RENDER_CPU_FOLDED_SAMPLER_INL
#endif

#include "render/cpu/narrow_blend-inl.hpp"
#include "render/cpu/quad_texture.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE::narrow {

class FoldedSampler {
 public:
  /// As QuadSampler's.
  struct Constants {
    HWY_INLINE Constants() {}  // An implicit one would not be compiled for this target.

    Shorts last_column = hn::Set(shorts, -0x0400);
    Shorts last_row = hn::Set(shorts, -0x1000);
    Shorts column_pair = hn::Set(shorts, -0x7E80);
    Shorts row_bits = hn::Set(shorts, 0x0C0C);
    Shorts low_byte = hn::Set(shorts, 0x00FF);
    Shorts fraction = hn::Set(shorts, 0x7FFF);
  };

  /// `alpha` is from `alpha_factors`.
  HWY_INLINE FoldedSampler(const Constants& constants, const Fold& fold, std::int32_t alpha)
      : constants_(constants),
        texels_(hn::BitCast(ints, hn::LoadDup128(words, fold.texels.data()))),
        changes_(hn::BitCast(ints, hn::LoadDup128(words, fold.changes.data()))),
        flat_u_(as_shorts(all(fold.flat_u))),
        flat_v_(as_shorts(all(fold.flat_v))),
        alpha_(all(alpha)) {}

  /// Each row's alphas. Positions are in 65536ths of a texel, from the middle.
  HWY_INLINE std::array<Shorts, 2> operator()(Ints u, Ints v, Ints next_u, Ints next_v) const {
    // These stop at the last cell, whose far side is clear, and leave two bits for the cell.
    const Ints across = folded(hn::ReorderDemote2To(shorts, hn::ShiftRight<8>(u), hn::ShiftRight<8>(next_u)),
                               flat_u_, constants_.last_column);
    const Ints down = folded(hn::ReorderDemote2To(shorts, hn::ShiftRight<6>(v), hn::ShiftRight<6>(next_v)),
                             flat_v_, constants_.last_row);
    // The texel after the last column gets the top bit, which picks none.
    const hn::Repartition<std::uint8_t, decltype(ints)> bytes;
    const auto columns =
        hn::BitCast(bytes, shuffled<0x03030101>(across)) + hn::BitCast(bytes, constants_.column_pair);
    const Ints places =
        as_indices(hn::BitCast(ints, columns) ^ (shuffled<0x03030101>(down) & as_ints(constants_.row_bits)));
    const Shorts weights = as_shorts(shuffled<0x02020000>(across)) ^ constants_.low_byte;
    const auto mixed = [&](Ints table) HWY_ATTR {
      return ops::byte_dot(weights, as_shorts(hn::TableLookupBytesOr0(table, places)));
    };
    const Shorts level =
        mixed(texels_) +
        hn::MulFixedPoint15(mixed(changes_), hn::ShiftLeft<5>(as_shorts(down)) & constants_.fraction);
    const Shorts alpha = high_product(as_ints(level + level), alpha_);
    return {hn::InterleaveLower(shorts, alpha, alpha), hn::InterleaveUpper(shorts, alpha, alpha)};
  }

 private:
  /// x86 ignores the three bits below the top of each byte. Other processors would pick none.
  HWY_INLINE static Ints as_indices(Ints bytes) {
#if HWY_ARCH_X86
    return bytes;
#else
    return hn::AndNot(all(0x70707070), bytes);
#endif
  }

  HWY_INLINE static Ints folded(Shorts position, Shorts flat, Shorts last) {
    const auto beyond = hn::SaturatedSub(hn::BitCast(halves, hn::Abs(position)), hn::BitCast(halves, flat));
    return hn::BitCast(ints, hn::SaturatedAdd(beyond, hn::BitCast(halves, last)));
  }

  const Constants& constants_;
  Ints texels_;
  Ints changes_;
  Shorts flat_u_;
  Shorts flat_v_;
  Ints alpha_;
};

}  // namespace kagari::cpu::HWY_NAMESPACE::narrow
HWY_AFTER_NAMESPACE();

#endif
