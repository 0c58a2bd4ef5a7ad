// Tells formats apart, and checks what their decoders do not: the size, and that the file is all there.
#include "image/codec/formats.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "image/codec/pixels.hpp"
#include "kagari/image/edit.hpp"

namespace kagari::codec {
namespace {

using namespace std::string_view_literals;

// Cameras store a photograph as the sensor lay, and say in a TIFF directory which way is up. 0 if there is
// none.
std::uint32_t exif_orientation(const Bytes& tiff) {
  constexpr std::uint32_t orientation_tag = 274;
  constexpr std::uint64_t entry_size = 12;
  const auto number = [&](std::uint64_t at, std::size_t size) -> std::uint32_t {
    if (at + size > tiff.all().size()) return 0;
    return tiff.all().front() == 'I' ? tiff.little(at, size) : tiff.big(at, size);
  };
  const std::uint64_t directory = number(4, 4);
  for (std::uint64_t i = 0; i < number(directory, 2); ++i) {
    const std::uint64_t entry = directory + 2 + entry_size * i;
    if (entry >= tiff.all().size()) break;
    if (number(entry, 2) == orientation_tag) return number(entry + 8, 2);
  }
  return 0;
}

Image decode_jpeg(const Bytes& bytes) {
  constexpr std::uint32_t start_of_scan = 0xDA;
  constexpr auto exif = "Exif\0\0"sv;
  std::uint32_t orientation = 0;
  std::size_t at = 2;
  for (std::uint32_t marker = 0; marker != start_of_scan;) {
    // Encoders may pad between segments.
    while (bytes.big(at, 1) != 0xFF || bytes.big(at + 1, 1) == 0xFF || bytes.big(at + 1, 1) == 0) ++at;
    marker = bytes.big(at + 1, 1);
    const bool starts_frame = (marker & 0xF0U) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    if (starts_frame) check_image_size(bytes.big(at + 7, 2), bytes.big(at + 5, 2));
    // The decoder would pass the inks off as colours and alpha.
    if (starts_frame && bytes.big(at + 9, 1) == 4) throw Error("its colours are CMYK: save it as RGB");
    if (marker == 0xE1 && orientation == 0) {
      const std::string_view segment = bytes.part(at + 4, std::max(bytes.big(at + 2, 2), 2U) - 2);
      if (segment.starts_with(exif)) orientation = exif_orientation(Bytes(segment.substr(exif.size())));
    }
    const bool stands_alone = marker == 1 || (marker >= 0xD0 && marker <= 0xD9);
    at += stands_alone ? 2 : 2 + bytes.big(at + 2, 2);
  }
  // The decoder would fill in what is missing with grey.
  if (bytes.all().find("\xFF\xD9", at) == std::string_view::npos) Bytes::cut_short();
  return upright(decode_with_sdl(bytes.all(), "JPG"), orientation);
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

// The first frame, in its place on the canvas. A frame that overhangs enlarges the canvas, as in a browser.
Image decode_gif(const Bytes& bytes) {
  const std::uint32_t flags = bytes.little(10, 1);
  std::size_t at = 13 + ((flags & 0x80U) == 0 ? 0 : 6U << (flags & 7U));
  for (; bytes.little(at, 1) == '!'; ++at) {
    for (at += 2; bytes.little(at, 1) != 0;) at += 1 + bytes.little(at, 1);
  }
  if (bytes.little(at, 1) != ',') throw Error("it has no picture");
  check_image_size(bytes.little(at + 5, 2), bytes.little(at + 7, 2));
  const auto left = static_cast<int>(bytes.little(at + 1, 2));
  const auto top = static_cast<int>(bytes.little(at + 3, 2));
  const auto width = static_cast<int>(std::max(bytes.little(6, 2), left + bytes.little(at + 5, 2)));
  const auto height = static_cast<int>(std::max(bytes.little(8, 2), top + bytes.little(at + 7, 2)));
  Image canvas(width, height);
  const Image frame = decode_with_sdl(bytes.all(), "GIF");
  copy_rect(canvas, left, top, frame, frame.bounds());
  return canvas;
}

bool is_webp(std::string_view bytes) {
  return bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

Image decode_webp(const Bytes& bytes) {
  constexpr std::uint32_t side = 0x3FFF;
  const std::string_view kind = bytes.part(12, 4);
  if (kind == "VP8X") {
    if ((bytes.little(20, 1) & 2U) != 0) throw Error("it is animated: save one frame as PNG");
    check_image_size(bytes.little(24, 3) + 1, bytes.little(27, 3) + 1);
  } else if (kind == "VP8L") {
    check_image_size((bytes.little(21, 4) & side) + 1, (bytes.little(21, 4) >> 14U & side) + 1);
  } else {
    check_image_size(bytes.little(26, 2) & side, bytes.little(28, 2) & side);
  }
  return decode_with_sdl(bytes.part(0, bytes.little(4, 4) + 8ULL), "WEBP");
}

bool is_tiff(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 4);
  return start == "II*\0"sv || start == "MM\0*"sv || start == "II+\0"sv || start == "MM\0+"sv;
}

constexpr std::array<Format, 9> formats{{
    {"PNG", is_png, decode_png},
    {"JPEG", [](std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); }, decode_jpeg},
    {"BMP", [](std::string_view bytes) { return bytes.starts_with("BM"); }, decode_bmp},
    {"GIF", [](std::string_view bytes) { return bytes.starts_with("GIF8"); }, decode_gif},
    {"WebP", is_webp, decode_webp},
    {"DDS", [](std::string_view bytes) { return bytes.starts_with("DDS "); }, decode_dds},
    {"TIFF", is_tiff, decode_tiff},
    {"ICO", is_icon, decode_icon},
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
