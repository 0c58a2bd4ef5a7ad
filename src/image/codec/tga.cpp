// Truevision TGA. SDL_image misreads palettes and 16-bit alpha, and shows nothing of a 32-bit picture whose
// fourth byte is unused.
#include <algorithm>
#include <vector>

#include "image/codec/formats.hpp"
#include "image/codec/pixels.hpp"

namespace kagari::codec {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t header_size = 18;
constexpr std::uint32_t mapped = 1;
constexpr std::uint32_t grey = 3;
constexpr std::uint32_t in_runs = 8;

enum class Alpha { unused, unless_all_clear, straight, premultiplied };

std::size_t bytes_for(std::uint32_t depth) { return (depth + 7) / 8; }

Color true_color(std::uint32_t bits, std::size_t size) {
  if (size == 2) return from_rgb555(bits).with_alpha(channel(bits, 0x8000));
  return Color{size == 4 ? bits : bits | 0xFF000000U};
}

// Version 2 may say in its extension area. Otherwise there is the count of attribute bits, which many
// writers get wrong.
Alpha alpha_of(const Bytes& bytes) {
  constexpr auto signature = "TRUEVISION-XFILE.\0"sv;
  constexpr std::size_t footer_size = 26;
  constexpr std::uint64_t attributes_type = 494;
  const std::size_t size = bytes.all().size();
  const std::uint32_t extension =
      size > footer_size && bytes.all().ends_with(signature) ? bytes.little(size - footer_size, 4) : 0;
  if (extension != 0 && extension + attributes_type < size) {
    const std::uint32_t type = bytes.little(extension + attributes_type, 1);
    if (type == 3) return Alpha::straight;
    if (type == 4) return Alpha::premultiplied;
  }
  const std::uint32_t attribute_bits = bytes.little(17, 1) & 15U;
  if (attribute_bits == 8) return Alpha::straight;

  const std::uint32_t kind = bytes.little(2, 1) & ~in_runs;
  const bool has_spare_bit = kind != grey && bytes_for(bytes.little(kind == mapped ? 7 : 16, 1)) == 2;
  return has_spare_bit && attribute_bits == 0 ? Alpha::unused : Alpha::unless_all_clear;
}

std::vector<Color> read_palette(const Bytes& bytes, std::uint64_t& at) {
  if (bytes.little(1, 1) == 0) return {};

  const std::size_t size = bytes_for(bytes.little(7, 1));
  if (size < 2 || size > 4)
    throw Error("its palette has " + std::to_string(bytes.little(7, 1)) + " bits a colour");
  std::vector<Color> palette(bytes.little(3, 2), colors::black);
  for (std::uint32_t left = bytes.little(5, 2); left > 0; --left, at += size) {
    palette.push_back(true_color(bytes.little(at, size), size));
  }
  return palette;
}

}  // namespace

// TGA has no signature, so its header must be plausible.
bool is_tga(std::string_view bytes) {
  const auto is_among = [&](std::size_t at, std::string_view values) {
    return values.find(bytes[at]) != std::string_view::npos;
  };
  return bytes.size() > header_size && is_among(1, "\0\1"sv) && is_among(2, "\1\2\3\x09\x0A\x0B") &&
         is_among(16, "\x08\x0F\x10\x18\x20");
}

Image decode_tga(const Bytes& bytes) {
  const auto width = static_cast<int>(bytes.little(12, 2));
  const auto height = static_cast<int>(bytes.little(14, 2));
  check_image_size(width, height);
  const std::uint32_t kind = bytes.little(2, 1) & ~in_runs;
  const bool packed = (bytes.little(2, 1) & in_runs) != 0;
  const std::size_t size = bytes_for(bytes.little(16, 1));
  std::uint64_t at = header_size + bytes.little(0, 1);
  const std::vector<Color> palette = read_palette(bytes, at);
  if (bytes.all().size() < size * width * height / (packed ? 128 : 1)) Bytes::cut_short();

  const auto next_color = [&] {
    const std::uint32_t bits = bytes.little(at, size);
    at += size;
    if (kind == mapped && bits >= palette.size()) throw Error("a pixel is not in its palette");
    if (kind == mapped) return palette[bits];
    if (kind != grey) return true_color(bits, size);
    const int shade = channel(bits, 0xFF);
    return Color::from_argb(size == 2 ? channel(bits, 0xFF00) : 255, shade, shade, shade);
  };
  const bool from_right = (bytes.little(17, 1) & 0x10U) != 0;
  const bool from_top = (bytes.little(17, 1) & 0x20U) != 0;
  Image image(width, height);
  Color color;
  std::uint32_t left_in_packet = 0;
  bool repeats = false;
  for (int y = 0; y < height; ++y) {
    Color* row = image.edit_row(from_top ? y : height - 1 - y);
    for (int x = 0; x < width; ++x, --left_in_packet) {
      if (packed && left_in_packet == 0) {
        const std::uint32_t packet = bytes.little(at++, 1);
        left_in_packet = packet % 128 + 1;
        repeats = packet >= 128;
        if (repeats) color = next_color();
      }
      row[x] = repeats ? color : next_color();
    }
    if (from_right) std::reverse(row, row + width);
  }
  const Alpha alpha = alpha_of(bytes);
  if (alpha == Alpha::premultiplied) unpremultiply(image);
  if (alpha == Alpha::unused || (alpha == Alpha::unless_all_clear && is_all_clear(image))) make_opaque(image);
  return image;
}

}  // namespace kagari::codec
