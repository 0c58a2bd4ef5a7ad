// Tells formats apart, and checks what their decoders do not: the size, and that the file is all there.
#include "image/codec/formats.hpp"

#include <array>
#include <cstdlib>

namespace kagari::codec {
namespace {

using namespace std::string_view_literals;

constexpr auto png_signature = "\x89PNG\r\n\x1A\n"sv;

Image decode_jpeg(const Bytes& bytes) {
  constexpr std::uint32_t start_of_scan = 0xDA;
  std::size_t at = 2;
  for (std::uint32_t marker = 0; marker != start_of_scan;) {
    // Encoders may pad between segments.
    while (bytes.big(at, 1) != 0xFF || bytes.big(at + 1, 1) == 0xFF || bytes.big(at + 1, 1) == 0) ++at;
    marker = bytes.big(at + 1, 1);
    const bool starts_frame = (marker & 0xF0U) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    if (starts_frame) check_image_size(bytes.big(at + 7, 2), bytes.big(at + 5, 2));
    // The decoder would pass the inks off as colours and alpha.
    if (starts_frame && bytes.big(at + 9, 1) == 4) throw Error("its colours are CMYK: save it as RGB");
    const bool stands_alone = marker == 1 || (marker >= 0xD0 && marker <= 0xD9);
    at += stands_alone ? 2 : 2 + bytes.big(at + 2, 2);
  }
  // The decoder would fill in what is missing with grey.
  if (bytes.all().find("\xFF\xD9", at) == std::string_view::npos) Bytes::cut_short();
  return decode_with_sdl(bytes.all(), "JPG");
}

Image decode_bmp(const Bytes& bytes) {
  if (bytes.little(14, 4) == 12) {
    check_image_size(bytes.little(18, 2), bytes.little(20, 2));
  } else {
    // A negative height means that the top row comes first.
    check_image_size(bytes.little(18, 4),
                     std::abs(std::int64_t{static_cast<std::int32_t>(bytes.little(22, 4))}));
  }
  return decode_with_sdl(bytes.all(), "BMP");
}

Image decode_gif(const Bytes& bytes) {
  const std::uint32_t flags = bytes.little(10, 1);
  std::size_t at = 13 + ((flags & 0x80U) == 0 ? 0 : 6U << (flags & 7U));
  for (; bytes.little(at, 1) == '!'; ++at) {
    for (at += 2; bytes.little(at, 1) != 0;) at += 1 + bytes.little(at, 1);
  }
  if (bytes.little(at, 1) != ',') throw Error("it has no picture");
  check_image_size(bytes.little(at + 5, 2), bytes.little(at + 7, 2));
  return decode_with_sdl(bytes.all(), "GIF");
}

Image decode_tiff(const Bytes& bytes) {
  const auto number = [&](std::uint64_t at, std::size_t size) {
    return bytes.all().front() == 'I' ? bytes.little(at, size) : bytes.big(at, size);
  };
  const std::uint64_t directory = number(4, 4);
  const auto field = [&](std::uint32_t tag) -> std::uint32_t {
    for (std::uint64_t i = 0; i < number(directory, 2); ++i) {
      const std::uint64_t entry = directory + 2 + 12 * i;
      if (number(entry, 2) == tag) return number(entry + 8, number(entry + 2, 2) == 3 ? 2 : 4);
    }
    return 0;
  };
  check_image_size(field(256), field(257));
  return decode_with_sdl(bytes.all(), "TIF");
}

// Takes the widest picture, and of those the deepest.
Image decode_ico(const Bytes& bytes) {
  const auto rank = [&](std::size_t entry) {
    return std::pair((bytes.little(entry, 1) + 255) % 256, bytes.little(entry + 6, 2));
  };
  std::size_t best = 6;
  for (std::size_t i = 1; i < bytes.little(4, 2); ++i) {
    if (rank(6 + 16 * i) > rank(best)) best = 6 + 16 * i;
  }
  const Bytes picture(bytes.part(bytes.little(best + 12, 4), bytes.little(best + 8, 4)));
  if (picture.all().starts_with(png_signature)) return decode_png(picture);

  // Its height counts the mask too.
  check_image_size(picture.little(4, 4), picture.little(8, 4) / 2);
  std::string alone("\0\0\1\0\1\0"sv);
  alone.append(bytes.part(best, 12)).append("\x16\0\0\0"sv).append(picture.all());
  return decode_with_sdl(alone, "ICO");
}

// TGA has no signature, so its header must be plausible.
bool is_tga(std::string_view bytes) {
  const auto is_among = [&](std::size_t at, std::string_view values) {
    return values.find(bytes[at]) != std::string_view::npos;
  };
  return bytes.size() > 18 && is_among(1, "\0\1"sv) && is_among(2, "\1\2\3\x09\x0A\x0B") &&
         is_among(16, "\x08\x0F\x10\x18\x20");
}

Image decode_tga(const Bytes& bytes) {
  const std::uint64_t width = bytes.little(12, 2);
  const std::uint64_t height = bytes.little(14, 2);
  check_image_size(static_cast<std::int64_t>(width), static_cast<std::int64_t>(height));

  const std::uint64_t pixel_size = (bytes.little(16, 1) + 7) / 8;
  const std::uint64_t palette_size =
      bytes.little(1, 1) * bytes.little(5, 2) * ((bytes.little(7, 1) + 7) / 8ULL);
  std::uint64_t end = 18 + bytes.little(0, 1) + palette_size;
  if (bytes.little(2, 1) < 9) {
    end += width * height * pixel_size;
  } else {
    for (std::uint64_t pixels = 0; pixels < width * height;) {
      const std::uint32_t packet = bytes.little(end, 1);
      pixels += packet % 128 + 1;
      end += 1 + pixel_size * (packet < 128 ? packet + 1 : 1);
    }
  }
  return decode_with_sdl(bytes.part(0, end), "TGA");
}

constexpr std::array<Format, 8> formats{{
    {"PNG", [](std::string_view bytes) { return bytes.starts_with(png_signature); }, decode_png},
    {"JPEG", [](std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); }, decode_jpeg},
    {"BMP", [](std::string_view bytes) { return bytes.starts_with("BM"); }, decode_bmp},
    {"GIF", [](std::string_view bytes) { return bytes.starts_with("GIF8"); }, decode_gif},
    {"DDS", [](std::string_view bytes) { return bytes.starts_with("DDS "); }, decode_dds},
    {"TIFF",
     [](std::string_view bytes) { return bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv); },
     decode_tiff},
    {"ICO", [](std::string_view bytes) { return bytes.starts_with("\0\0\1\0"sv); }, decode_ico},
    {"TGA", is_tga, decode_tga},
}};

}  // namespace

const Format* format_of(std::string_view bytes) {
  for (const Format& format : formats) {
    if (format.matches(bytes)) return &format;
  }
  return nullptr;
}

}  // namespace kagari::codec
