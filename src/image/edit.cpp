#include "kagari/image/edit.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

template <typename Change>
void change_pixels(Image& image, const Change& change) {
  for (int y = 0; y < image.height(); ++y) {
    Color* row = image.edit_row(y);
    std::transform(row, row + image.width(), row, change);
  }
}

template <typename Change>
Image with_visible_pixels_changed(const Image& image, const Change& change) {
  Image result = image.copy();
  change_pixels(result, [&](Color pixel) { return pixel.alpha() == 0 ? pixel : change(pixel); });
  return result;
}

template <typename MergeRow>
void merge(Image& image, int x, int y, const Image& source, const Rect& part, const MergeRow& merge_row) {
  const Rect present = intersection(part, source.bounds());
  const std::int64_t left = std::int64_t{x} + present.x - part.x;
  const std::int64_t top = std::int64_t{y} + present.y - part.y;
  if (present.empty() || left >= image.width() || top >= image.height()) return;
  const Rect whole{static_cast<int>(left), static_cast<int>(top), present.width, present.height};
  const Rect to = intersection(whole, image.bounds());
  if (to.empty()) return;

  Image from = source.view({present.x + to.x - whole.x, present.y + to.y - whole.y, to.width, to.height});
  if (from.pixmap() == image.pixmap()) from = from.copy();
  for (int row = 0; row < to.height; ++row)
    merge_row(from.row(row), to.width, image.edit_row(to.y + row) + to.x);
}

// Whole degrees and percent. The conversions are in single precision, as DXRuby's are: where they truncate, a
// rounding error decides a whole percent.
struct Hls {
  int hue = 0;
  int lightness = 0;
  int saturation = 0;
};

Hls to_hls(Color color) {
  const auto unit = [](int channel) { return static_cast<float>(channel) / 255; };
  const float red = unit(color.red());
  const float green = unit(color.green());
  const float blue = unit(color.blue());
  const auto [low, high] = std::minmax({red, green, blue});
  const float sum = high + low;
  const float chroma = high - low;
  const auto lightness = static_cast<int>(sum * 50);
  if (chroma == 0) return {.lightness = lightness};

  float sixths = (green - blue) / chroma;
  if (high == green) sixths = 2 + (blue - red) / chroma;
  if (high == blue) sixths = 4 + (red - green) / chroma;
  const float degrees = sixths * 60 + (sixths < 0 ? 360.0F : 0.0F);
  return {static_cast<int>(degrees), lightness, static_cast<int>(chroma / std::min(sum, 2 - sum) * 100)};
}

Color from_hls(Hls hls, int alpha) {
  const float lightness = static_cast<float>(hls.lightness) / 100;
  const float saturation = static_cast<float>(hls.saturation) / 100;
  const float muted = lightness * (1 - saturation);
  const float high = hls.lightness > 50 ? muted + saturation : 2 * lightness - muted;
  const float low = hls.lightness > 50 ? 2 * lightness - high : muted;
  const auto channel = [&](int purest_hue) {
    const int away = (hls.hue - purest_hue + 540) % 360 - 180;
    const bool is_full = away >= -60 && away < 60;
    const auto nearness = static_cast<float>(std::max(120 - std::abs(away), 0));
    return static_cast<int>((is_full ? high : low + (high - low) * nearness / 60) * 255);
  };
  return Color::from_argb(alpha, channel(0), channel(120), channel(240));
}

int add_percent(int value, int offset) { return std::clamp(value + std::clamp(offset, -100, 100), 0, 100); }

}  // namespace

void copy_rect(Image& image, int x, int y, const Image& source, const Rect& part) {
  merge(image, x, y, source, part,
        [](const Color* from, int count, Color* to) { std::copy_n(from, count, to); });
}

void draw_image(Image& image, int x, int y, const Image& source, const Rect& part) {
  merge(image, x, y, source, part, [](const Color* from, int count, Color* to) {
    for (int i = 0; i < count; ++i) to[i] = composite(from[i], to[i]);
  });
}

void apply_color_key(Image& image, Color key) {
  const Color keyed = key.with_alpha(0);
  change_pixels(image, [&](Color pixel) { return pixel.with_alpha(0) == keyed ? keyed : pixel; });
}

Image silhouette(const Image& image, Color color, std::optional<int> alpha) {
  return with_visible_pixels_changed(
      image, [&](Color pixel) { return color.with_alpha(alpha.value_or(pixel.alpha())); });
}

Image shift_hls(const Image& image, int hue, int lightness, int saturation) {
  return with_visible_pixels_changed(image, [&](Color pixel) {
    const Hls old = to_hls(pixel);
    return from_hls({(old.hue + hue % 360 + 360) % 360, add_percent(old.lightness, lightness),
                     add_percent(old.saturation, saturation)},
                    pixel.alpha());
  });
}

std::vector<Image> tiles_of(const Image& image, int columns, int rows) {
  if (columns < 1 || rows < 1 || columns > image.width() || rows > image.height() ||
      columns * rows > max_tiles) {
    throw Error("cannot cut a " + std::to_string(image.width()) + "x" + std::to_string(image.height()) +
                " image into " + std::to_string(columns) + " by " + std::to_string(rows) +
                " tiles: there must be from 1 to " + std::to_string(max_tiles) + ", each of a pixel or more");
  }
  const int width = image.width() / columns;
  const int height = image.height() / rows;
  std::vector<Image> tiles;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column)
      tiles.push_back(image.view({column * width, row * height, width, height}));
  }
  return tiles;
}

}  // namespace kagari
