#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "kagari/core/geometry.hpp"

namespace kagari::collision {

struct Shape;

/// An upright rectangle, in pixels with their fractions.
struct Area {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  [[nodiscard]] static constexpr Area between(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  }
  [[nodiscard]] constexpr Area moved(Point by) const {
    return {left + by.x, top + by.y, right + by.x, bottom + by.y};
  }
  [[nodiscard]] constexpr Area grown(double by) const {
    return {left - by, top - by, right + by, bottom + by};
  }
  [[nodiscard]] constexpr Area joined(const Area& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  /// Touching counts.
  [[nodiscard]] constexpr bool meets(const Area& other) const {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
  }
  [[nodiscard]] constexpr Point middle() const { return {(left + right) / 2, (top + bottom) / 2}; }

  friend constexpr bool operator==(const Area&, const Area&) = default;
};

/// All that is within a radius of a convex polygon, a segment or a point. Unlike a Shape, it is never rounded
/// to pixels. The functions that make one throw InvalidArgument for a number past `farthest`, or NaN.
class Convex {
 public:
  static constexpr std::size_t max_corners = 32;
  static constexpr std::size_t max_polygon_points = 10'000;
  static constexpr double farthest = 1e9;

  struct Corner {
    Point at;
    Point normal;  ///< Of the edge to the next corner, pointing out. A lone corner has none.

    friend constexpr bool operator==(const Corner&, const Corner&) = default;
  };

  /// The point 0, 0.
  Convex() = default;
  [[nodiscard]] static Convex box(Point corner, Point opposite);
  [[nodiscard]] static Convex circle(Point center, double radius);
  /// With no radius, a line.
  [[nodiscard]] static Convex capsule(Point from, Point to, double radius = 0);
  /// A polygon of `max_corners`, unless it is a circle.
  [[nodiscard]] static Convex ellipse(Point center, Point radii);
  /// The collision shape of a sprite or a link.
  [[nodiscard]] static Convex of(const Shape& shape);
  /// The parts of any polygon. It may be concave, or cross itself.
  [[nodiscard]] static std::vector<Convex> polygon(std::span<const Point> points);

  /// A circle that is stretched becomes an ellipse.
  [[nodiscard]] Convex transformed(const Affine& matrix) const;

  /// Clockwise on screen, from the leftmost of the highest.
  [[nodiscard]] std::span<const Corner> corners() const {
    return corners_.empty() ? std::span(&lone_, 1) : std::span(corners_);
  }
  [[nodiscard]] double radius() const { return radius_; }
  [[nodiscard]] const Area& bounds() const { return bounds_; }
  /// Whether it fills its bounds.
  [[nodiscard]] bool is_box() const { return is_box_; }

  friend bool operator==(const Convex&, const Convex&) = default;

 private:
  /// The hull of at most `max_corners` points.
  Convex(std::vector<Point> points, double radius);

  Area bounds_;
  double radius_ = 0;
  bool is_box_ = false;
  std::vector<Corner> corners_;
  Corner lone_;  ///< So that a circle needs no memory of its own.
};

}  // namespace kagari::collision
