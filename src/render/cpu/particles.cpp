#include "render/cpu/particles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "render/cpu/shape.hpp"

namespace kagari::cpu {
namespace {

float stepped(float position) { return std::nearbyint(position * pixel_steps) / pixel_steps; }

}  // namespace

bool is_upright(const ParticleBatch& batch) {
  return batch.angle.empty() && batch.scale_x.empty() && batch.scale_y.empty() && batch.common_angle == 0 &&
         batch.common_scale == Vec2{1, 1} && batch.zoom == 1;
}

Rect frame_area(const ParticleBatch& batch, int frame) {
  const Rect& sheet = batch.image.area();
  if (batch.sheet_columns == 1 && batch.sheet_rows == 1) return sheet;
  const int width = sheet.width / batch.sheet_columns;
  const int height = sheet.height / batch.sheet_rows;
  frame = std::min(frame, batch.sheet_columns * batch.sheet_rows - 1);
  return {sheet.x + frame % batch.sheet_columns * width, sheet.y + frame / batch.sheet_columns * height,
          width, height};
}

Rect particle_area(const ParticleBatch& batch, std::size_t i) {
  return frame_area(batch, batch.frame.empty() ? 0 : batch.frame[i]);
}

Vec2 particle_scale(const ParticleBatch& batch, std::size_t i) {
  const float x = batch.scale_x.empty() ? 1 : batch.scale_x[i];
  const float y = batch.scale_y.empty() ? x : batch.scale_y[i];
  return {x * batch.common_scale.x, y * batch.common_scale.y};
}

Affine particle_transform(const ParticleBatch& batch, std::size_t i) {
  Vec2 corner = Vec2{batch.x[i], batch.y[i]} - batch.anchor;
  if (batch.snap) corner = {std::trunc(corner.x), std::trunc(corner.y)};
  if (is_upright(batch)) {
    return Affine::translation({stepped(corner.x + batch.offset.x), stepped(corner.y + batch.offset.y)});
  }
  const float angle = batch.common_angle + (batch.angle.empty() ? 0 : batch.angle[i]);
  return Affine::about(batch.pivot, (corner + batch.pivot) * batch.zoom + batch.offset, angle,
                       particle_scale(batch, i) * batch.zoom);
}

Color particle_tint(const ParticleBatch& batch, std::size_t i, Color tint) {
  if (!batch.color.empty()) tint = tint == colors::white ? batch.color[i] : multiplied(tint, batch.color[i]);
  return batch.alpha.empty() ? tint : tint.with_alpha((tint.alpha() * batch.alpha[i] + 127) / 255);
}

void draw_particles(const Band& band, const ParticleBatch& batch, const Ink& ink, const RowPairs* pairs) {
  const Rect frame = frame_area(batch, 0);
  const Vec2 far_corner{std::max(batch.pivot.x, static_cast<float>(frame.width) - batch.pivot.x),
                        std::max(batch.pivot.y, static_cast<float>(frame.height) - batch.pivot.y)};
  const float radius = length(far_corner);
  const float zoom = std::abs(batch.zoom);
  const float middle = static_cast<float>(band.top + band.bottom) / 2;
  // Snapping and rounding move a particle by a pixel or so.
  const float half_height = static_cast<float>(band.bottom - band.top) / 2 + zoom + 1;

  // A transform is a long chain of steps, and the processor overlaps them when several are made together.
  std::array<std::pair<std::size_t, Affine>, 16> placed;
  for (std::size_t next = 0; next < batch.x.size();) {
    std::size_t count = 0;
    for (; next < batch.x.size() && count < placed.size(); ++next) {
      const Vec2 scale = particle_scale(batch, next);
      const float y = (batch.y[next] - batch.anchor.y + batch.pivot.y) * batch.zoom + batch.offset.y;
      const float reach = radius * zoom * std::max(std::abs(scale.x), std::abs(scale.y));
      if (std::abs(y - middle) < half_height + reach)
        placed[count++] = {next, particle_transform(batch, next)};
    }
    for (const auto& [i, transform] : std::span(placed).first(count)) {
      draw_sprite(band, *batch.image.pixmap(), particle_area(batch, i), transform,
                  {particle_tint(batch, i, ink.tint), ink.blend, ink.silhouette}, pairs);
    }
  }
}

}  // namespace kagari::cpu
