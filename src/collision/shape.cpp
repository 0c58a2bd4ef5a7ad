#include "kagari/collision/shape.hpp"

#include "collision/bounds.hpp"

namespace kagari::collision {
namespace {

using Kind = Shape::Kind;

constexpr Vec2 one_pixel{1, 1};
constexpr Vec2 half_pixel{0.5F, 0.5F};

/// A Placement in DXRuby's arithmetic, which decides the pixels that touch.
class Transform {
 public:
  explicit Transform(const Placement& placement)
      : position_(placement.position),
        pivot_(placement.pivot),
        scale_(placement.scale.x, placement.mirrored ? -placement.scale.y : placement.scale.y),
        upright_(placement.angle == 0 && scale_ == Vec2{1, 1}) {
    if (placement.angle != 0) direction_ = polar(placement.angle);
  }

  [[nodiscard]] bool upright() const { return upright_; }
  [[nodiscard]] Vec2 direction() const { return direction_; }
  [[nodiscard]] Vec2 x_axis() const { return direction_ * scale_.x; }
  [[nodiscard]] Vec2 y_axis() const { return Vec2{-direction_.y, direction_.x} * scale_.y; }

  Vec2 operator()(Vec2 local) const {
    if (upright_) return local + position_;
    const Vec2 arm = local - pivot_;
    return x_axis() * arm.x + y_axis() * arm.y + pivot_ + position_;
  }

  std::array<Vec2, 4> operator()(std::array<Vec2, 4> points) const {
    for (Vec2& point : points) point = (*this)(point);
    return points;
  }

 private:
  Vec2 position_;
  Vec2 pivot_;
  Vec2 scale_;
  bool upright_;
  Vec2 direction_{1, 0};
};

Vec2 truncated(Vec2 v) { return {std::trunc(v.x), std::trunc(v.y)}; }

// Takes in the pixels that the farthest points lie in.
Bounds bounds_covering(std::span<const Vec2> points) {
  Bounds bounds = bounds_around(points);
  if (bounds.left == farthest) return bounds;
  bounds.right = std::min(bounds.right + 1, farthest);
  bounds.bottom = std::min(bounds.bottom + 1, farthest);
  return bounds;
}

void add_arc(std::vector<Vec2>& points, Vec2 center, Vec2 x_axis, Vec2 y_axis, int last_step) {
  constexpr float degrees_a_step = 360.0F / 32;
  for (int step = 0; step <= last_step; ++step) {
    const Vec2 unit = rotated({1, 0}, degrees_a_step * static_cast<float>(step));
    points.push_back(center + x_axis * unit.x + y_axis * unit.y);
  }
}

}  // namespace

Shape point(Vec2 pixel, const Placement& placement) {
  const Transform to_world(placement);
  Shape shape{.kind = Kind::point, .upright = to_world.upright(), .points = {to_world(pixel + half_pixel)}};
  shape.bounds = shape.upright ? bounds_between(to_world(pixel), to_world(pixel + one_pixel))
                               : bounds_covering(std::span(shape.points).first(1));
  return shape;
}

Shape circle(Vec2 center, float radius, const Placement& placement) {
  const Transform to_world(placement);
  const Vec2 middle = to_world(center);
  if (placement.scale.x != placement.scale.y) {
    const Vec2 reach{radius, radius};
    return {.kind = Kind::ellipse,
            .bounds = bounds_covering(to_world(corners_between(center - reach, center + reach))),
            .points = {middle, to_world.x_axis() * radius, to_world.y_axis() * radius}};
  }
  // The last two points are its half axes, by which what is stuck to it turns.
  const float scaled = radius * std::abs(placement.scale.x);
  return {.kind = Kind::circle,
          .upright = to_world.upright(),
          .bounds = bounds_between(middle - Vec2{scaled, scaled}, middle + Vec2{scaled, scaled}),
          .points = {middle, placement.angle == 0 ? Vec2(placement.position) + truncated(center) : middle,
                     to_world.x_axis() * radius, to_world.y_axis() * radius},
          .radius = scaled};
}

Shape box(Vec2 first_pixel, Vec2 last_pixel, const Placement& placement) {
  const Transform to_world(placement);
  const std::array<Vec2, 4> local = corners_between(first_pixel, last_pixel + one_pixel);
  Shape shape{.kind = Kind::box, .upright = to_world.upright(), .points = to_world(local)};
  if (shape.upright) {
    shape.bounds = bounds_between(shape.points[0], shape.points[2]);
  } else {
    const Transform only_scaled(
        {placement.position, placement.pivot, 0, placement.scale, placement.mirrored});
    shape.bounds = bounds_covering(shape.points);
    shape.frame = {placement.pivot + Vec2(placement.position), to_world.direction(),
                   bounds_around(only_scaled(local))};
  }
  return shape;
}

Shape triangle(Vec2 a, Vec2 b, Vec2 c, const Placement& placement) {
  const Transform to_world(placement);
  const auto corner = [&](Vec2 pixel) { return to_world(truncated(pixel) + half_pixel); };
  Shape shape{
      .kind = Kind::triangle, .upright = to_world.upright(), .points = {corner(a), corner(b), corner(c)}};
  shape.bounds = bounds_covering(std::span(shape.points).first(3));
  return shape;
}

Shape capsule(Vec2 a, Vec2 b, float radius) {
  // A pixel more than it needs, since bounds round toward zero.
  const Vec2 reach{radius + 1, radius + 1};
  return {.kind = Kind::capsule,
          .bounds = bounds_around(std::array{a - reach, a + reach, b - reach, b + reach}),
          .points = {a, b},
          .radius = radius};
}

std::vector<Vec2> outline(const Shape& shape) {
  const auto& [first, second, third, fourth] = shape.points;
  std::vector<Vec2> points;
  switch (shape.kind) {
    case Kind::point: {
      const std::array<Vec2, 4> corners = corners_between(first - half_pixel, first + half_pixel);
      return {corners.begin(), corners.end()};
    }
    case Kind::box:
      return {first, second, third, fourth};
    case Kind::triangle:
      return {first, second, third};
    case Kind::circle:
      add_arc(points, first, {shape.radius, 0}, {0, shape.radius}, 31);
      break;
    case Kind::ellipse:
      add_arc(points, first, second, third, 31);
      break;
    case Kind::capsule: {
      const Vec2 along =
          (first == second ? Vec2{1, 0} : (second - first) / length(second - first)) * shape.radius;
      const Vec2 across{along.y, -along.x};
      add_arc(points, second, across, along, 16);
      add_arc(points, first, -across, -along, 16);
      break;
    }
  }
  return points;
}

}  // namespace kagari::collision
