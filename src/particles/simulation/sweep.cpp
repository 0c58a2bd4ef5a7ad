#include "particles/simulation/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace kagari::particles {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();

Vec2 lower(Vec2 a, Vec2 b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
Vec2 higher(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

// Clockwise on screen, with no corner twice. What has no area becomes a segment or a point.
std::vector<Vec2> tidied(std::span<const Vec2> given) {
  std::vector<Vec2> corners(given.begin(), given.end());
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  if (corners.size() > 1 && corners.front() == corners.back()) corners.pop_back();
  float area = 0;
  for (std::size_t i = 2; i < corners.size(); ++i)
    area += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  if (area < 0) std::ranges::reverse(corners);
  if (area != 0 || corners.size() <= 2) return corners;
  const auto [first, last] = std::ranges::minmax(corners, {}, [](Vec2 p) { return std::pair(p.x, p.y); });
  return {first, last};
}

// The share of a move after which a point is first `radius` from the origin, having started further off.
float time_to_circle(Vec2 from, Vec2 move, float radius) {
  const double closing = -double{dot(from, move)};
  const double speed_squared = dot(move, move);
  const double miss = double{from.x} * move.y - double{from.y} * move.x;
  const double discriminant = speed_squared * radius * radius - miss * miss;
  if (!(closing > 0 && discriminant > 0)) return never;
  return static_cast<float>(std::max((closing - std::sqrt(discriminant)) / speed_squared, 0.0));
}

}  // namespace

Sweep::Sweep(Vec2 start, Vec2 step, float particle_radius)
    : from(start),
      move(step),
      radius(particle_radius),
      skin(std::max(
          least_skin,
          (std::abs(start.x) + std::abs(start.y) + std::abs(step.x) + std::abs(step.y)) * skin_per_pixel)) {}

Extent Extent::of(const Sweep& sweep) {
  const float margin = sweep.radius + sweep.skin;
  const Vec2 to = sweep.from + sweep.move;
  return {lower(sweep.from, to) - Vec2{margin, margin}, higher(sweep.from, to) + Vec2{margin, margin}};
}

Extent Extent::joined(const Extent& other) const { return {lower(low, other.low), higher(high, other.high)}; }

Solid::Solid(const Obstacle& obstacle) : radius_(obstacle.radius()) {
  const std::vector<Vec2> corners = tidied(obstacle.corners());
  extent_ = {corners[0], corners[0]};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 edge = corners[(i + 1) % corners.size()] - corners[i];
    const float size = length(edge);
    sides_.push_back({corners[i], size > 0 ? edge / size : Vec2{1, 0}, size});
    extent_ = extent_.joined({corners[i], corners[i]});
  }
  extent_ = {extent_.low - Vec2{radius_, radius_}, extent_.high + Vec2{radius_, radius_}};
}

void Solid::assign(const collision::Convex& shape, Point offset) {
  const auto corners = shape.corners();
  sides_.clear();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point along = corners.size() > 1 ? Point{-corners[i].normal.y, corners[i].normal.x} : Point{1, 0};
    const Point edge = corners[(i + 1) % corners.size()].at - corners[i].at;
    sides_.push_back({corners[i].at + offset, along, static_cast<float>(dot(edge, along))});
  }
  const collision::Area box = shape.bounds().moved(offset);
  radius_ = static_cast<float>(shape.radius());
  extent_ = {Point{box.left, box.top}, Point{box.right, box.bottom}};
}

// In doubles, since a long side may start far away.
float Solid::Side::height_of(Vec2 point) const {
  return static_cast<float>((double{point.x} - start.x) * along.y - (double{point.y} - start.y) * along.x);
}

// The side that a point is furthest above is the nearest, unless the point is past the end of it.
Solid::Nearest Solid::nearest_to(Vec2 point) const {
  const Side& highest =
      *std::ranges::max_element(sides_, {}, [&](const Side& s) { return s.height_of(point); });
  const float height = highest.height_of(point);
  const float along = dot(point - highest.start, highest.along);
  if ((height <= 0 && sides_.size() > 2) || (along > 0 && along < highest.length))
    return {height, highest.normal()};
  Nearest nearest{never, highest.normal()};
  for (const Side& side : sides_) {
    const Vec2 away = point - side.start;
    const float distance = length(away);
    if (distance < nearest.distance) nearest = {distance, distance > 0 ? away / distance : side.normal()};
  }
  return nearest;
}

bool Solid::touches(Vec2 point, float radius) const { return nearest_to(point).distance <= radius_ + radius; }

std::optional<Contact> Solid::contact(const Sweep& sweep) const {
  const float radius = radius_ + sweep.radius;
  const float reach = radius + sweep.skin;
  const auto [distance, normal] = nearest_to(sweep.from);
  if (distance < radius - sweep.skin)
    return Contact{0, sweep.from + normal * (reach - distance), normal, true};
  if (distance <= reach) {
    // A particle born right on a line may leave by either side.
    const bool on_a_line = sides_.size() <= 2 && distance < sweep.skin / 4;
    if (on_a_line || dot(sweep.move, normal) >= 0) return std::nullopt;
    // By little enough not to put it through another surface that it rests on.
    return Contact{0, sweep.from + normal * std::min(reach - distance, sweep.skin / 4), normal};
  }

  Contact first{never};
  for (const Side& side : sides_) {
    const float closing = -dot(sweep.move, side.normal());
    const float time = closing > 0 ? (side.height_of(sweep.from) - reach) / closing : never;
    if (time >= 0 && time < first.time) {
      const Vec2 place = sweep.from + sweep.move * time;
      const float along = dot(place - side.start, side.along);
      if (along >= 0 && along <= side.length) first = {time, place, side.normal()};
    }
    if (const float corner = time_to_circle(sweep.from - side.start, sweep.move, reach);
        corner < first.time) {
      const Vec2 place = sweep.from + sweep.move * corner;
      const float away = length(place - side.start);
      first = {corner, place, away > 0 ? (place - side.start) / away : side.normal()};
    }
  }
  if (first.time <= 1) return first;
  return std::nullopt;
}

}  // namespace kagari::particles
