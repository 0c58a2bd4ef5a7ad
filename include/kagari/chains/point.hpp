#pragma once

#include <cmath>

#include "kagari/core/geometry.hpp"

namespace kagari {

/// A Vec2 in double precision, which a long chain needs to keep its lengths. Each converts to the other.
struct Point {
  double x = 0;
  double y = 0;

  constexpr Point() = default;
  constexpr Point(double x, double y) : x(x), y(y) {}
  constexpr Point(Vec2 v) : x(v.x), y(v.y) {}
  constexpr operator Vec2() const { return {static_cast<float>(x), static_cast<float>(y)}; }

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double k) { return {a.x * k, a.y * k}; }
  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
  friend constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
  friend double length(Point v) { return std::sqrt(dot(v, v)); }
};

[[nodiscard]] inline double distance(Point from, Point to) { return length(to - from); }

/// The offset `distance` pixels long that points `degrees` clockwise from +x.
[[nodiscard]] Point polar(double degrees, double distance = 1);

/// The direction from one point to another, in degrees from -180 to 180.
[[nodiscard]] double angle_to(Point from, Point to);

/// Turns `angle` the short way round toward `target`, by `most` degrees or less.
[[nodiscard]] double turn_toward(double angle, double target, double most);

}  // namespace kagari
