// Filters a QuadTexture and blends the result, a vector of one particle's pixels at a time.
#if defined(KAGARI_RENDER_CPU_QUAD_SAMPLER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_QUAD_SAMPLER_INL
#undef KAGARI_RENDER_CPU_QUAD_SAMPLER_INL
#else
#define KAGARI_RENDER_CPU_QUAD_SAMPLER_INL
#endif

#include <cstring>
#include <limits>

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

/// A filtered channel is 254 times its value. These undo that, for a tint's colour and for its alpha in Q15.
HWY_INLINE Ints color_factors(Ints pairs) {
  return pairs + (hn::ShiftRight<6>(pairs + all(0x00200020)) & all(0x00070007));
}
HWY_INLINE Ints alpha_factors(Ints tint) {
  return as_ints(as_shorts(shuffled<0x80038003>(tint)) * hn::Set(shorts, 130));
}

/// As cpu::Fragment, in fewer lanes.
struct Fragment {
  Shorts blue_red;
  Shorts green_alpha;
  Shorts alpha;
};

/// As BlendAdd and BlendOver.
template <bool Adds>
HWY_INLINE void blend(const Fragment& source, Color* pixels) {
  auto* const place = reinterpret_cast<std::int32_t*>(pixels);
  const Ints old = hn::LoadU(ints, place);
  const Shorts blue_red = Adds ? source.blue_red : source.blue_red - as_shorts(old & all(0x00FF00FF));
  const Shorts green_alpha =
      source.green_alpha - as_shorts(shuffled < Adds ? 0x80038080 : 0x80038001 > (old));
  const Shorts change = hn::MulFixedPoint15(blue_red, source.alpha) +
                        hn::ShiftLeft<8>(hn::MulFixedPoint15(green_alpha, source.alpha));
  const hn::Repartition<std::uint8_t, decltype(ints)> bytes;
  hn::StoreU(Adds ? hn::BitCast(ints, hn::SaturatedAdd(hn::BitCast(bytes, old), hn::BitCast(bytes, change)))
                  : as_ints(as_shorts(old) + change),
             ints, place);
}

/// In place of a count of planes: the cells are QuadTexture::inline_texels.
inline constexpr int inline_plane = 0;

/// The four texels of each cell, picked out of one register with no loads.
HWY_INLINE Ints inline_cells(const std::uint32_t* texels, Ints cell) {
  // For each cell, the texel before it and then the one after. The top bit picks none.
  alignas(16) static constexpr std::array<std::uint32_t, 4> columns{0x01008080, 0x80800302, 0x02010080,
                                                                    0x80808003};
  alignas(16) static constexpr std::array<std::uint32_t, 4> rows{0x04008080, 0x80800C08, 0x08040080,
                                                                 0x8080800C};
  const hn::Repartition<std::uint8_t, decltype(ints)> bytes;
  const auto picked = [&](const std::uint32_t* table, auto places) HWY_ATTR {
    return hn::TableLookupBytesOr0(hn::BitCast(bytes, hn::LoadDup128(words, table)),
                                   hn::BitCast(bytes, places));
  };
  const auto places = hn::SaturatedAdd(picked(columns.data(), shuffled<0x00000000>(cell) | all(0x08000800)),
                                       picked(rows.data(), shuffled<0x02020202>(cell) | all(0x08080000)));
  return hn::BitCast(ints, picked(texels, places) ^ hn::Set(bytes, 128));
}

template <int Planes, bool HardEdges>
struct QuadSampler {
  const std::uint32_t* cells;
  Ints last_cell;  ///< Each of these is a pair of halves: here the column and the row.
  Ints pitch;
  Ints blue_red;  ///< With one plane these are the colour, and otherwise its factors.
  Ints green_alpha;
  Ints alpha;

  /// `u` and `v` are in 65536ths of a cell. Past either edge they come to the last cell.
  HWY_INLINE Fragment operator()(Ints u, Ints v) const {
    const auto cell = hn::OddEven(hn::BitCast(halves, v), hn::BitCast(halves, hn::ShiftRight<16>(u)));
    const auto planes = [&](Ints inside) HWY_ATTR {
      if constexpr (Planes == inline_plane) {
        return std::array{inline_cells(cells, inside)};
      } else {
        return gather(ops::short_dot(inside, pitch));
      }
    }(hn::BitCast(ints, hn::Min(cell, hn::BitCast(halves, last_cell))));
    const Shorts across = as_shorts(shuffled<0x01010101>(u) ^ all(0x00FF00FF));
    const Ints down = shuffled<0x80018001>(v) ^ all(0xFF);
    const auto filtered = [&](Ints texels) HWY_ATTR {
      return ops::short_dot(as_ints(ops::byte_dot(across, as_shorts(texels))), down) + all(128 * 255 * 255);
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
      result.blue_red = high_product(both, blue_red);
      result.green_alpha = high_product(green, green_alpha) | as_shorts(all(0x00FF0000));
    }
    return result;
  }

  HWY_INLINE static Fragment midway(const Fragment& a, const Fragment& b) {
    const auto mean = [](Shorts first, Shorts second) HWY_ATTR {
      return hn::BitCast(shorts, hn::AverageRound(hn::BitCast(halves, first), hn::BitCast(halves, second)));
    };
    if constexpr (Planes <= 1) return {a.blue_red, a.green_alpha, mean(a.alpha, b.alpha)};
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

  HWY_INLINE std::array<Ints, Planes> gather(Ints index) const {
    alignas(32) std::array<std::uint32_t, lanes> stored;
    hn::Store(hn::BitCast(words, index), words, stored.data());
    const volatile std::uint32_t* const places = stored.data();  // Loads are cheaper than taking lanes apart.
    const auto cell = [&](int lane) { return cells + std::size_t{Planes} * places[lane]; };
    if constexpr (Planes == 1) {
      return {hn::BitCast(ints, merged<lanes>(words, [&](int lane) { return *cell(lane); }))};
    } else if constexpr (Planes == 2) {
      const hn::Repartition<std::uint64_t, decltype(ints)> wide;
      const auto every_other = [&](int first) HWY_ATTR {
        return merged<lanes / 2>(wide, [&](int lane) {
          std::uint64_t pair = 0;
          std::memcpy(&pair, cell(2 * lane + first), sizeof(pair));
          return pair;
        });
      };
      const auto even = every_other(0);
      const auto odd = every_other(1);
      return {hn::OddEven(hn::BitCast(ints, hn::ShiftLeft<32>(odd)), hn::BitCast(ints, even)),
              hn::OddEven(hn::BitCast(ints, odd), hn::BitCast(ints, hn::ShiftRight<32>(even)))};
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
};

}  // namespace kagari::cpu::HWY_NAMESPACE::narrow
HWY_AFTER_NAMESPACE();

#endif
