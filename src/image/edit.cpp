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

// Whole degrees and percent.
struct Hls {
  int hue = 0;
  int lightness = 0;
  int saturation = 0;
};

Hls to_hls(Color color) {
  const auto [low, high] = std::minmax({color.red(), color.green(), color.blue()});
  const int sum = high + low;
  const int chroma = high - low;
  if (chroma == 0) return {.lightness = 100 * sum / 510};

  int sixths = 4 * chroma + color.red() - color.green();
  if (high == color.green()) sixths = 2 * chroma + color.blue() - color.red();
  if (high == color.red()) sixths = 6 * chroma + color.green() - color.blue();
  return {60 * sixths / chroma % 360, 100 * sum / 510, 100 * chroma / std::min(sum, 510 - sum)};
}

Color from_hls(Hls hls, int alpha) {
  // In ten-thousandths.
  const int half_chroma = hls.saturation * std::min(hls.lightness, 100 - hls.lightness);
  const int low = 100 * hls.lightness - half_chroma;
  const auto channel = [&](int purest_hue) {
    const int distance = std::abs((hls.hue - purest_hue + 540) % 360 - 180);
    return 255 * (60 * low + 2 * half_chroma * std::clamp(120 - distance, 0, 60)) / 600'000;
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
