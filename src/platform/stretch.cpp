#include "platform/stretch.hpp"

namespace kagari::platform {

Image stretched_copy(const Image& frame, int width, int height) {
  Image copy(width, height);
  const auto nearest = [](int index, int count, int source_count) {
    return count == source_count ? index : (2 * index + 1) * source_count / (2 * count);
  };
  for (int y = 0; y < height; ++y) {
    const Color* source = frame.row(nearest(y, height, frame.height()));
    Color* row = copy.edit_row(y);
    for (int x = 0; x < width; ++x)
      row[x].argb = source[nearest(x, width, frame.width())].argb | colors::black.argb;
  }
  return copy;
}

}  // namespace kagari::platform
