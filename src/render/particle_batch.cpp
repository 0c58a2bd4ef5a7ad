#include "kagari/render/particle_batch.hpp"

#include <algorithm>
#include <string>

#include "kagari/core/error.hpp"

namespace kagari {

Image with_clear_border(const Image& image, int sheet_columns, int sheet_rows) {
  if (sheet_columns < 1 || sheet_rows < 1 || sheet_columns > image.width() || sheet_rows > image.height()) {
    throw InvalidArgument("an image of " + std::to_string(image.width()) + "x" +
                          std::to_string(image.height()) + " cannot hold " + std::to_string(sheet_columns) +
                          "x" + std::to_string(sheet_rows) + " frames");
  }
  const int width = image.width() / sheet_columns;
  const int height = image.height() / sheet_rows;
  Image result((width + 2) * sheet_columns, (height + 2) * sheet_rows);
  for (int y = 0; y < result.height(); ++y) {
    const int frame_y = y % (height + 2) - 1;
    const Color* source = image.row(y / (height + 2) * height + std::clamp(frame_y, 0, height - 1));
    Color* row = result.edit_row(y);
    for (int x = 0; x < result.width(); ++x) {
      const int frame_x = x % (width + 2) - 1;
      // The border keeps its neighbour's colour, which the filter would otherwise darken.
      const Color nearest = source[x / (width + 2) * width + std::clamp(frame_x, 0, width - 1)];
      const bool inside = frame_x >= 0 && frame_x < width && frame_y >= 0 && frame_y < height;
      row[x] = inside ? nearest : nearest.with_alpha(0);
    }
  }
  return result;
}

}  // namespace kagari
