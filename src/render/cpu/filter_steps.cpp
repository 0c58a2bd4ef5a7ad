// The passes of Glow and Blur, written out. The formulas are those of ready_made.cpp, with channels from 0 to
// 255.
#include "render/cpu/filter_steps.hpp"

#include "core/highway.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/filter_steps.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/functions-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {
namespace shader {

/// Past the top or bottom, it is the nearest.
HWY_INLINE const Color* row_of(const Pixmap& pixmap, int y) {
  return pixmap.pixels() +
         static_cast<std::ptrdiff_t>(std::clamp(y, 0, pixmap.height() - 1)) * pixmap.stride();
}

template <typename Make>
HWY_INLINE void write_row(Color* row, int width, const Make& make) {
  for (int x = 0; x < width; x += lanes) {
    const Pixels made = make(x);
    store(HWY_LIKELY(x + lanes <= width) ? made
                                         : hn::IfThenElse(hn::FirstN(d32, width - x), made, load(row + x)),
          row + x);
  }
}

HWY_INLINE Pixels mean(Pixels a, Pixels b) {
  return hn::BitCast(d32, hn::AverageRound(hn::BitCast(d8, a), hn::BitCast(d8, b)));
}

/// `share` is in 256ths, in both halves of a lane.
HWY_INLINE Pixels between(Pixels from, Pixels to, Halves share) {
  const Halves factor = hn::ShiftLeft<7>(share);
  const Channels a = split(from);
  const Channels b = split(to);
  return join({lerp(a.blue_red, b.blue_red, factor), lerp(a.green_alpha, b.green_alpha, factor)});
}

HWY_INLINE bool is_opaque(Pixels pixels) {
  return hn::AllTrue(d32, hn::ShiftRight<24>(pixels) == hn::Set(d32, 255));
}

struct Rgba {
  Reals red, green, blue, alpha;

  HWY_INLINE static Rgba of(Pixels pixels) {
    const auto byte = [](Pixels bits)
                          HWY_ATTR { return hn::ConvertTo(df, hn::BitCast(di, bits) & whole(255)); };
    return {byte(hn::ShiftRight<16>(pixels)), byte(hn::ShiftRight<8>(pixels)), byte(pixels),
            byte(hn::ShiftRight<24>(pixels))};
  }

  [[nodiscard]] HWY_INLINE Reals brightness() const { return hn::Max(red, hn::Max(green, blue)); }
  [[nodiscard]] HWY_INLINE Rgba times(Reals gain) const {
    return {red * gain, green * gain, blue * gain, alpha};
  }
  [[nodiscard]] HWY_INLINE Rgba straight() const { return times(real(255) / hn::Max(alpha, real(0.255F))); }

  [[nodiscard]] HWY_INLINE Pixels packed() const {
    // The sum keeps no fraction, so its lowest byte is the answer, and the next two are zero.
    const auto byte = [](Reals value)
                          HWY_ATTR { return hn::BitCast(d32, hn::Min(value, real(255)) + real(0x1p23F)); };
    return hn::ShiftLeft<24>(byte(alpha)) | hn::ShiftLeft<16>(byte(red)) | hn::ShiftLeft<8>(byte(green)) |
           (byte(blue) & hn::Set(d32, 255));
  }
};

class Light {
 public:
  HWY_INLINE explicit Light(const Glow& glow)
      : glow_(glow),
        slope_(2 / std::max(1 - glow.threshold, 0.001F) / 255),
        darkest_(glow.threshold <= 0 ? -255 : glow.threshold * 255) {}

  [[nodiscard]] HWY_INLINE Pixels shine(Pixels pixels) const {
    Rgba c = Rgba::of(pixels);
    const Reals gain = share(c);
    if (glow_.color) c = Rgba::of(hn::Set(d32, glow_.color->argb)).times(c.alpha * real(1.0F / 255));
    c.alpha = real(255) * gain;
    return c.times(gain).packed();
  }

