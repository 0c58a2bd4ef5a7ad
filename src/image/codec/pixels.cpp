#include "image/codec/pixels.hpp"

#include <algorithm>
#include <bit>

namespace kagari::codec {
namespace {

template <typename Change>
void change_pixels(Image& image, Change change) {
  for (int y = 0; y < image.height(); ++y) {
    Color* row = image.edit_row(y);
    std::transform(row, row + image.width(), row, change);
  }
}

}  // namespace

int channel(std::uint32_t bits, std::uint32_t mask) {
  if (mask == 0) return 0;
  const int shift = std::countr_zero(mask);
  const std::uint64_t most = mask >> shift;
  return static_cast<int>((((bits & mask) >> shift) * 255ULL + most / 2) / most);
}

Color from_rgb555(std::uint32_t bits) {
  return Color::from_rgb(channel(bits, 0x7C00), channel(bits, 0x03E0), channel(bits, 0x001F));
}

bool is_all_clear(const Image& image) {
  for (int y = 0; y < image.height(); ++y) {
    const Color* row = image.row(y);
    if (std::any_of(row, row + image.width(), [](Color pixel) { return pixel.alpha() != 0; })) return false;
  }
  return true;
}

void make_opaque(Image& image) {
  change_pixels(image, [](Color pixel) { return pixel.with_alpha(255); });
}

void unpremultiply(Image& image) {
  change_pixels(image, [](Color pixel) {
    const int alpha = pixel.alpha();
    if (alpha == 0 || alpha == 255) return pixel;

    const auto straight = [alpha](int part) { return std::min(255, (part * 255 + alpha / 2) / alpha); };
    return Color::from_argb(alpha, straight(pixel.red()), straight(pixel.green()), straight(pixel.blue()));
  });
}

Image upright(const Image& stored, std::uint32_t orientation) {
  if (orientation < 2 || orientation > 8) return stored;

  const bool transposed = orientation > 4;
  const std::uint32_t corner =
      (orientation - 1) % 4;  // Where the first pixel goes, clockwise from the top left.
  const bool from_right = corner == 1 || corner == 2;
  const bool from_bottom = corner >= 2;
  Image shown = transposed ? Image(stored.height(), stored.width()) : Image(stored.width(), stored.height());
  for (int y = 0; y < shown.height(); ++y) {
    Color* row = shown.edit_row(y);
    const int down = from_bottom ? shown.height() - 1 - y : y;
    for (int x = 0; x < shown.width(); ++x) {
      const int across = from_right ? shown.width() - 1 - x : x;
      row[x] = transposed ? stored.row(across)[down] : stored.row(down)[across];
    }
  }
  return shown;
}

}  // namespace kagari::codec
