// Reads TIFF through libtiff itself. SDL_image premultiplies alpha, and lets libtiff print warnings.
#include <tiffio.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <vector>

#include "image/codec/formats.hpp"
#include "image/codec/pixels.hpp"

namespace kagari::codec {
namespace {

struct Stream {
  std::string_view bytes;
  toff_t position = 0;
};

Stream& stream_of(thandle_t handle) { return *static_cast<Stream*>(handle); }

tmsize_t read(thandle_t handle, void* out, tmsize_t size) {
  auto& [bytes, position] = stream_of(handle);
  const std::size_t count =
      bytes.copy(static_cast<char*>(out), size, std::min<toff_t>(position, bytes.size()));
  position += count;
  return static_cast<tmsize_t>(count);
}

toff_t seek(thandle_t handle, toff_t offset, int whence) {
  auto& [bytes, position] = stream_of(handle);
  if (whence != SEEK_CUR) position = whence == SEEK_SET ? 0 : bytes.size();
  return position += offset;
}

[[noreturn]] void damaged() { throw Error("it is damaged, or of a rare kind"); }

std::unique_ptr<TIFF, decltype(&TIFFClose)> open(Stream& stream) {
  TIFFSetErrorHandler(nullptr);
  TIFFSetWarningHandler(nullptr);
  TIFF* tiff = TIFFClientOpen(
      "", "rm", &stream, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; }, seek,
      [](thandle_t) { return 0; }, [](thandle_t handle) -> toff_t { return stream_of(handle).bytes.size(); },
      nullptr, nullptr);
  if (tiff == nullptr) damaged();
  return {tiff, TIFFClose};
}

template <typename Number>
Number field(TIFF* tiff, ttag_t tag) {
  Number value = 0;
  TIFFGetField(tiff, tag, &value);
  return value;
}

// libtiff premultiplies straight alpha, which loses the colours of faint pixels, unless it is told that this
// was already done. Returns whether it really was.
bool pass_alpha_through(TIFF* tiff) {
  std::uint16_t count = 0;
  std::uint16_t* kinds = nullptr;
  if (TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) == 0 || count == 0) return false;
  if (kinds[0] != EXTRASAMPLE_UNASSALPHA) return kinds[0] == EXTRASAMPLE_ASSOCALPHA;

  std::vector<std::uint16_t> changed(kinds, kinds + count);
  changed[0] = EXTRASAMPLE_ASSOCALPHA;
  TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, changed.data());
  return false;
}

}  // namespace

Image decode_tiff(const Bytes& bytes) {
  Stream stream{bytes.all()};
  const auto owner = open(stream);
  TIFF* tiff = owner.get();
  const auto width = field<std::uint32_t>(tiff, TIFFTAG_IMAGEWIDTH);
  const auto height = field<std::uint32_t>(tiff, TIFFTAG_IMAGELENGTH);
  check_image_size(width, height);
  if ((TIFFIsTiled(tiff) != 0 ? TIFFTileSize64(tiff) : TIFFStripSize64(tiff)) > 2 * max_image_file_bytes)
    damaged();

  const bool premultiplied = pass_alpha_through(tiff);
  // libtiff can flip a picture but not turn it, so it is asked for the rows as they are stored.
  const auto orientation = field<std::uint16_t>(tiff, TIFFTAG_ORIENTATION);
  TIFFSetField(tiff, TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
  std::vector<std::uint32_t> pixels(std::size_t{width} * height);
  if (TIFFReadRGBAImageOriented(tiff, width, height, pixels.data(), ORIENTATION_TOPLEFT, 1) == 0) damaged();

  Image image(static_cast<int>(width), static_cast<int>(height));
  for (int y = 0; y < image.height(); ++y) {
    const std::uint32_t* row = &pixels[std::size_t{width} * y];
    std::transform(row, row + width, image.edit_row(y), [](std::uint32_t abgr) {
      return Color{(abgr & 0xFF00FF00U) | TIFFGetR(abgr) << 16U | TIFFGetB(abgr)};
    });
  }
  if (premultiplied) unpremultiply(image);
  return upright(image, orientation);
}

}  // namespace kagari::codec