  // The short cuts give the same bits as the long way, so the width of a vector never shows.
  [[nodiscard]] HWY_INLINE Pixels add(Pixels pixels, Pixels halo) const {
    const bool opaque = is_opaque(pixels);
    if (opaque && hn::AllTrue(d32, hn::ShiftLeft<8>(halo) == hn::Zero(d32))) return pixels;
    const Rgba c = Rgba::of(pixels);
    Rgba light = Rgba::of(halo);
    Reals gain = hn::Min(real(2 * glow_.strength), real(255) / hn::Max(light.brightness(), real(1)));
    if (glow_.color) gain = gain * hn::Max(real(1) - share(c) * c.alpha * real(1.0F / 255), real(0));
    light = light.times(gain);
    const auto sum = [](Reals a, Reals b) HWY_ATTR { return hn::Sqrt(a * a + b * b); };
    Rgba lit{sum(c.red, light.red), sum(c.green, light.green), sum(c.blue, light.blue), real(255)};
    if (opaque) return lit.packed();
    lit.alpha = c.alpha + (real(255) - c.alpha) * light.brightness() * real(1.0F / 255);
    return lit.straight().packed();
  }

 private:
  [[nodiscard]] HWY_INLINE Reals share(const Rgba& c) const {
    return clamped((c.brightness() - real(darkest_)) * real(slope_), 0, 1);
  }

