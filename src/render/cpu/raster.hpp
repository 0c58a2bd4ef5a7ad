#pragma once

#include <cstddef>
#include <span>

#include "kagari/render/draw_list.hpp"

namespace kagari::cpu {

/// The rows of a destination that one thread owns, slack included.
struct Band {
  Color* pixels;  ///< Row 0 of the destination.
  int stride;
  int width;
  int height;  ///< Of the whole destination.
  int top;
  int bottom;  ///< The first row that is not the band's.
  Filters filters;
  bool opaque = false;  ///< Whether every pixel is known to have an alpha of 255.

  [[nodiscard]] Color* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * stride; }
  [[nodiscard]] Rect area() const { return {0, top, width, bottom - top}; }
};

/// The part of a Paint that the rasteriser reads, which is cheap to vary for each particle.
struct Material {
  Color tint = colors::white;
  Blend blend;
  bool silhouette = false;
  Color lift{0};  ///< Added to the tinted colour, which must leave room for it. Its alpha is 0.

  [[nodiscard]] static Material of(const Paint& paint) { return {paint.tint, paint.blend, paint.silhouette}; }
  [[nodiscard]] bool keeps_color() const {
    return !silhouette && lift.argb == 0 && tint.with_alpha(255) == colors::white;
  }
  /// Whether a source alpha of 0 leaves the destination alone.
  [[nodiscard]] bool skips_clear() const { return blend == blends::alpha || blend == blends::add; }
};

/// The filter for an image that is crossed by so many texels for each column, and for each row.
[[nodiscard]] inline Filter filter_for(Filters filters, Vec2 per_column, Vec2 per_row) {
  // Rounding must not make a turned image of full size count as smaller.
  constexpr float one_texel_squared = 1.001F;
  const bool shrinks = std::max(dot(per_column, per_column), dot(per_row, per_row)) > one_texel_squared;
  return shrinks ? filters.min : filters.mag;
}

/// Rows of pixels to draw from. Each must be readable for Pixmap::row_slack more.
struct Source {
  const Color* pixels;
  int stride;
};

/// Blends `count` pixels into part of a band's row. `source` must be readable for Pixmap::row_slack more.
void blend_span(Color* destination, const Color* source, int count, Blend blend);

/// These draw the part of `place` that lies in the band.
void blit(const Band& band, const Rect& place, Source source, const Material& material);
void fill(const Band& band, const Rect& place, const Material& material);

}  // namespace kagari::cpu
