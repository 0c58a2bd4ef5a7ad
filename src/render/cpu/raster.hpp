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

  [[nodiscard]] Color* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * stride; }
  [[nodiscard]] Rect area() const { return {0, top, width, bottom - top}; }
};

/// Blends `count` pixels into part of a band's row. `source` must be readable for Pixmap::row_slack more.
void blend_span(Color* destination, const Color* source, int count, Blend blend);

}  // namespace kagari::cpu
