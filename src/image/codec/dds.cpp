// DirectDraw surfaces, which SDL_image lacks: plain pixels described by masks, and DXT1 to DXT5.
#include <array>

#include "image/codec/formats.hpp"
#include "image/codec/pixels.hpp"

namespace kagari::codec {
namespace {

constexpr std::size_t header_size = 128;
constexpr std::uint32_t has_alpha = 0x1;
constexpr std::uint32_t alpha_only = 0x2;
constexpr std::uint32_t compressed = 0x4;
constexpr std::uint32_t has_rgb = 0x40;
constexpr std::uint32_t luminance = 0x20000;

Image decode_plain(const Bytes& bytes, int width, int height, std::uint32_t flags) {
  const std::uint32_t depth = bytes.little(88, 4);
  if (depth == 0 || depth > 32 || depth % 8 != 0)
    throw Error("it has " + std::to_string(depth) + " bits a pixel");
  const std::size_t size = depth / 8;
  const Bytes pixels(bytes.part(header_size, size * width * height));
  const bool grey = (flags & luminance) != 0;
  const std::uint32_t red = bytes.little(92, 4);
  const std::uint32_t green = grey ? red : bytes.little(96, 4);
  const std::uint32_t blue = grey ? red : bytes.little(100, 4);
  const std::uint32_t alpha = (flags & (has_alpha | alpha_only)) != 0 ? bytes.little(104, 4) : 0;

  Image image(width, height);
  std::size_t at = 0;
  for (int y = 0; y < height; ++y) {
    Color* row = image.edit_row(y);
    for (int x = 0; x < width; ++x, at += size) {
      const std::uint32_t bits = pixels.little(at, size);
      row[x] = Color::from_argb(alpha == 0 ? 255 : channel(bits, alpha), channel(bits, red),
                                channel(bits, green), channel(bits, blue));
    }
  }
  return image;
}

std::array<Color, 4> block_palette(std::uint32_t first, std::uint32_t second, bool may_be_clear) {
  const auto mix = [&](int first_parts, int second_parts) {
    const auto mixed = [&](std::uint32_t mask) {
      return (first_parts * channel(first, mask) + second_parts * channel(second, mask)) /
             (first_parts + second_parts);
    };
    return Color::from_rgb(mixed(0xF800), mixed(0x07E0), mixed(0x001F));
  };
  if (may_be_clear && first <= second) return {mix(1, 0), mix(0, 1), mix(1, 1), colors::clear};
  return {mix(1, 0), mix(0, 1), mix(2, 1), mix(1, 2)};
}

int listed_alpha(const Bytes& block, unsigned pixel) {
  return static_cast<int>(block.little(pixel / 2, 1) >> (pixel % 2 * 4) & 15U) * 17;
}

int interpolated_alpha(const Bytes& block, unsigned pixel) {
  const auto first = static_cast<int>(block.little(0, 1));
  const auto second = static_cast<int>(block.little(1, 1));
  const auto code = static_cast<int>(block.little(2 + pixel / 8 * 3, 3) >> (pixel % 8 * 3) & 7U);
  if (code < 2) return code == 0 ? first : second;
  const int steps = first > second ? 7 : 5;
  if (code > steps) return code == 6 ? 0 : 255;
  return ((steps + 1 - code) * first + (code - 1) * second) / steps;
}

// Each block holds 4x4 pixels: from DXT2 on, eight bytes of alpha, and then two colours and sixteen indices.
Image decode_blocks(const Bytes& bytes, int width, int height) {
  const std::string_view code = bytes.part(84, 4);
  if (code < "DXT1" || code > "DXT5") throw Error("its compression is not one of DXT1 to DXT5");
  const std::size_t colors_at = code == "DXT1" ? 0 : 8;
  const std::size_t size = colors_at + 8;
  const auto alpha_of = code < "DXT4" ? listed_alpha : interpolated_alpha;
  const Bytes blocks(bytes.part(header_size, size * ((width + 3) / 4) * ((height + 3) / 4)));

  Image image(width, height);
  std::size_t at = 0;
  for (int top = 0; top < height; top += 4) {
    for (int left = 0; left < width; left += 4, at += size) {
      const Bytes block(blocks.part(at, size));
      const auto palette =
          block_palette(block.little(colors_at, 2), block.little(colors_at + 2, 2), colors_at == 0);
      std::uint32_t indices = block.little(colors_at + 4, 4);
      for (int pixel = 0; pixel < 16; ++pixel, indices >>= 2U) {
        const Color color = palette[indices & 3U];
        image.set_pixel(left + pixel % 4, top + pixel / 4,
                        colors_at == 0 ? color : color.with_alpha(alpha_of(block, pixel)));
      }
    }
  }
  if (code == "DXT2" || code == "DXT4") unpremultiply(image);
  return image;
}

}  // namespace

Image decode_dds(const Bytes& bytes) {
  check_image_size(bytes.little(16, 4), bytes.little(12, 4));
  const auto width = static_cast<int>(bytes.little(16, 4));
  const auto height = static_cast<int>(bytes.little(12, 4));
  const std::uint32_t flags = bytes.little(80, 4);
  return (flags & compressed) != 0 ? decode_blocks(bytes, width, height)
                                   : decode_plain(bytes, width, height, flags);
}

std::string encode_dds(const Image& image) {
  std::string bytes = "DDS ";
  const auto put = [&](std::initializer_list<std::uint32_t> words) {
    for (const std::uint32_t word : words) {
      for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
    }
  };
  constexpr std::uint32_t has_size_pitch_and_format = 0x100F;
  constexpr std::uint32_t is_texture = 0x1000;
  const auto width = static_cast<std::uint32_t>(image.width());
  put({header_size - 4, has_size_pitch_and_format, static_cast<std::uint32_t>(image.height()), width,
       4 * width});
  bytes.resize(76);
  put({32, has_rgb | has_alpha, 0, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000, is_texture});
  bytes.resize(header_size);
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) put({image.row(y)[x].argb});
  }
  return bytes;
}

}  // namespace kagari::codec
