// Fills a Shape that is scaled but not turned, such as a tile under a camera's zoom.
#include "core/highway.hpp"

#include <algorithm>

#include "render/cpu/shape.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/upright_fill.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/texels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {

// Goes down strips that are a vector wide. A strip's columns never change, and each row of texels is filtered
// along them only once.
template <typename Blender>
HWY_NOINLINE void fill_strips(const Band& band, const Shape& shape, const Pixmap& texture,
                              const Material& material, bool linear, Blender blender) {
  constexpr int run_length = 64;
  const Tint tint(hn::Set(d32, material.tint.argb), material);
  const Floats lane = hn::ConvertTo(df, hn::Iota(di, 0));
  const Halves fraction = pairs_of(linear ? 0x7F807F80 : 0);
  Ramp u(shape.u, 256, linear ? -128 : 0, (texture.width() - 1) * 256);
  Ramp v(shape.v, 256, linear ? -128 : 0, (texture.height() - 1) * 256);
  u.go_to(all(0));
  const Color* const texels = texture.pixels();
  const std::ptrdiff_t texture_stride = texture.stride();
  const std::ptrdiff_t stride = band.stride;
  const int bottom = std::min(shape.box.bottom(), band.bottom);

  for (int top = std::max(shape.box.y, band.top); top < bottom; top += run_length) {
    const int rows = std::min(run_length, bottom - top);
    alignas(64) std::array<std::uint32_t, run_length> downs;
    for (int i = 0; i < rows; i += lanes) {
      v.go_to(hn::Add(lane, all(top + i - shape.box.y)));
      hn::Store(hn::Sub(v.at(all(0)), hn::Set(d32, rounder_bits)), d32, &downs[i]);
    }
    for (int x = 0; x < shape.box.width; x += lanes) {
      const Pixels across = hn::Sub(u.at(hn::Add(lane, all(x))), hn::Set(d32, rounder_bits));
      Spots spots;
      hn::Store(hn::ShiftRight<8>(across), d32, spots.offsets.data());
      spots.across = hn::And(factors<0, 0>(across), fraction);
      const auto covered = hn::FirstN(d32, shape.box.width - x);
      const auto texel_row = [&](std::uint32_t y)
                                 HWY_ATTR { return RowReader::along(texels + y * texture_stride, spots); };

      std::uint32_t held = downs[0] >> 8U;
      Channels upper = texel_row(held);
      Channels lower = texel_row(held + 1);
      Color* pixels = band.row(top) + shape.box.x + x;
      for (int i = 0; i < rows; ++i, pixels += stride) {
        if (const std::uint32_t y = downs[i] >> 8U; y != held) {
          upper = y == held + 1 ? lower : texel_row(y);
          lower = texel_row(y + 1);
          held = y;
        }
        const Halves down = hn::And(factors<0, 0>(hn::Set(d32, downs[i])), fraction);
        const Pixels old = load(pixels);
        store(hn::IfThenElse(covered, blender(tint(mix(upper, lower, down)), old), old), pixels);
      }
    }
  }
}

void fill_upright(const Band& band, const Shape& shape, const Pixmap& texture, const Material& material,
                  bool linear) {
  with_blender(material.blend,
               [&](auto blender) HWY_ATTR { fill_strips(band, shape, texture, material, linear, blender); });
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::cpu {

HWY_EXPORT(fill_upright);

void draw_upright_shape(const Band& band, const Shape& shape, const Pixmap& texture, const Material& material,
                        bool linear) {
  HWY_DYNAMIC_DISPATCH(fill_upright)(band, shape, texture, material, linear);
}

}  // namespace kagari::cpu
#endif
