#pragma once

#include <array>
#include <optional>
#include <span>

#include "render/cpu/raster.hpp"

namespace kagari::cpu {

/// The line through `point` that moves `slope` pixels right for each row down.
struct Edge {
  Vec2 point;
  float slope = 0;
};

/// A value that changes evenly across the destination.
struct Plane {
  float start = 0;  ///< At the centre of the top-left pixel of a Shape's box.
  float per_column = 0;
  float per_row = 0;
};

/// A parallelogram or triangle. It covers the pixels of `box` whose centres are on or right of both left
/// edges, and left of both right edges. Nothing in it depends on the band, so neither do its pixels.
struct Shape {
  Rect box;
  std::array<Edge, 2> left;
  std::array<Edge, 2> right;
  Plane u;  ///< Pixels of the Pixmap.
  Plane v;
  bool upright = false;  ///< It is its box, and its texture is not turned.
  std::optional<std::array<Plane, 4>>
      color;  ///< Blue, green, red and alpha, in place of the material's tint.
};

/// Draws the part of a shape that lies in the band.
void draw_shape(const Band& band, const Shape& shape, const Pixmap& texture, const Material& material);

/// The same for an upright one, with a filter already chosen.
void draw_upright_shape(const Band& band, const Shape& shape, const Pixmap& texture, const Material& material,
                        bool linear);

/// Draws the `area` of a Pixmap through `transform`. Nothing is drawn for one that is not finite.
void draw_sprite(const Band& band, const Pixmap& texture, const Rect& area, const Affine& transform,
                 const Material& material);
/// With no image, the triangle is white.
void draw_triangle(const Band& band, const Image& image, std::span<const Vertex, 3> corners,
                   const Material& material);

}  // namespace kagari::cpu
