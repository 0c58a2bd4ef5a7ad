#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "kagari/collision/shape.hpp"

namespace kagari::collision {

/// Bounds are clamped to this, so that their sizes fit an int.
inline constexpr int farthest = 1 << 29;

/// Rounds toward zero.
inline Bounds bounds_between(Vec2 low, Vec2 high) {
  if (std::isunordered(low.x, low.y) || std::isunordered(high.x, high.y))
    return {farthest, farthest, farthest, farthest};
  const auto whole = [](float x) { return static_cast<int>(std::clamp<float>(x, -farthest, farthest)); };
  return {whole(low.x), whole(low.y), whole(high.x), whole(high.y)};
}

inline Bounds bounds_around(std::span<const Vec2> points) {
  Vec2 low = points.front();
  Vec2 high = low;
  for (const Vec2 point : points) {
    if (std::isunordered(point.x, point.y)) return bounds_between(point, point);
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return bounds_between(low, high);
}

inline std::array<Vec2, 4> corners_between(Vec2 low, Vec2 high) {
  return {low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}};
}

}  // namespace kagari::collision
