#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "kagari/image/image.hpp"
#include "kagari/render/paint.hpp"

namespace kagari {

/// Many copies of one image, drawn in order as one command. Each is drawn like a sprite:
///
///     corner = (x, y) - anchor, truncated if `snap`
///     image point p lands at (corner + pivot + turn(scale * (p - pivot))) * zoom + offset
///
/// A column is either empty or as long as `x`. Batches that neither turn nor scale are much faster, and the
/// CPU device places them to an eighth of a pixel. A particle that is not finite is skipped.
struct ParticleBatch {
  Image image;
  int sheet_columns = 1;  ///< The image is a grid of frames, numbered row by row.
  int sheet_rows = 1;
  Vec2 anchor;  ///< In the pixels of one frame.
  Vec2 pivot;   ///< In the pixels of one frame.
  bool snap = false;
  float zoom = 1;  ///< Canvas sets the zoom and offset from its view.
  Vec2 offset;

  std::span<const float> x;
  std::span<const float> y;
  std::span<const Color> color;          ///< Multiplies the tint, alpha included.
  std::span<const std::uint8_t> alpha;   ///< Multiplies the tint's alpha.
  std::span<const float> angle;          ///< Degrees clockwise, added to `common_angle`.
  std::span<const float> scale_x;        ///< Multiplies `common_scale.x`.
  std::span<const float> scale_y;        ///< Multiplies `common_scale.y`. When empty, `scale_x` serves.
  std::span<const std::uint16_t> frame;  ///< Past the end counts as the last frame.
  float common_angle = 0;
  Vec2 common_scale{1, 1};

  /// Keeps the columns alive until they are drawn. Their owner must not change them while this is held.
  std::shared_ptr<const void> owner;
  /// A Renderer sets this for a smooth batch: each further level lies below the last in the image's Pixmap.
  int mip_levels = 1;
};

/// Particles that neither turn nor scale are placed to one of this many steps of a pixel.
inline constexpr int pixel_steps = 8;
inline constexpr int max_mip_levels = 8;

/// How often an image drawn at this scale is halved, so that it shrinks to no less than two thirds.
[[nodiscard]] constexpr int mip_level(float scale, int levels) {
  int level = 0;
  for (; scale < 2.0F / 3 && level + 1 < levels; scale *= 2) ++level;
  return level;
}
[[nodiscard]] constexpr int mip_size(int size, int level) { return ((size - 1) >> level) + 1; }

/// One particle, as a sprite.
struct ParticleQuad {
  Rect area;  ///< Of the Pixmap.
  Affine transform;
};

[[nodiscard]] bool is_upright(const ParticleBatch& batch);
/// Where one of a batch's frames lies in its Pixmap. Past level 0, each has one spare pixel all round.
[[nodiscard]] Rect frame_area(const ParticleBatch& batch, int frame, int level = 0);
[[nodiscard]] ParticleQuad particle_quad(const ParticleBatch& batch, std::size_t i);

[[nodiscard]] inline Vec2 particle_scale(const ParticleBatch& batch, std::size_t i) {
  const float x = batch.scale_x.empty() ? 1 : batch.scale_x[i];
  const float y = batch.scale_y.empty() ? x : batch.scale_y[i];
  return {x * batch.common_scale.x, y * batch.common_scale.y};
}

[[nodiscard]] inline Color particle_tint(const ParticleBatch& batch, std::size_t i, Color tint) {
  if (!batch.color.empty()) tint = tint == colors::white ? batch.color[i] : multiplied(tint, batch.color[i]);
  return batch.alpha.empty() ? tint : tint.with_alpha((tint.alpha() * batch.alpha[i] + 127) / 255);
}

/// A copy with one clear pixel around each frame of a grid, so that edges move smoothly between pixels.
[[nodiscard]] Image with_clear_border(const Image& image, int sheet_columns = 1, int sheet_rows = 1);

}  // namespace kagari
