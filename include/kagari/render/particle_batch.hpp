#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "kagari/image/image.hpp"

namespace kagari {

/// Many copies of one image, drawn in order as one command. Each is drawn like a sprite:
///
///     corner = (x, y) - anchor, truncated if `snap`
///     image point p lands at (corner + pivot + turn(scale * (p - pivot))) * zoom + offset
///
/// A column is either empty or as long as `x`. Batches that neither turn nor scale are much faster, and the
/// CPU renderer places them to an eighth of a pixel. A particle that is not finite is skipped.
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
};

/// A copy with one clear pixel around each frame of a grid, so that edges move smoothly between pixels.
[[nodiscard]] Image with_clear_border(const Image& image, int sheet_columns = 1, int sheet_rows = 1);

}  // namespace kagari
