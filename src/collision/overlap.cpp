// The exact tests, for shapes whose bounds overlap.
#include <limits>

#include "collision/bounds.hpp"

namespace kagari::collision {
namespace {

using Kind = Shape::Kind;
using Polygon = std::span<const Vec2>;

// Keeps rounding from deciding between an ellipse and a shape that it exactly touches.
constexpr double slack = 1e-6;

double squared(double x) { return x * x; }
double squared_distance(Vec2 a, Vec2 b) { return squared(a.x - b.x) + squared(a.y - b.y); }

// Twice the signed area of a triangle: its sign tells which side of the line ab has p.
double side(Vec2 a, Vec2 b, Vec2 p) {
  return double{b.x - a.x} * (p.y - a.y) - double{b.y - a.y} * (p.x - a.x);
}

// Negative if c and d lie on opposite sides of the line ab, and 0 if one lies on it.
double straddle(Vec2 a, Vec2 b, Vec2 c, Vec2 d) { return side(a, b, c) * side(a, b, d); }

double squared_distance_to_segment(Vec2 p, Vec2 a, Vec2 b) {
  if (dot(p - a, b - a) <= 0) return squared_distance(p, a);
  if (dot(p - b, a - b) <= 0) return squared_distance(p, b);
  return squared(side(a, b, p)) / squared_distance(a, b);
}

double squared_distance_between_segments(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  if (straddle(a, b, c, d) < 0 && straddle(c, d, a, b) < 0) return 0;
  return std::min({squared_distance_to_segment(a, c, d), squared_distance_to_segment(b, c, d),
                   squared_distance_to_segment(c, a, b), squared_distance_to_segment(d, a, b)});
}

Vec2 after(Polygon polygon, std::size_t i) { return polygon[i + 1 == polygon.size() ? 0 : i + 1]; }

// Edges count as inside, but a polygon with no area contains nothing.
bool contains(Polygon convex, Vec2 p) {
  const double turn = side(convex[0], convex[1], convex[2]);
  for (std::size_t i = 0; i < convex.size(); ++i) {
    if (!(side(convex[i], after(convex, i), p) * turn >= 0)) return false;
  }
  return turn != 0;
}

double squared_distance_to(Polygon convex, Vec2 p) {
  if (contains(convex, p)) return 0;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < convex.size(); ++i)
    least = std::min(least, squared_distance_to_segment(p, convex[i], after(convex, i)));
  return least;
}

// As in DXRuby, edges on one line count as meeting. Two triangles that cross do so at several pairs of edges,
// so it leaves out the pairs with equal numbers.
bool polygons_meet(Polygon a, Polygon b) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) {
      if (i == j && a.size() == b.size()) continue;
      if (straddle(a[i], after(a, i), b[j], after(b, j)) <= 0 &&
          straddle(b[j], after(b, j), a[i], after(a, i)) <= 0)
        return true;
    }
  }
  return contains(a, b[0]) || contains(b, a[0]);
}

// The corners of a triangle, a box or a point. The last two snap to whole pixels unless the box is turned.
class Corners {
 public:
  explicit Corners(const Shape& shape) : points_(shape.points), count_(shape.kind == Kind::triangle ? 3 : 4) {
    if (shape.kind == Kind::point || (shape.kind == Kind::box && shape.upright)) {
      const auto at = [](int x, int y) { return Vec2{static_cast<float>(x), static_cast<float>(y)}; };
      points_ = corners_between(at(shape.bounds.left, shape.bounds.top),
                                at(shape.bounds.right, shape.bounds.bottom));
    }
  }

  template <typename Map>
  [[nodiscard]] Corners mapped(const Map& map) const {
    Corners result = *this;
    for (Vec2& point : result.points_) point = map(point);
    return result;
  }
  [[nodiscard]] Polygon polygon() const { return std::span(points_).first(count_); }

 private:
  std::array<Vec2, 4> points_;
  std::size_t count_;
};

// Whether `other` reaches `box` along the axes of that box.
bool reaches_along_axes(const Shape& box, const Shape& other) {
  if (box.upright) return true;
  const Shape::Frame& frame = box.frame;
  const Corners turned_back = Corners(other).mapped([&](Vec2 p) {
    return Vec2{dot(frame.x_axis, p - frame.pivot), cross(frame.x_axis, p - frame.pivot)} + frame.pivot;
  });
  return overlap(frame.bounds, bounds_around(turned_back.polygon()));
}

// A circle or an ellipse, as the image of the unit circle.
struct Oval {
  Vec2 center;
  Vec2 x_axis;
  Vec2 y_axis;

  explicit Oval(const Shape& shape)
      : center(shape.points[0]),
        x_axis(shape.kind == Kind::circle ? Vec2{shape.radius, 0} : shape.points[1]),
        y_axis(shape.kind == Kind::circle ? Vec2{0, shape.radius} : shape.points[2]) {}

