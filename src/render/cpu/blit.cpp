// Rectangles of pixels that are neither turned nor scaled.
#include "core/highway.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/blit.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {

template <typename Blender, typename Shade>
HWY_INLINE void blend_rows(Color* row, int stride, int width, int height, Blender blender,
                           const Shade& shade) {
  const int whole = width / lanes * lanes;
  const auto tail = hn::FirstN(d32, width - whole);
  for (int y = 0; y < height; ++y, row += stride) {
    for (int x = 0; x < whole; x += lanes) store(blender(shade(x, y), load(row + x)), row + x);
    if (whole == width) continue;
    const Pixels old = load(row + whole);
    store(hn::IfThenElse(tail, blender(shade(whole, y), old), old), row + whole);
  }
}

template <typename Tinter, typename Blender>
HWY_NOINLINE void copy_rows(Color* row, int stride, int width, int height, Source source,
                            const Material& material, Blender blender) {
  const Tinter tinter(hn::Set(d32, material.tint.argb), material);
  blend_rows(row, stride, width, height, blender, [&](int x, int y) HWY_ATTR {
    return tinter(split(load(source.pixels + static_cast<std::ptrdiff_t>(y) * source.stride + x)));
  });
}

void blit_rows(Color* row, int stride, int width, int height, Source source, const Material& material) {
  if (material.blend == blends::none && material.tint == colors::white && material.keeps_color()) {
    for (std::ptrdiff_t y = 0; y < height; ++y)
      std::copy_n(source.pixels + y * source.stride, width, row + y * stride);
    return;
  }
  with_blender(material.blend, [&](auto blender) HWY_ATTR {
    if (material.keeps_color()) return copy_rows<Fade>(row, stride, width, height, source, material, blender);
    return copy_rows<Tint>(row, stride, width, height, source, material, blender);
  });
}

void fill_rows(Color* row, int stride, int width, int height, const Material& material) {
  const Pixels color = hn::Set(d32, material.tint.argb);
  const Fragment fragment = Tint(color)(split(hn::Set(d32, colors::white.argb)));
  const auto shade = [&](int /*x*/, int /*y*/) HWY_ATTR { return fragment; };
  if (material.blend == blends::none) {
    const auto replace = [&](const Fragment& /*source*/, Pixels /*old*/) HWY_ATTR { return color; };
    return blend_rows(row, stride, width, height, replace, shade);
  }
  with_blender(material.blend,
               [&](auto blender) HWY_ATTR { blend_rows(row, stride, width, height, blender, shade); });
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::cpu {

HWY_EXPORT(blit_rows);
HWY_EXPORT(fill_rows);

void blend_span(Color* destination, const Color* source, int count, Blend blend) {
  HWY_DYNAMIC_DISPATCH(blit_rows)(destination, 0, count, 1, {source, 0}, {.blend = blend});
}

void blit(const Band& band, const Rect& place, Source source, const Material& material) {
  const Rect part = intersection(place, band.area());
  if (part.empty()) return;
  source.pixels += static_cast<std::ptrdiff_t>(part.y - place.y) * source.stride + (part.x - place.x);
  HWY_DYNAMIC_DISPATCH(blit_rows)
  (band.row(part.y) + part.x, band.stride, part.width, part.height, source, material);
}

void fill(const Band& band, const Rect& place, const Material& material) {
  const Rect part = intersection(place, band.area());
  if (part.empty()) return;
  HWY_DYNAMIC_DISPATCH(fill_rows)(band.row(part.y) + part.x, band.stride, part.width, part.height, material);
}

}  // namespace kagari::cpu
#endif
