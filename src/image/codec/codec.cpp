#include "kagari/image/codec.hpp"

#include <algorithm>
#include <cctype>

#include "image/codec/formats.hpp"
#include "kagari/core/files.hpp"

namespace kagari {
namespace {

ImageFormat format_by_extension(std::string path) {
  std::ranges::transform(path, path.begin(),
                         [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  if (path.ends_with(".jpg") || path.ends_with(".jpeg")) return ImageFormat::jpeg;
  if (path.ends_with(".bmp")) return ImageFormat::bmp;
  return path.ends_with(".dds") ? ImageFormat::dds : ImageFormat::png;
}

}  // namespace

Image decode_image(std::string_view bytes, const std::string& name) {
  if (bytes.empty()) throw Error(name + " is empty, not an image");
  if (bytes.size() > max_image_file_bytes)
    throw Error(name + " is larger than " + std::to_string(max_image_file_bytes) + " bytes");
  const codec::Format* format = codec::format_of(bytes);
  if (format == nullptr) throw Error(name + " is not a PNG, JPEG, BMP, GIF, TGA, DDS, TIFF or ICO image");
  try {
    return format->decode(codec::Bytes(bytes));
  } catch (const Error& error) {
    throw Error(name + " cannot be read as " + format->name + ": " + error.what());
  }
}

Image load_image(const std::string& path) {
  return decode_image(read_file(path, max_image_file_bytes), path);
}

std::string encode_image(const Image& image, ImageFormat format) {
  if (!image) throw InvalidArgument("there is no image to encode");
  return format == ImageFormat::dds ? codec::encode_dds(image) : codec::encode_with_sdl(image, format);
}

void save_image(const Image& image, const std::string& path, std::optional<ImageFormat> format) {
  write_file(path, encode_image(image, format.value_or(format_by_extension(path))));
}

}  // namespace kagari