  [[nodiscard]] Vec2 to_unit_offset(Vec2 v) const {
    return Vec2{cross(v, y_axis), cross(x_axis, v)} / cross(x_axis, y_axis);
  }
  [[nodiscard]] Vec2 to_unit(Vec2 p) const { return to_unit_offset(p - center); }
};

// Where `b` is the unit circle, lengthens each half axis of `a` by 1 and looks for b's centre inside.
bool ovals_meet(const Oval& a, const Oval& b) {
  const Vec2 u = b.to_unit_offset(a.x_axis);
  const Vec2 v = b.to_unit_offset(a.y_axis);
  const Vec2 center = b.to_unit(a.center);
  // The symmetric matrix with a's half axes as eigenvalues is the square root of uu' + vv'.
  const double area = std::abs(cross(u, v));
  const double norm = std::sqrt(dot(u, u) + dot(v, v) + 2 * area);
  const double xx = (squared(u.x) + squared(v.x) + area) / norm + 1;
  const double yy = (squared(u.y) + squared(v.y) + area) / norm + 1;
  const double xy = (u.x * u.y + v.x * v.y) / norm;
  return squared(yy * center.x - xy * center.y) + squared(xx * center.y - xy * center.x) <=
         squared(xx * yy - xy * xy) * (1 + slack);
}

bool box_meets(const Shape& box, const Shape& other) {
  return reaches_along_axes(box, other) && (other.kind == Kind::point || reaches_along_axes(other, box));
}

bool triangle_meets(const Shape& triangle, const Shape& other) {
  const Corners own(triangle);
  const Corners theirs(other);
  if (other.kind == Kind::point) return contains(own.polygon(), theirs.polygon()[0] + Vec2{0.5F, 0.5F});
  return polygons_meet(own.polygon(), theirs.polygon());
}

// The right and bottom sides of a box that is not turned lie just outside it, but its corners do not.
bool circle_meets_box(Vec2 center, float radius, const Shape& box) {
  const double gap = squared_distance_to(box.points, center);
  if (gap != squared(radius) || box.frame.x_axis != Vec2{1, 0}) return gap <= squared(radius);
  const auto [left, right] = std::minmax(box.points[0].x, box.points[2].x);
  const auto [top, bottom] = std::minmax(box.points[0].y, box.points[2].y);
  return !(center.x > right && center.y > top && center.y < bottom) &&
         !(center.y > bottom && center.x > left && center.x < right);
}

bool circle_meets(const Shape& circle, const Shape& other) {
  const double reach = squared(circle.radius);
  switch (other.kind) {
    case Kind::point:
      return squared_distance(circle.points[0], other.points[0]) <= reach;
    case Kind::box:
      return circle_meets_box(circle.points[0], circle.radius, other);
    case Kind::triangle:
      return squared_distance_to(Corners(other).polygon(), circle.points[circle.upright ? 1 : 0]) < reach;
    default:
      return squared_distance(circle.points[1], other.points[1]) <= squared(circle.radius + other.radius);
  }
}

bool ellipse_meets(const Oval& ellipse, const Shape& other) {
  if (other.kind == Kind::point) return squared_distance(ellipse.to_unit(other.points[0]), {}) <= 1 + slack;
  const Corners corners = Corners(other).mapped([&](Vec2 p) { return ellipse.to_unit(p); });
  return squared_distance_to(corners.polygon(), {}) < 1 - slack;
}

bool capsule_meets(const Shape& capsule, const Shape& other) {
  const Vec2 a = capsule.points[0];
  const Vec2 b = capsule.points[1];
  const auto is_near = [&](Vec2 c, Vec2 d) {
    return squared_distance_between_segments(a, b, c, d) <= squared(capsule.radius + other.radius);
  };
  const auto is_near_polygon = [&](Polygon polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      if (is_near(polygon[i], after(polygon, i))) return true;
    }
    return contains(polygon, a);
  };
  switch (other.kind) {
    case Kind::point:
    case Kind::circle:
      return is_near(other.points[0], other.points[0]);
    case Kind::capsule:
      return is_near(other.points[0], other.points[1]);
    case Kind::ellipse:
      return is_near_polygon(outline(other));
    default:
      return is_near_polygon(Corners(other).polygon());
  }
}

}  // namespace

bool overlap(const Shape& a, const Shape& b) {
  if (!overlap(a.bounds, b.bounds)) return false;
  // Each kind knows itself and the kinds before it.
  const Shape& later = a.kind < b.kind ? b : a;
  const Shape& earlier = a.kind < b.kind ? a : b;
  switch (later.kind) {
    case Kind::point:
      return true;
    case Kind::box:
      return box_meets(later, earlier);
    case Kind::triangle:
      return triangle_meets(later, earlier);
    case Kind::circle:
      return circle_meets(later, earlier);
    case Kind::ellipse:
      return earlier.kind >= Kind::circle ? ovals_meet(Oval(a), Oval(b))
                                          : ellipse_meets(Oval(later), earlier);
    case Kind::capsule:
      return capsule_meets(later, earlier);
  }
  return false;
}

}  // namespace kagari::collision
