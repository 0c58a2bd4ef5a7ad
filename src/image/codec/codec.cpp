#include "kagari/image/codec.hpp"

#include <algorithm>
#include <mutex>

#include "core/cache.hpp"
#include "core/lower_case.hpp"
#include "image/codec/formats.hpp"
#include "kagari/core/files.hpp"
#include "kagari/core/paths.hpp"

namespace kagari {
namespace {

ImageFormat format_by_extension(std::string_view name) {
  const std::string path = lower_case(name);
  if (path.ends_with(".jpg") || path.ends_with(".jpeg")) return ImageFormat::jpeg;
  if (path.ends_with(".bmp")) return ImageFormat::bmp;
  return path.ends_with(".dds") ? ImageFormat::dds : ImageFormat::png;
}

// Many games load a picture on every frame. Most load it once, so its pixels are kept only from the second
// time.
class RecentFiles {
 public:
  template <typename Read>
  Image load(const std::string& version, const Read& read) {
    const auto key_cost = [&](const auto& /*value*/) { return 128 + version.size(); };
    const auto cost = [&](const Image& image) { return key_cost(image) + image.pixmap()->bytes(); };
    std::unique_lock lock(mutex_);
    bool is_new = false;
    seen_.fetch(
        version, [&] { return is_new = true; }, key_cost);
    if (!is_new) return kept_.fetch(version, read, cost).copy();
    lock.unlock();
    return read();
  }

 private:
  std::mutex mutex_;
  Cache<std::string, bool> seen_{std::size_t{1} << 16U};
  Cache<std::string, Image> kept_{std::size_t{32} << 20U};
};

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
  static auto* const recent = new RecentFiles();
  const auto read = [&] { return decode_image(read_file(path, max_image_file_bytes), path); };
  const std::string version = file_version(path);
  return version.empty() ? read() : recent->load(version, read);
}

std::string encode_image(const Image& image, ImageFormat format) {
  if (!image) throw InvalidArgument("there is no image to encode");
  return format == ImageFormat::dds ? codec::encode_dds(image) : codec::encode_with_sdl(image, format);
}

void save_image(const Image& image, const std::string& path, std::optional<ImageFormat> format) {
  write_file(path, encode_image(image, format.value_or(format_by_extension(path))));
}

}  // namespace kagari
