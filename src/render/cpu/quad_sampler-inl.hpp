// Filters a QuadTexture, a vector of one particle's pixels at a time.
#if defined(KAGARI_RENDER_CPU_QUAD_SAMPLER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_QUAD_SAMPLER_INL
#undef KAGARI_RENDER_CPU_QUAD_SAMPLER_INL
#else
#define KAGARI_RENDER_CPU_QUAD_SAMPLER_INL
#endif

#include <cstring>
#include <limits>

#include "render/cpu/narrow_blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE::narrow {

/// A filtered channel is 254 times its value. These undo that, for a tint's colour and for its alpha in Q15.
HWY_INLINE Ints color_factors(Ints pairs) {
  return pairs + (hn::ShiftRight<6>(pairs + all(0x00200020)) & all(0x00070007));
}
HWY_INLINE Ints alpha_factors(Ints tint) {
  return as_ints(as_shorts(shuffled<0x80038003>(tint)) * hn::Set(shorts, 130));
}

/// The even lanes and the odd lanes of `a` and then `b`, within each block of four.
HWY_INLINE std::array<Ints, 2> deinterleaved(Ints a, Ints b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  const auto [p, q] = std::array{hn::BitCast(floats, a), hn::BitCast(floats, b)};
  return {hn::BitCast(ints, Floats{_mm256_shuffle_ps(p.raw, q.raw, 0x88)}),
          hn::BitCast(ints, Floats{_mm256_shuffle_ps(p.raw, q.raw, 0xDD)})};
#else
  return {hn::ConcatEven(ints, b, a), hn::ConcatOdd(ints, b, a)};
#endif
}

HWY_INLINE Shorts lifted(Shorts channels, Ints lift) {
  const hn::Repartition<std::uint8_t, decltype(ints)> bytes;
  return hn::BitCast(shorts, hn::SaturatedAdd(hn::BitCast(bytes, channels), hn::BitCast(bytes, lift)));
}

/// GCC builds a constant afresh at each use in a loop that is short of registers. These it has to read.
struct QuadConstants {
  HWY_INLINE explicit QuadConstants(Color lift)
      : blue_red_lift(all(static_cast<int>(lift.argb & 0x00FF00FFU))),
        green_alpha_lift(all(lift.green() | 0x00FF0000)) {}

  Ints even_bytes = all(0x00FF00FF);
  Ints low_byte = all(0xFF);
  Ints bias = all(128 * 255 * 255);
  Ints blue_red_lift;
  Ints green_alpha_lift;
};

template <int Planes, bool HardEdges>
struct QuadSampler {
  const QuadConstants& constants;
  const std::uint32_t* cells;
  Ints last_cell;  ///< Each of these is a pair of halves: here the column and the row.
  Ints pitch;
  Ints blue_red;  ///< With one plane these are the colour, and otherwise its factors.
  Ints green_alpha;
  Ints alpha;

  /// Where each lane's cell is. Loads are cheaper than taking lanes apart.
  struct alignas(32) Places {
    std::array<std::uint32_t, lanes> cells;
  };

  /// `u` and `v` are in 65536ths of a cell. Past either edge they come to the last cell.
  HWY_INLINE void locate(Ints u, Ints v, Places& places) const {
    const auto cell = hn::OddEven(hn::BitCast(halves, v), hn::BitCast(halves, hn::ShiftRight<16>(u)));
    const Ints inside = hn::BitCast(ints, hn::Min(cell, hn::BitCast(halves, last_cell)));
    hn::Store(hn::BitCast(words, ops::short_dot(inside, pitch)), words, places.cells.data());
  }

  HWY_INLINE std::array<Ints, Planes> gather(const Places& stored) const {
    const volatile std::uint32_t* const places = stored.cells.data();
    const auto cell = [&](int lane) { return cells + std::size_t{Planes} * places[lane]; };
    if constexpr (Planes == 1) {
      return {hn::BitCast(ints, merged<lanes>(words, [&](int lane) { return *cell(lane); }))};
    } else if constexpr (Planes == 2) {
      const hn::Repartition<std::uint64_t, decltype(ints)> wide;
      const auto pair_at = [&](int lane) {
        std::uint64_t pair = 0;
        std::memcpy(&pair, cell(lane), sizeof(pair));
        return pair;
      };
      const auto half = [&](int first) HWY_ATTR {
        return hn::BitCast(ints, merged<lanes / 2>(wide, [&](int lane) {
                             return pair_at(lane / 2 * 4 + lane % 2 + first);
                           }));
      };
      return deinterleaved(half(0), half(2));
    } else {
      const auto every_fourth = [&](int first) HWY_ATTR {
        const auto low = hn::LoadDup128(words, cell(first));
        if constexpr (lanes == 4) return hn::BitCast(ints, low);
        return hn::BitCast(ints,
                           hn::ConcatUpperLower(words, hn::LoadDup128(words, cell(first + lanes - 4)), low));
      };
      const std::array<Ints, 4> rows{every_fourth(0), every_fourth(1), every_fourth(2), every_fourth(3)};
      const std::array<Ints, 4> pairs{
          hn::InterleaveLower(ints, rows[0], rows[2]), hn::InterleaveLower(ints, rows[1], rows[3]),
          hn::InterleaveUpper(ints, rows[0], rows[2]), hn::InterleaveUpper(ints, rows[1], rows[3])};
      return {hn::InterleaveLower(ints, pairs[0], pairs[1]), hn::InterleaveUpper(ints, pairs[0], pairs[1]),
              hn::InterleaveLower(ints, pairs[2], pairs[3]), hn::InterleaveUpper(ints, pairs[2], pairs[3])};
    }
  }

