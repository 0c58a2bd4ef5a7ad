#include "render/cpu/particles.hpp"

#include <algorithm>
#include <cmath>

#include "render/cpu/shape.hpp"

namespace kagari::cpu {

namespace {

bool is_linear(Filters filters) { return filters.min == Filter::linear && filters.mag == Filter::linear; }

}  // namespace

ParticlePaths::Quads& ParticlePaths::quads_of(const ParticleBatch& batch) {
  const std::uint64_t grid = static_cast<std::uint64_t>(batch.sheet_columns) << 16U | batch.sheet_rows;
  Quads& quads = quads_.at(batch.image, grid << 8U | batch.mip_levels);
  if (quads.revision != batch.image.pixmap()->revision()) {
    quads = {batch.image.pixmap()->revision(), make_quad_texture(batch)};
    quads_.count(sizeof(std::uint32_t) * quads.texture.words.size());
  }
  return quads;
}

ParticlePath ParticlePaths::choose(const Command& sprite, Filters filters) {
  // A larger image might change in every frame, and a smaller sprite would not repay the start.
  constexpr int most_texels = 128 * 128;
  constexpr float least_pixels = 150;
  const auto& [x_axis, y_axis, origin] = sprite.transform;
  if (x_axis.x == 0 || x_axis.y == 0) return {};
  const int texels = sprite.image.width() * sprite.image.height();
  const float area = std::abs(cross(x_axis, y_axis));
  if (!(std::abs(dot(x_axis, y_axis)) < area * 1e-5F) || texels > most_texels ||
      area * static_cast<float>(texels) < least_pixels || sprite.image.pixmap()->is_target() ||
      !is_linear(filters) || !sprite.paint.skips_clear() || sprite.paint.silhouette) {
    return {};
  }
  const QuadTexture& texture = quads_of({.image = sprite.image}).texture;
  return {.quads = texture.words.empty() ? nullptr : &texture};
}

ParticlePath ParticlePaths::choose(const ParticleBatch& batch, const Material& material, Filters filters) {
  if (!material.skips_clear() || material.silhouette) return {};
  if (can_stamp(batch)) return {.stamps = stamps_.find(batch, filters.mag)};
  if (!is_linear(filters) || lies_on_pixels(batch)) return {};

  Quads& quads = quads_of(batch);
  if (quads.texture.words.empty()) return {};
  if (material.lift.argb != 0 || !suits_masks(batch, quads.texture)) return {.quads = &quads.texture};

  std::optional<MaskAtlas>& atlas = quads.atlases.at(turns(batch) ? 1 : 0);
  if (!atlas) {
    atlas = make_mask_atlas(batch, quads.texture);
    quads_.count(atlas->masks.size());
  }
  return {.masks = &*atlas};
}

void ParticlePaths::end_frame() {
  stamps_.end_frame();
  quads_.end_render();
}

void splat_sprite(const Band& band, const Command& sprite, const QuadTexture& texture) {
  const auto& [x_axis, y_axis, origin] = sprite.transform;
  const float across = length(x_axis);
  splat_particles(band,
                  {.image = sprite.image,
                   .x = {&origin.x, 1},
                   .y = {&origin.y, 1},
                   .common_angle = static_cast<float>(angle_to({}, x_axis)),
                   .common_scale = {across, cross(x_axis, y_axis) / across}},
                  texture, Material::of(sprite.paint));
}

void draw_particle(const Band& band, const ParticleBatch& batch, std::size_t i, const Material& material) {
  const ParticleQuad quad = particle_quad(batch, i);
  draw_sprite(band, *batch.image.pixmap(), quad.area, quad.transform,
              {particle_tint(batch, i, material.tint), material.blend, material.silhouette, material.lift});
}

void draw_particles(const Band& band, const ParticleBatch& batch, const Material& material,
                    ParticlePath path) {
  if (path.stamps != nullptr) return stamp_particles(band, batch, *path.stamps, material);
  if (path.masks != nullptr) return stamp_masks(band, batch, *path.masks, material);
  if (path.quads != nullptr) return splat_particles(band, batch, *path.quads, material);

  const Rect frame = frame_area(batch, 0);
  const Vec2 far_corner{std::max(batch.pivot.x, static_cast<float>(frame.width) - batch.pivot.x),
                        std::max(batch.pivot.y, static_cast<float>(frame.height) - batch.pivot.y)};
  const float radius = length(far_corner);
  const float zoom = std::abs(batch.zoom);
  const float middle = static_cast<float>(band.top + band.bottom) / 2;
  // Snapping and rounding move a particle by a pixel or so.
  const float half_height = static_cast<float>(band.bottom - band.top) / 2 + zoom + 1;

  for (std::size_t i = 0; i < batch.x.size(); ++i) {
    const Vec2 scale = particle_scale(batch, i);
    const float y = (batch.y[i] - batch.anchor.y + batch.pivot.y) * batch.zoom + batch.offset.y;
    const float reach = radius * zoom * std::max(std::abs(scale.x), std::abs(scale.y));
    if (std::abs(y - middle) < half_height + reach) draw_particle(band, batch, i, material);
  }
}

}  // namespace kagari::cpu
