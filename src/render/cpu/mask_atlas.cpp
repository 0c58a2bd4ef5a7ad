#include "render/cpu/mask_atlas.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace kagari::cpu {
namespace {

float radius_of(const ParticleBatch& batch, const QuadTexture& texture) {
  if (turns(batch) || batch.mip_levels > 1) return texture.reach_from(batch.pivot, batch.mip_levels);
  // Less the texture's margin, so that a whole number of pixels stays one.
  return std::max(std::abs(texture.center_x[0] - batch.pivot.x) + texture.half_width[0],
                  std::abs(texture.center_y[0] - batch.pivot.y) + texture.half_height[0]) -
         1.0F / 32;
}

bool is_same_after_a_quarter_turn(const Image& image) {
  const int side = image.width();
  for (int i = 0; i < side * side; ++i) {
    if (image.pixel(i % side, i / side).alpha() != image.pixel(side - 1 - i / side, i % side).alpha())
      return false;
  }
  return image.height() == side;
}

}  // namespace

bool suits_masks(const ParticleBatch& batch, const QuadTexture& texture) {
  const float scale = batch.common_scale.x * batch.zoom;
  if (batch.x.size() < MaskAtlas::least_particles || texture.planes != 1 || texture.hard_edges ||
      batch.sheet_columns * batch.sheet_rows > 1 || batch.pivot != batch.image.size() / 2 ||
      !batch.scale_y.empty() || batch.common_scale.x != batch.common_scale.y || !(scale > 0)) {
    return false;
  }
  const float largest = MaskAtlas::widest / (radius_of(batch, texture) * scale);
  return batch.scale_x.empty() ? largest >= 1 : all_within(batch.scale_x, largest);
}

MaskAtlas make_mask_atlas(const ParticleBatch& batch, const QuadTexture& texture) {
  constexpr int side = MaskAtlas::side;
  MaskAtlas atlas{texture.color, radius_of(batch, texture)};
  if (turns(batch)) {
    const bool symmetric = is_same_after_a_quarter_turn(batch.image);
    atlas.angles = symmetric ? 16 : 64;
    atlas.period = symmetric ? 90 : 360;
    atlas.step_bits = 2;
  }
  const int steps = 1 << atlas.step_bits;
  const int count = atlas.angles * steps * steps;
  std::vector<float> x(count);
  std::vector<float> y(count);
  std::vector<float> angles(count);
  ParticleBatch column{.image = batch.image,
                       .anchor = batch.pivot,
                       .pivot = batch.pivot,
                       .x = x,
                       .y = y,
                       .angle = angles,
                       .mip_levels = batch.mip_levels};
  Pixmap sheet(side, side * count, colors::clear);
  const Band band{sheet.edit(), sheet.stride(), side, sheet.height(), 0, sheet.height(), {}};

  for (int size = 1; size <= static_cast<int>(MaskAtlas::widest * static_cast<float>(steps)); ++size) {
    const auto pixels = [&](int length) { return static_cast<float>(length) / static_cast<float>(steps); };
    for (int i = 0; i < count; ++i) {
      // The mask's first pixel is the first whose centre lies past the particle's near edge.
      x[i] = pixels(i % steps + size) - 0.5F;
      y[i] = pixels(i / steps % steps + size) - 0.5F + static_cast<float>(side * i);
      angles[i] =
          static_cast<float>(i >> (2 * atlas.step_bits)) * atlas.period / static_cast<float>(atlas.angles);
    }
    column.common_scale = Vec2{1, 1} * (pixels(size) / atlas.radius);
    fill(band, band.area(), {colors::clear, blends::none});
    splat_particles(band, column, texture, {});
    for (int row = 0; row < band.height; ++row) {
      for (const Color color : std::span(band.row(row), side))
        atlas.masks.push_back(static_cast<std::uint8_t>(color.alpha()));
    }
  }
  return atlas;
}

}  // namespace kagari::cpu
