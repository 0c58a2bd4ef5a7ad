// Any bytes are either refused, or are an image that survives being written and read again.
#include <cstdlib>

#include "kagari/core/error.hpp"
#include "kagari/image/codec.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  kagari::Image image;
  try {
    image = kagari::decode_image({reinterpret_cast<const char*>(data), size});
  } catch (const kagari::Error&) {
    return 0;
  }
  if (image.width() * image.height() > 4096) return 0;
  if (!same_pixels(image, kagari::decode_image(encode_image(image, kagari::ImageFormat::dds)))) std::abort();
  return 0;
}