  Glow glow_;
  float slope_;
  float darkest_;
};

template <typename Shade>
HWY_INLINE void shrink(const Band& band, int scale, const Pixmap& source, const Shade& shade) {
  const int last = source.width() - 1;
  const auto halved = [&](const Color* row, int x) HWY_ATTR {
    const Pixels first = load(row + 2 * static_cast<std::ptrdiff_t>(x));
    const Pixels second = load(row + 2 * static_cast<std::ptrdiff_t>(x) + lanes);
    const Pixels left = hn::ConcatEven(d32, second, first);
    const Pixels both = mean(left, hn::ConcatOdd(d32, second, first));
    return 2 * (x + lanes) <= last ? both : hn::IfThenElse(hn::FirstN(d32, (last + 1) / 2 - x), both, left);
  };
  for (int y = band.top; y < band.bottom; ++y) {
    const Color* upper = row_of(source, y * scale);
    const Color* lower = row_of(source, y * scale + 1);
    write_row(band.row(y), band.width, [&](int x) HWY_ATTR {
      return shade(scale == 1 ? load(upper + x) : mean(halved(upper, x), halved(lower, x)));
    });
  }
}

HWY_NOINLINE void blur(const Band& band, const FilterStep& step, const Pixmap& source) {
  constexpr int reach = FilterStep::reach;
  constexpr int spare_bits = 6;
  std::array<std::uint32_t, reach + 1> weights{};
  int used = 0;
  for (int i = 0; i <= reach; ++i) {
    weights[i] =
        std::min(static_cast<std::uint32_t>(std::lround(step.weights[i] * 32768)), 32767U) * 0x10001U;
    if (weights[i] != 0) used = i;
  }
  thread_local Column<Color> padded;
  padded.resize(band.width + 2 * reach);
  for (int y = band.top; y < band.bottom; ++y) {
    std::array<const Color*, 2 * reach + 1> taps{};
    for (int i = 0; i <= 2 * reach; ++i) taps[i] = row_of(source, y + i - reach);
    if (step.kind == FilterStep::Kind::blur_across) {
      const Color* row = taps[reach];
      std::fill_n(std::copy_n(row, band.width, std::fill_n(padded.data(), reach, row[0])), reach,
                  row[band.width - 1]);
      for (int i = 0; i <= 2 * reach; ++i) taps[i] = padded.data() + i;
    }
    write_row(band.row(y), band.width, [&](int x) HWY_ATTR {
      const auto part = [&](Halves sum, int i)
                            HWY_ATTR { return scaled(hn::ShiftLeft<spare_bits>(sum), pairs_of(weights[i])); };
      const Channels middle = split(load(taps[reach] + x));
      const Halves half = hn::Set(d16, 1 << (spare_bits - 1));
      Channels sum{half + part(middle.blue_red, 0), half + part(middle.green_alpha, 0)};
      for (int i = 1; i <= used; ++i) {
        const Channels a = split(load(taps[reach - i] + x));
        const Channels b = split(load(taps[reach + i] + x));
        sum = {sum.blue_red + part(a.blue_red + b.blue_red, i),
               sum.green_alpha + part(a.green_alpha + b.green_alpha, i)};
      }
      return join({hn::ShiftRight<spare_bits>(sum.blue_red), hn::ShiftRight<spare_bits>(sum.green_alpha)});
    });
  }
}

/// Calls `shade` with the image's pixels and the enlarged halo's. Places in the halo are in 256ths of a
/// texel.
template <typename Shade>
HWY_INLINE void finish(const Band& band, const FilterStep& step, const Pixmap& source, const Shade& shade) {
  const Pixmap& halo = *step.halo.pixmap();
  const int shift = 7 - std::countr_zero(static_cast<unsigned>(step.scale));
  const auto widen = [&](int y, Column<Color>& wide) HWY_ATTR {
    const Color* row = row_of(halo, y);
    const Wholes last = whole((halo.width() - 1) * 256);
    wide.resize(band.width);
    Color* const out = wide.data();
    for (int x = 0; x < band.width; x += lanes) {
      const Wholes columns = hn::Iota(di, 0) + whole(x);
      const Wholes place =
          hn::Clamp(hn::ShiftLeftSame(columns + columns + whole(1), shift) - whole(128), whole(0), last);
      const int first = hn::GetLane(place) >> 8;
      const auto order = hn::IndicesFromVec(d32, hn::ShiftRight<8>(place) - whole(first));
      store(between(hn::TableLookupLanes(load(row + first), order),
                    hn::TableLookupLanes(load(row + first + 1), order),
                    hn::BitCast(d16, hn::ShiftRight<8>(widened<0, 0>(place)))),
            out + x);
    }
  };
  thread_local std::array<Column<Color>, 2> wide;
  int widened_to = -1;
  for (int y = band.top; y < band.bottom; ++y) {
    const int place = std::max(((2 * y + 1) << shift) - 128, 0);
    const int above = place >> 8;
    for (int next = std::max(widened_to + 1, above); next <= above + 1; widened_to = next++)
      widen(next, wide[next % 2]);
    const Color* upper = wide[above % 2].data();
    const Color* lower = wide[1 - above % 2].data();
    const Color* row = row_of(source, y);
    const Halves share = hn::Set(d16, static_cast<std::int16_t>(place & 255));
    write_row(band.row(y), band.width, [&](int x) HWY_ATTR {
      return shade(row + x, between(load(upper + x), load(lower + x), share));
    });
  }
}

}  // namespace shader

void run_filter_step(const Band& band, const FilterStep& step, const Pixmap& source) {
  using namespace shader;
  const Light light(step.glow.value_or(Glow{}));
  if (step.kind == FilterStep::Kind::shrink && step.glow) {
    shrink(band, step.scale, source, [&](Pixels pixels) HWY_ATTR { return light.shine(pixels); });
  } else if (step.kind == FilterStep::Kind::shrink) {
    shrink(band, step.scale, source, [](Pixels pixels) HWY_ATTR { return pixels; });
  } else if (step.kind != FilterStep::Kind::finish) {
    blur(band, step, source);
  } else if (step.glow) {
    finish(band, step, source,
           [&](const Color* image, Pixels halo) HWY_ATTR { return light.add(load(image), halo); });
  } else {
    finish(band, step, source, [](const Color* /*image*/, Pixels halo) HWY_ATTR {
      return is_opaque(halo) ? halo : Rgba::of(halo).straight().packed();
    });
  }
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::cpu {

HWY_EXPORT(run_filter_step);

void draw_filter_step(const Band& band, const FilterStep& step, const Pixmap& source) {
  HWY_DYNAMIC_DISPATCH(run_filter_step)(band, step, source);
}

}  // namespace kagari::cpu
#endif
