#pragma once

#include <array>
#include <cstdint>

#include "kagari/collision/shape.hpp"

namespace kagari {

/// A collision shape in the pixels of a sprite's image.
struct Hitbox {
  enum class Kind : std::uint8_t { point, circle, box, triangle };

  Kind kind = Kind::point;
  std::array<Vec2, 3> points{};
  float radius = 0;

  [[nodiscard]] static Hitbox point(Vec2 pixel) { return {Kind::point, {pixel}}; }
  [[nodiscard]] static Hitbox circle(Vec2 center, float radius) { return {Kind::circle, {center}, radius}; }
  /// Includes the pixels at both corners.
  [[nodiscard]] static Hitbox box(Vec2 first, Vec2 last) { return {Kind::box, {first, last}}; }
  [[nodiscard]] static Hitbox triangle(Vec2 a, Vec2 b, Vec2 c) { return {Kind::triangle, {a, b, c}}; }
  /// All of an image of this size.
  [[nodiscard]] static Hitbox whole(Vec2 size) { return box({}, size - Vec2{1, 1}); }

  /// The shape in the world.
  [[nodiscard]] collision::Shape placed(const Placement& placement) const {
    if (kind == Kind::box) return collision::box(points[0], points[1], placement);
    if (kind == Kind::circle) return collision::circle(points[0], radius, placement);
    if (kind == Kind::point) return collision::point(points[0], placement);
    return collision::triangle(points[0], points[1], points[2], placement);
  }
};

}  // namespace kagari
