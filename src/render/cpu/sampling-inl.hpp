// How shaders read textures. Each way of fetching gives the same texels, so the choice never shows.
#if defined(KAGARI_RENDER_CPU_SAMPLING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_SAMPLING_INL
#undef KAGARI_RENDER_CPU_SAMPLING_INL
#else
#define KAGARI_RENDER_CPU_SAMPLING_INL
#endif

#include "render/cpu/evaluator.hpp"
#include "render/cpu/functions-inl.hpp"
#include "render/cpu/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE::shader {

using hlsl::Address;

static_assert(max_image_length * 256 + 256 <= 1 << 23,
              "every position must be within the range of `nearest`");

/// One direction of a texture. Positions are in 256ths of a texel, from the centre of the first.
class Axis {
 public:
  HWY_INLINE Axis(int size, Address address, bool linear)
      : address_(address),
        size_(size),
        scale_(static_cast<float>(size * 256)),
        shift_(linear ? 128 : 0),
        kept_bits_(linear ? -1 : -256) {
    const bool clamps = address == Address::clamp || address == Address::mirror;
    least_ = clamps ? 0 : -256;
    most_ = clamps ? scale_ - 256 : scale_;
  }

  [[nodiscard]] HWY_INLINE Wholes position(Reals coordinate) const {
    if (address_ == Address::wrap) {
      coordinate = hn::Sub(coordinate, hn::Floor(coordinate));
    } else if (address_ == Address::mirror) {
      coordinate = hn::Sub(coordinate, hn::Mul(hn::Floor(hn::Mul(coordinate, real(0.5F))), real(2)));
      coordinate = lesser(coordinate, hn::Sub(real(2), coordinate));
    }
    const Reals scaled = hn::Sub(hn::Mul(coordinate, real(scale_)), real(shift_));
    return hn::And(nearest<-256>(clamped(scaled, least_, most_)), whole(kept_bits_));
  }

  /// Negative where the filter reaches past the edge.
  [[nodiscard]] HWY_INLINE Wholes clearance(Wholes position) const {
    return hn::Or(position, hn::Sub(whole((size_ - 1) * 256), position));
  }

  /// The texel that stands for one near the texture, or a negative number for the border.
  [[nodiscard]] HWY_INLINE Wholes resolve(Wholes texel) const {
    const auto past = hn::Gt(texel, whole(size_ - 1));
    if (address_ == Address::border) return hn::IfThenElse(past, whole(-1), texel);
    const Wholes last = whole(size_ - 1);
    if (address_ != Address::wrap) return hn::Min(texel, last);
    return hn::IfThenElse(hn::Lt(texel, whole(0)), last, hn::IfThenZeroElse(past, texel));
  }

 private:
  Address address_;
  int size_;
  float scale_;
  float shift_;
  int kept_bits_;
  float least_ = 0;
  float most_ = 0;
};

class TextureReader {
 public:
  HWY_INLINE explicit TextureReader(const Texture& texture)
      : across_(texture.width, texture.sampler->address_u, texture.linear),
        down_(texture.height, texture.sampler->address_v, texture.linear),
        pixels_(texture.pixels),
        stride_(texture.stride),
        border_(texture.sampler->border) {}

  [[nodiscard]] HWY_INLINE Pixels at(Reals u, Reals v) const {
    const Wholes x = across_.position(u);
    const Wholes y = down_.position(v);
    if (!hn::AllFalse(di, hn::Lt(hn::Or(across_.clearance(x), down_.clearance(y)), whole(0)))) {
      return near_edge(x, y);
    }
    const Wholes offsets = hn::Add(hn::Mul(hn::ShiftRight<8>(y), whole(stride_)), hn::ShiftRight<8>(x));
    const int first = hn::GetLane(offsets);
    const Wholes steps = hn::Sub(offsets, whole(first));
    if (!all_zero(steps, -lanes)) return scattered(offsets, x, y);

    // All lanes read from one short stretch of a row, as they do unless the picture turns or shrinks.
    const auto order = hn::IndicesFromVec(d32, steps);
    const auto fetch = [&](int shift)
                           HWY_ATTR { return hn::TableLookupLanes(load(pixels_ + first + shift), order); };
    if (all_zero(hn::Or(x, y), 255)) return fetch(0);
    const Channels upper = between(split(fetch(0)), split(fetch(1)), x);
    if (all_zero(y, 255)) return join(upper);
    return join(between(upper, between(split(fetch(stride_)), split(fetch(stride_ + 1)), x), y));
  }

 private:
  HWY_INLINE static bool all_zero(Wholes value, int bits) {
    return hn::AllTrue(di, hn::Eq(hn::And(value, whole(bits)), whole(0)));
  }

  HWY_INLINE static Channels between(const Channels& from, const Channels& to, Wholes position) {
    const Halves share = hn::And(factors<0, 0>(position), pairs_of(0x7F807F80));
    return {lerp(from.blue_red, to.blue_red, share), lerp(from.green_alpha, to.green_alpha, share)};
  }

  [[nodiscard]] HWY_INLINE Channels along_rows(Wholes offsets, Wholes x) const {
    alignas(64) std::array<std::int32_t, lanes> places;
    hn::Store(offsets, di, places.data());
    const auto start = [&](int lane) { return pixels_ + places[lane]; };
    const Pixels first = load_runs<2>(d32, start);
    const Pixels second = load_runs<2, lanes / 2>(d32, start);
    return between(split(hn::ConcatEven(d32, second, first)), split(hn::ConcatOdd(d32, second, first)), x);
  }

  [[nodiscard]] HWY_INLINE Pixels scattered(Wholes offsets, Wholes x, Wholes y) const {
    const Channels upper = along_rows(offsets, x);
    if (all_zero(y, 255)) return join(upper);
    // The last row has none below it.
    const Wholes below = hn::IfThenZeroElse(hn::Eq(hn::And(y, whole(255)), whole(0)), whole(stride_));
    return join(between(upper, along_rows(hn::Add(offsets, below), x), y));
  }

  [[nodiscard]] HWY_INLINE Pixels texels(Wholes column, Wholes row) const {
    const auto outside = hn::Lt(hn::Or(column, row), whole(0));
    const Pixels border = hn::Set(d32, border_.argb);
    if (hn::AllTrue(di, outside)) return border;
    const Wholes offsets = hn::IfThenZeroElse(outside, hn::Add(hn::Mul(row, whole(stride_)), column));
    return hn::IfThenElse(hn::RebindMask(d32, outside), border,
                          hn::GatherIndex(d32, &pixels_->argb, offsets));
  }

  [[nodiscard]] HWY_INLINE Pixels near_edge(Wholes x, Wholes y) const {
    const Wholes left = across_.resolve(hn::ShiftRight<8>(x));
    const Wholes top = down_.resolve(hn::ShiftRight<8>(y));
    if (all_zero(hn::Or(x, y), 255)) return texels(left, top);
    const Wholes right = across_.resolve(hn::Add(hn::ShiftRight<8>(x), whole(1)));
    const Wholes bottom = down_.resolve(hn::Add(hn::ShiftRight<8>(y), whole(1)));
    return join(between(between(split(texels(left, top)), split(texels(right, top)), x),
                        between(split(texels(left, bottom)), split(texels(right, bottom)), x), y));
  }

  Axis across_;
  Axis down_;
  const Color* pixels_;
  int stride_;
  Color border_;
};

}  // namespace kagari::cpu::HWY_NAMESPACE::shader
HWY_AFTER_NAMESPACE();

#endif
