#pragma once

#include <algorithm>

namespace kagari {

/// A point or offset in pixels, with y pointing down.
struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
  friend constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
  constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
  constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
  friend constexpr bool operator==(Vec2, Vec2) = default;
};

[[nodiscard]] constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
[[nodiscard]] float length(Vec2 v);
/// Turns `v` clockwise on screen.
[[nodiscard]] Vec2 rotated(Vec2 v, float degrees);

/// Whole pixels: columns x to x + width - 1, rows y to y + height - 1.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr int right() const { return x + width; }
  [[nodiscard]] constexpr int bottom() const { return y + height; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// The common part, or an empty Rect. Safe for any values.
[[nodiscard]] constexpr Rect intersection(const Rect& a, const Rect& b) {
  const int left = std::max(a.x, b.x);
  const int top = std::max(a.y, b.y);
  const long long width = std::min(0LL + a.x + a.width, 0LL + b.x + b.width) - left;
  const long long height = std::min(0LL + a.y + a.height, 0LL + b.y + b.height) - top;
  if (width <= 0 || height <= 0) return {};
  return {left, top, static_cast<int>(width), static_cast<int>(height)};
}

/// Maps the point p to origin + x_axis * p.x + y_axis * p.y.
struct Affine {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 origin;

  [[nodiscard]] constexpr Vec2 operator()(Vec2 p) const { return origin + x_axis * p.x + y_axis * p.y; }

  [[nodiscard]] static constexpr Affine translation(Vec2 offset) { return {.origin = offset}; }
  /// Scales about `pivot`, turns clockwise about it, and puts it at `position`.
  [[nodiscard]] static Affine about(Vec2 pivot, Vec2 position, float degrees, Vec2 scale = {1, 1});
};

}  // namespace kagari
