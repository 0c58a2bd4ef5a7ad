// All use of SDL_image.
#include <SDL_image.h>

#include <algorithm>
#include <memory>
#include <new>

#include "image/codec/formats.hpp"

namespace kagari::codec {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

constexpr int jpeg_quality = 92;

Surface owned(SDL_Surface* surface) {
  if (surface == nullptr)
    throw Error(std::string("it is damaged, or of a rare kind (") + SDL_GetError() + ")");
  return {surface, SDL_FreeSurface};
}

Color* row_of(const SDL_Surface& surface, int y) {
  return reinterpret_cast<Color*>(static_cast<char*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch);
}

// A stream that writes into a string. The BMP writer seeks back to fill in sizes.
class Sink {
 public:
  Sink() {
    stream_.hidden.unknown.data1 = this;
    stream_.write = write;
    stream_.seek = seek;
  }
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  ~Sink() = default;

  SDL_RWops* stream() { return &stream_; }
  std::string take() {
    if (out_of_memory_) throw std::bad_alloc();
    return std::move(bytes_);
  }

 private:
  static Sink& of(SDL_RWops* stream) { return *static_cast<Sink*>(stream->hidden.unknown.data1); }

  static std::size_t write(SDL_RWops* stream, const void* data, std::size_t size, std::size_t count) {
    Sink& sink = of(stream);
    try {
      sink.bytes_.replace(sink.position_, size * count, static_cast<const char*>(data), size * count);
    } catch (const std::exception&) {
      sink.out_of_memory_ = true;
      return 0;
    }
    sink.position_ += size * count;
    return count;
  }

  static Sint64 seek(SDL_RWops* stream, Sint64 offset, int whence) {
    Sink& sink = of(stream);
    if (whence != RW_SEEK_CUR) sink.position_ = whence == RW_SEEK_SET ? 0 : sink.bytes_.size();
    sink.position_ += offset;
    return static_cast<Sint64>(sink.position_);
  }

  SDL_RWops stream_{};
  std::string bytes_;
  std::size_t position_ = 0;
  bool out_of_memory_ = false;
};

int save(SDL_Surface* surface, SDL_RWops* stream, ImageFormat format) {
  if (format == ImageFormat::jpeg) return IMG_SaveJPG_RW(surface, stream, 0, jpeg_quality);
  return format == ImageFormat::bmp ? SDL_SaveBMP_RW(surface, stream, 0) : IMG_SavePNG_RW(surface, stream, 0);
}

}  // namespace

Image decode_with_sdl(std::string_view bytes, const char* type) {
  SDL_RWops* stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
  const Surface loaded = owned(IMG_LoadTyped_RW(stream, 1, type));
  const Surface argb = owned(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  Image image(argb->w, argb->h);
  for (int y = 0; y < image.height(); ++y) std::copy_n(row_of(*argb, y), image.width(), image.edit_row(y));
  return image;
}

std::string encode_with_sdl(const Image& image, ImageFormat format) {
  const Surface surface(
      SDL_CreateRGBSurfaceWithFormat(0, image.width(), image.height(), 32, SDL_PIXELFORMAT_ARGB8888),
      SDL_FreeSurface);
  if (!surface) throw std::bad_alloc();
  for (int y = 0; y < image.height(); ++y) std::copy_n(image.row(y), image.width(), row_of(*surface, y));
  Sink sink;
  if (save(surface.get(), sink.stream(), format) != 0)
    throw Error(std::string("cannot encode the image: ") + SDL_GetError());
  return sink.take();
}

}  // namespace kagari::codec
