#include "kagari/image/codec.hpp"

#include <algorithm>
#include <memory>
#include <mutex>

#include "core/cache.hpp"
#include "core/lower_case.hpp"
#include "image/codec/formats.hpp"
#include "kagari/core/files.hpp"

namespace kagari {
namespace {

ImageFormat format_by_extension(std::string_view name) {
  const std::string path = lower_case(name);
  if (path.ends_with(".jpg") || path.ends_with(".jpeg")) return ImageFormat::jpeg;
  if (path.ends_with(".bmp")) return ImageFormat::bmp;
  return path.ends_with(".dds") ? ImageFormat::dds : ImageFormat::png;
}

// Many games load a picture on every frame. Most load it once, so its pixels are kept only from the second
// time. A file is known by its bytes, since its size and dates can stay the same when it is replaced.
class RecentFiles {
 public:
  /// Calls `use` with the picture and whether it is shared with the cache.
  template <typename Use>
  Image load(const std::string& path, const Use& use) {
    const std::string bytes = read_file(path, max_image_file_bytes);
    const std::size_t hash = std::hash<std::string>()(bytes);
    std::unique_lock lock(mutex_);
    bool is_new = false;
    seen_.fetch(
        hash, [&] { return is_new = true; }, [](bool /*seen*/) { return 1; });
    if (!is_new) {
      const auto file = kept_.fetch(
          hash,
          [&] {
            return std::make_shared<const File>(File{bytes, decode_image(bytes, path)});
          },
          [](const auto& kept) { return kept->bytes.size() + kept->image.pixmap()->bytes(); });
      if (file->bytes == bytes) return use(file->image, true);
    }
    lock.unlock();
    return use(decode_image(bytes, path), false);
  }

 private:
  struct File {
    std::string bytes;
    Image image;
  };

  std::mutex mutex_;
  Cache<std::size_t, bool> seen_{512};
  Cache<std::size_t, std::shared_ptr<const File>> kept_{std::size_t{32} << 20U};
};

RecentFiles& recent_files() {
  static auto* const recent = new RecentFiles();
  return *recent;
}

}  // namespace

Image decode_image(std::string_view bytes, const std::string& name) {
  if (bytes.empty()) throw Error(name + " is empty, not an image");
  if (bytes.size() > max_image_file_bytes)
    throw Error(name + " is larger than " + std::to_string(max_image_file_bytes) + " bytes");
  const codec::Format* format = codec::format_of(bytes);
  if (format == nullptr)
    throw Error(name + " is not a PNG, JPEG, BMP, GIF, WebP, TGA, DDS, TIFF, ICO or CUR image");
  try {
    return format->decode(codec::Bytes(bytes));
  } catch (const Error& error) {
    throw Error(name + " cannot be read as " + format->name + ": " + error.what());
  }
}

Image load_image(const std::string& path) { return load_image(path, ImagePart{}); }

Image load_image(const std::string& path, const ImagePart& part) {
  return recent_files().load(path, [&](const Image& whole, bool shared) {
    const Rect area = part.within(whole);
    return shared || area != whole.bounds() ? whole.view(area).copy() : whole;
  });
}

Rect ImagePart::within(const Image& image) const {
  const auto rest = [](int size, int start) { return size - std::max(start, -max_image_length); };
  return {x, y, width.value_or(rest(image.width(), x)), height.value_or(rest(image.height(), y))};
}

std::string encode_image(const Image& image, ImageFormat format) {
  if (!image) throw InvalidArgument("there is no image to encode");
  return format == ImageFormat::dds ? codec::encode_dds(image) : codec::encode_with_sdl(image, format);
}

void save_image(const Image& image, const std::string& path, std::optional<ImageFormat> format) {
  write_file(path, encode_image(image, format.value_or(format_by_extension(path))));
}

}  // namespace kagari
