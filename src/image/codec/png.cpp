// Reads PNG through libpng itself. SDL_image garbles grey pictures that have a transparent shade, and lets
// libpng print warnings.
#include <png.h>

#include <array>
#include <bit>
#include <csetjmp>
#include <cstdio>
#include <new>

#include "image/codec/formats.hpp"

namespace kagari::codec {
namespace {

static_assert(std::endian::native == std::endian::little, "pixels are read as blue, green, red, alpha");

class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : unread_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {})),
        info_(png_create_info_struct(png_)) {}
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  // `image` has the size that the file declares.
  void read_into(Image& image) {
    if (info_ == nullptr) throw std::bad_alloc();
    if (setjmp(png_jmpbuf(png_)) != 0) throw Error(problem_.data());
    png_set_read_fn(png_, this, read);
    // Skips gamma, profiles, text and all else that does not make the pixels.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png_, info_);
    png_set_expand(png_);
    png_set_strip_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_bgr(png_);
    png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    for (int passes = png_set_interlace_handling(png_); passes > 0; --passes) {
      for (int y = 0; y < image.height(); ++y)
        png_read_row(png_, reinterpret_cast<png_bytep>(image.edit_row(y)), nullptr);
    }
    png_read_end(png_, nullptr);
  }

 private:
  static void read(png_structp png, png_bytep out, std::size_t size) {
    std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
    if (size > unread.size()) png_error(png, "it ends too early");
    unread.remove_prefix(unread.copy(reinterpret_cast<char*>(out), size));
  }

  [[noreturn]] static void fail(png_structp png, const char* message) {
    auto& problem = static_cast<PngReader*>(png_get_error_ptr(png))->problem_;
    std::snprintf(problem.data(), problem.size(), "%s", message);
    png_longjmp(png, 1);
  }

  std::string_view unread_;
  std::array<char, 128> problem_{};
  png_structp png_;
  png_infop info_;
};

}  // namespace

Image decode_png(const Bytes& bytes) {
  if (bytes.part(12, 4) != "IHDR") throw Error("it has no header");
  check_image_size(bytes.big(16, 4), bytes.big(20, 4));
  Image image(static_cast<int>(bytes.big(16, 4)), static_cast<int>(bytes.big(20, 4)));
  PngReader(bytes.all()).read_into(image);
  return image;
}

}  // namespace kagari::codec
