#pragma once

#include <cstdint>
#include <string>

#include "image/codec/bytes.hpp"
#include "kagari/image/codec.hpp"

namespace kagari::codec {

struct Format {
  const char* name;
  bool (*matches)(std::string_view bytes);
  /// Checks the size that the file declares before any pixels are made.
  Image (*decode)(const Bytes& bytes);
};

/// Null for what is no known image.
const Format* format_of(std::string_view bytes);

inline bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG\r\n\x1A\n"); }
bool is_icon(std::string_view file);
bool is_tga(std::string_view bytes);

Image decode_png(const Bytes& bytes);
Image decode_icon(const Bytes& bytes);
Image decode_tga(const Bytes& bytes);
Image decode_tiff(const Bytes& bytes);
Image decode_dds(const Bytes& bytes);
std::string encode_dds(const Image& image);

/// `type` is SDL_image's name for the format.
Image decode_with_sdl(std::string_view bytes, const char* type);
std::string encode_with_sdl(const Image& image, ImageFormat format);

}  // namespace kagari::codec
