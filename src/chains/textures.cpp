#include "chains/textures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>

#include "kagari/core/geometry.hpp"
#include "kagari/render/particle_batch.hpp"

namespace kagari::chains {
namespace {

constexpr int largest_framed_side = 2048;

using CacheKey = std::array<std::int64_t, 6>;

template <typename Make>
Texture cached(const CacheKey& key, const Make& make) {
  thread_local std::map<CacheKey, std::weak_ptr<const Image>> textures;
  thread_local std::size_t next_sweep = 0;
  if (textures.size() >= next_sweep) {
    std::erase_if(textures, [](const auto& entry) { return entry.second.expired(); });
    next_sweep = 2 * textures.size() + 64;
  }
  Texture texture = textures[key].lock();
  if (!texture) textures[key] = texture = std::make_shared<const Image>(make());
  return texture;
}

// Lit from the front, so that it looks right at any angle.
Color shade(double from_spine, double radius) {
  const double depth = radius - from_spine;
  const double out = std::min(from_spine / radius, 1.0);
  const double facing = std::sqrt(1 - out * out);
  const double gloss = std::max(1 - out * out * 5, 0.0);
  const double rim = std::clamp(depth / std::min(radius * 0.3, 1.5) - 0.2, 0.0, 1.0);
  const double light = (0.3 + 0.52 * facing * facing + 0.18 * gloss) * (0.45 + 0.55 * rim);
  const auto byte = [](double share) {
    return static_cast<int>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
  };
  return Color::from_argb(byte(depth + 0.5), byte(light), byte(light), byte(light));
}

Image draw_capsule(int spine, int width) {
  Image image(spine + width + 2 * texture_margin, width + 2 * texture_margin);
  const Point middle = Point(image.size()) * 0.5;
  for (int y = 0; y < image.height(); ++y) {
    Color* row = image.edit_row(y);
    for (int x = 0; x < image.width(); ++x) {
      const double past_end = std::max(std::abs(x + 0.5 - middle.x) - spine / 2.0, 0.0);
      row[x] = shade(length(Point{past_end, y + 0.5 - middle.y}), width / 2.0);
    }
  }
  return image;
}

}  // namespace

Texture framed(const Image& image) {
  if (std::max(image.width(), image.height()) > largest_framed_side)
    return std::make_shared<const Image>(image);
  const Pixmap& pixmap = *image.pixmap();
  const Rect& area = image.area();
  return cached({static_cast<std::int64_t>(pixmap.id()), static_cast<std::int64_t>(pixmap.revision()), area.x,
                 area.y, area.width, area.height},
                [&] { return with_clear_border(image); });
}

Texture capsule_texture(int spine, int width) {
  return cached({-1, spine, width}, [&] { return draw_capsule(spine, width); });
}

}  // namespace kagari::chains