  HWY_INLINE Fragment filter(const std::array<Ints, Planes>& planes, Ints u, Ints v) const {
    const Shorts across = as_shorts(shuffled<0x01010101>(u) ^ constants.even_bytes);
    const Ints down = shuffled<0x80018001>(v) ^ constants.low_byte;
    const auto filtered = [&](Ints texels) HWY_ATTR {
      return ops::short_dot(as_ints(ops::byte_dot(across, as_shorts(texels))), down) + constants.bias;
    };
    const auto twice = [](Ints sum) HWY_ATTR { return shuffled<0x02010201>(sum); };

    Fragment result{as_shorts(blue_red), as_shorts(green_alpha),
                    high_product(twice(filtered(planes[0])), alpha)};
    if constexpr (HardEdges) {
      const Ints size = last_cell - all(0x00010001);
      result.alpha = result.alpha &
                     as_shorts(is_inside(u, hn::ShiftLeft<16>(size)) & is_inside(v, size & all(-0x10000)));
    }
    if constexpr (Planes > 1) {
      const Ints red = twice(filtered(planes[1]));
      Ints green = red;
      Ints both = red;
      if constexpr (Planes == 4) {
        green = hn::ShiftRight<8>(filtered(planes[2]));
        both = as_ints(hn::OddEven(as_shorts(red), as_shorts(hn::ShiftRight<8>(filtered(planes[3])))));
      }
      result.blue_red = lifted(high_product(both, blue_red), constants.blue_red_lift);
      result.green_alpha = lifted(high_product(green, green_alpha), constants.green_alpha_lift);
    }
    return result;
  }

  HWY_INLINE static Fragment midway(const Fragment& a, const Fragment& b) {
    const auto mean = [](Shorts first, Shorts second) HWY_ATTR {
      return hn::BitCast(shorts, hn::AverageRound(hn::BitCast(halves, first), hn::BitCast(halves, second)));
    };
    if constexpr (Planes == 1) return {a.blue_red, a.green_alpha, mean(a.alpha, b.alpha)};
    return {mean(a.blue_red, b.blue_red), mean(a.green_alpha, b.green_alpha), mean(a.alpha, b.alpha)};
  }

 private:
  // The frame starts half a cell in. The sign is flipped, so that one comparison tests both ends.
  HWY_INLINE static Ints is_inside(Ints position, Ints size) {
    constexpr int sign = std::numeric_limits<int>::min();
    return hn::VecFromMask(ints, position + all(sign ^ -0x8000) < (size ^ all(sign)));
  }

  // Lane i of the tag, of `Count` from `First` on, is `load(i)`. Broadcasts and blends are far quicker than
  // either a gather instruction or inserts.
  template <int Count, int First = 0, typename Tag, typename Load>
  HWY_INLINE static hn::Vec<Tag> merged(Tag tag, const Load& load) {
    if constexpr (Count == 1) {
      return hn::Set(tag, load(First));
    } else {
      const auto low = merged<Count / 2, First>(tag, load);
      const auto high = merged<Count / 2, First + Count / 2>(tag, load);
      constexpr std::size_t half_bytes = Count / 2 * sizeof(hn::TFromD<Tag>);
      if constexpr (half_bytes == 16) {
        return hn::ConcatUpperLower(tag, high, low);
      } else {
        const hn::Repartition<hwy::UnsignedFromSize<half_bytes>, Tag> pairs;
        return hn::BitCast(tag, hn::OddEven(hn::BitCast(pairs, high), hn::BitCast(pairs, low)));
      }
    }
  }
};

/// Samples down a strip. It finds each row's cells a step early, so that the processor need not wait for
/// them.
template <typename Sampler>
class Walker {
 public:
  HWY_INLINE Walker(const Sampler& sampler, Ints u, Ints v, typename Sampler::Places& places)
      : sampler_(sampler), u_(u), v_(v), places_(places) {
    sampler_.locate(u, v, places_);
  }

  HWY_INLINE Fragment next(Ints u_step, Ints v_step) {
    const auto planes = sampler_.gather(places_);
    const Ints u = u_;
    const Ints v = v_;
    u_ = u + u_step;
    v_ = v + v_step;
    sampler_.locate(u_, v_, places_);
    return sampler_.filter(planes, u, v);
  }

 private:
  const Sampler& sampler_;
  Ints u_;
  Ints v_;
  typename Sampler::Places& places_;  ///< Outside, so that the rest can stay in registers.
};

}  // namespace kagari::cpu::HWY_NAMESPACE::narrow
HWY_AFTER_NAMESPACE();

#endif
