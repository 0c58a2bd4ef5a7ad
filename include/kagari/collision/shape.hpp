#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kagari/core/placement.hpp"

/// Overlap tests with DXRuby's rules. They round to whole pixels where DXRuby does.
namespace kagari::collision {

/// Whole pixels; `right` and `bottom` are just outside.
struct Bounds {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  friend constexpr bool operator==(const Bounds&, const Bounds&) = default;
};

[[nodiscard]] constexpr bool overlap(const Bounds& a, const Bounds& b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

using kagari::Placement;

/// A shape in world pixels. Make one with the functions below.
struct Shape {
  enum class Kind : std::uint8_t { point, box, triangle, circle, ellipse, capsule };

  Kind kind = Kind::point;
  /// Neither turned nor scaled.
  bool upright = false;
  /// Two shapes never overlap unless these do. With NaN in a shape, its bounds meet nothing.
  Bounds bounds;
  /// point: the centre. circle: the centre, then the rougher one that DXRuby uses between circles.
  /// box: four corners in order around it. triangle: three corners.
  /// ellipse: the centre, then its two half axes as offsets. capsule: the two ends of its spine.
  std::array<Vec2, 4> points;
  /// Of a circle or a capsule.
  float radius = 0;

  /// The frame in which a box that is not upright stands upright.
  struct Frame {
    Vec2 pivot;
    Vec2 x_axis{1, 0};
    Bounds bounds;
  } frame;
};

/// One pixel, whatever the scale.
[[nodiscard]] Shape point(Vec2 pixel, const Placement& placement = {});
/// An ellipse when the two scales differ.
[[nodiscard]] Shape circle(Vec2 center, float radius, const Placement& placement = {});
/// Includes the pixels at both corners.
[[nodiscard]] Shape box(Vec2 first_pixel, Vec2 last_pixel, const Placement& placement = {});
/// Between the centres of three pixels.
[[nodiscard]] Shape triangle(Vec2 a, Vec2 b, Vec2 c, const Placement& placement = {});
/// Everything within `radius` of the segment from `a` to `b`, such as a link of a chain.
[[nodiscard]] Shape capsule(Vec2 a, Vec2 b, float radius);

/// Approximate between an ellipse and a circle, an ellipse or a capsule.
[[nodiscard]] bool overlap(const Shape& a, const Shape& b);

/// The corners of a convex polygon that follows the shape's edge, in either direction.
[[nodiscard]] std::vector<Vec2> outline(const Shape& shape);

}  // namespace kagari::collision
