#include "kagari/render/particle_batch.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "kagari/core/error.hpp"

namespace kagari {

bool is_upright(const ParticleBatch& batch) {
  return batch.angle.empty() && batch.scale_x.empty() && batch.scale_y.empty() && batch.common_angle == 0 &&
         batch.common_scale == Vec2{1, 1} && batch.zoom == 1;
}

Rect frame_area(const ParticleBatch& batch, int frame, int level) {
  Rect first = batch.image.area();
  int column = 0;
  int row = 0;
  if (batch.sheet_columns > 1 || batch.sheet_rows > 1) {
    first.width /= batch.sheet_columns;
    first.height /= batch.sheet_rows;
    frame = std::min(frame, batch.sheet_columns * batch.sheet_rows - 1);
    column = frame % batch.sheet_columns;
    row = frame / batch.sheet_columns;
  }
  if (level == 0)
    return {first.x + column * first.width, first.y + row * first.height, first.width, first.height};

  int top = batch.image.area().bottom() + 1;
  for (int above = 1; above < level; ++above) top += batch.sheet_rows * (mip_size(first.height, above) + 2);
  const int width = mip_size(first.width, level);
  const int height = mip_size(first.height, level);
  return {column * (width + 2) + 1, top + row * (height + 2) + 1, width, height};
}

ParticleQuad particle_quad(const ParticleBatch& batch, std::size_t i) {
  const int frame = batch.frame.empty() ? 0 : batch.frame[i];
  const Rect area = frame_area(batch, frame);
  Vec2 corner = Vec2{batch.x[i], batch.y[i]} - batch.anchor;
  if (batch.snap) corner = {std::trunc(corner.x), std::trunc(corner.y)};
  if (is_upright(batch)) {
    const auto stepped = [](float position) { return std::nearbyint(position * pixel_steps) / pixel_steps; };
    return {area,
            Affine::translation({stepped(corner.x + batch.offset.x), stepped(corner.y + batch.offset.y)})};
  }
  const float angle = batch.common_angle + (batch.angle.empty() ? 0 : batch.angle[i]);
  const Vec2 scale = particle_scale(batch, i) * batch.zoom;
  const Affine transform =
      Affine::about(batch.pivot, (corner + batch.pivot) * batch.zoom + batch.offset, angle, scale);
  const int level = mip_level(std::max(std::abs(scale.x), std::abs(scale.y)), batch.mip_levels);
  if (level == 0) return {area, transform};

  const Rect small = frame_area(batch, frame, level);
  const auto ratio = [](int whole, int part) { return static_cast<float>(whole) / static_cast<float>(part); };
  return {small,
          {transform.x_axis * ratio(area.width, small.width),
           transform.y_axis * ratio(area.height, small.height), transform.origin}};
}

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
