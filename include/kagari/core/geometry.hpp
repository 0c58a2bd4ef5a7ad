#pragma once

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "kagari/core/math.hpp"

namespace kagari {

/// A point or offset in pixels, with y pointing down. Each precision converts to the other.
template <class Number>
struct Vector {
  Number x = 0;
  Number y = 0;

  constexpr Vector() = default;
  constexpr Vector(Number x, Number y) : x(x), y(y) {}
  template <class Other>
  constexpr Vector(Vector<Other> v) : x(static_cast<Number>(v.x)), y(static_cast<Number>(v.y)) {}

  friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vector operator-(Vector a) { return {-a.x, -a.y}; }
  friend constexpr Vector operator*(Vector a, Number k) { return {a.x * k, a.y * k}; }
  friend constexpr Vector operator/(Vector a, Number k) { return {a.x / k, a.y / k}; }
  constexpr Vector& operator+=(Vector b) { return *this = *this + b; }
  constexpr Vector& operator-=(Vector b) { return *this = *this - b; }
  friend constexpr bool operator==(Vector, Vector) = default;
};

/// Single precision, for what is drawn.
using Vec2 = Vector<float>;
/// Double precision, which a long chain needs to keep its lengths, and a camera far from the origin.
using Point = Vector<double>;

template <class Number = float>
[[nodiscard]] constexpr Number dot(Vector<Number> a, Vector<Number> b) {
  return a.x * b.x + a.y * b.y;
}

template <class Number = float>
[[nodiscard]] constexpr Number cross(Vector<Number> a, Vector<Number> b) {
  return a.x * b.y - a.y * b.x;
}

template <class Number = float>
[[nodiscard]] Number length(Vector<Number> v) {
  return static_cast<Number>(std::sqrt(dot<double>(v, v)));
}

/// Turns `v` clockwise on screen.
template <class Number = float>
[[nodiscard]] Vector<Number> rotated(Vector<Number> v, std::type_identity_t<Number> degrees) {
  const auto [sin, cos] = math::sin_cos(degrees);
  return Point{v.x * cos - v.y * sin, v.x * sin + v.y * cos};
}

[[nodiscard]] inline double distance(Point from, Point to) { return length(to - from); }
/// The offset `distance` pixels long that points `degrees` clockwise from +x.
[[nodiscard]] Point polar(double degrees, double distance = 1);
/// The direction from one point to another, in degrees from -180 to 180.
[[nodiscard]] double angle_to(Point from, Point to);
/// Turns `angle` the short way round toward `target`, by `most` degrees or less.
[[nodiscard]] double turn_toward(double angle, double target, double most);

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

/// A matrix that maps the point p to origin + x_axis * p.x + y_axis * p.y.
struct Affine {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 origin;

  [[nodiscard]] constexpr Vec2 operator()(Vec2 p) const { return origin + x_axis * p.x + y_axis * p.y; }
  /// `outer * inner` applies `inner` first.
  friend constexpr Affine operator*(const Affine& outer, const Affine& inner) {
    const Affine linear{outer.x_axis, outer.y_axis, {}};
    return {linear(inner.x_axis), linear(inner.y_axis), outer(inner.origin)};
  }

  [[nodiscard]] static constexpr Affine translation(Vec2 offset) { return {.origin = offset}; }
  /// Scales about `pivot`, turns clockwise about it, and puts it at `position`.
  [[nodiscard]] static Affine about(Vec2 pivot, Vec2 position, float degrees, Vec2 scale = {1, 1});
};

}  // namespace kagari
