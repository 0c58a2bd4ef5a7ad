#pragma once

#include <cmath>

#include "kagari/render/draw_list.hpp"

namespace kagari {

inline bool is_whole(Vec2 point) { return point == Vec2{std::floor(point.x), std::floor(point.y)}; }

/// Whether it only moves an image, and by whole pixels.
inline bool is_whole_shift(const Affine& transform) {
  return transform.x_axis == Vec2{1, 0} && transform.y_axis == Vec2{0, 1} && is_whole(transform.origin);
}

inline bool is_whole_pixmap(const Image& image) {
  return image.area() == Rect{0, 0, image.pixmap()->width(), image.pixmap()->height()};
}

}  // namespace kagari
