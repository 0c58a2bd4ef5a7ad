#pragma once

#include <algorithm>

#include "kagari/core/math.hpp"
#include "kagari/particles/effect_def.hpp"

namespace kagari::particles {

/// The ground that a tilted layer lies on. A point of it counts from the layer's home, and its y is its
/// depth, which grows toward the viewer.
struct Plane {
  /// Shares of the viewer's distance from home. Nothing comes nearer, or goes further.
  static constexpr float nearest = 0.25F;
  static constexpr float furthest = 64;

  float squash = 1;   ///< What is left of a depth, on the screen.
  float nearing = 0;  ///< The share of the way to the viewer that is a pixel of depth.

  [[nodiscard]] static Plane of(const EffectDef& def) {
    const double nearing = def.perspective > 0 ? math::sin(def.tilt) / std::max(def.perspective, 1.0F) : 0;
    return {static_cast<float>(math::cos(def.tilt)), static_cast<float>(nearing)};
  }
  /// The viewer stands further from a larger effect, which so keeps its shape.
  [[nodiscard]] Plane scaled(float scale) const { return {squash, nearing / scale}; }

  [[nodiscard]] float magnification(float depth) const {
    return 1 / std::clamp(1 - depth * nearing, nearest, furthest);
  }
  [[nodiscard]] Vec2 to_screen(Vec2 point) const {
    return Vec2{point.x, point.y * squash} * magnification(point.y);
  }
  [[nodiscard]] Vec2 from_screen(Vec2 seen) const {
    const float size = std::clamp(1 + seen.y * nearing / squash, 1 / furthest, 1 / nearest);
    return Vec2{seen.x, seen.y / squash} / size;
  }
};

}  // namespace kagari::particles
