#pragma once

#include <optional>
#include <vector>

#include "kagari/image/image.hpp"

/// Immediate edits of an image's pixels. All are clipped to the image.
namespace kagari {

/// `source` over `destination`, both with straight alpha.
[[nodiscard]] constexpr Color composite(Color source, Color destination) {
  if (source.alpha() == 0) return destination;
  if (source.alpha() == 255) return source;
  const int over = 255 * source.alpha();
  const int under = (255 - source.alpha()) * destination.alpha();
  const auto mix = [&](int top, int bottom) { return (over * top + under * bottom) / (over + under); };
  return Color::from_argb((over + under) / 255, mix(source.red(), destination.red()),
                          mix(source.green(), destination.green()), mix(source.blue(), destination.blue()));
}

/// Overwrites pixels with `part` of `source`, whose top-left corner lands at (x, y).
void copy_rect(Image& image, int x, int y, const Image& source, const Rect& part);
/// The same, but composites.
void draw_image(Image& image, int x, int y, const Image& source, const Rect& part);

/// Makes the pixels of one colour transparent. The key's alpha is ignored.
void apply_color_key(Image& image, Color key);

/// A copy in which every visible pixel has one colour, and `alpha` if that is given.
[[nodiscard]] Image silhouette(const Image& image, Color color, std::optional<int> alpha = {});

/// A copy with degrees added to each visible pixel's hue, and percent to its lightness and saturation.
[[nodiscard]] Image shift_hls(const Image& image, int hue, int lightness, int saturation);

inline constexpr int max_tiles = 1 << 20;

/// Views of equal size that share the image's pixels, row by row. Pixels left over are dropped.
[[nodiscard]] std::vector<Image> tiles_of(const Image& image, int columns, int rows);

}  // namespace kagari
