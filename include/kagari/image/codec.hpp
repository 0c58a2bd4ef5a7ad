#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "kagari/image/image.hpp"

namespace kagari {

/// Room for the largest image, uncompressed.
inline constexpr std::size_t max_image_file_bytes = std::size_t{384} << 20U;

/// What can be written. JPEG drops alpha.
enum class ImageFormat : std::uint8_t { png, jpeg, bmp, dds };

/// A rectangle that reaches to a picture's right and bottom edges unless it is given a size.
struct ImagePart {
  int x = 0;
  int y = 0;
  std::optional<int> width;
  std::optional<int> height;

  [[nodiscard]] Rect within(const Image& image) const;
};

/// Reads PNG, JPEG, BMP, GIF, WebP, TGA, DDS, TIFF, ICO or CUR, told apart by content. Gamma and colour
/// profiles are ignored. A damaged or oversized picture throws an Error that begins with `name`.
[[nodiscard]] Image decode_image(std::string_view bytes, const std::string& name = "the data");
/// A file that is loaded again and again, unchanged, is decoded only twice. The pixels are always new.
[[nodiscard]] Image load_image(const std::string& path);
/// Keeps the pixels of that part alone. Throws an Error unless it lies inside the picture.
[[nodiscard]] Image load_image(const std::string& path, const ImagePart& part);

[[nodiscard]] std::string encode_image(const Image& image, ImageFormat format = ImageFormat::png);
/// Writes the file whole or not at all. With no format the extension decides, and an unknown one means PNG.
void save_image(const Image& image, const std::string& path, std::optional<ImageFormat> format = {});

}  // namespace kagari
