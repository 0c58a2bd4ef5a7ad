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

// The cells along one axis that lie between two coordinates, as first and last.
std::pair<int, int> cells_between(float low, float high, float origin, float size, int count) {
  const auto cell = [&](float at) {
    const float place = (at - origin) / size;
    return place >= 0 ? static_cast<int>(std::min(place, static_cast<float>(count))) : -1;
  };
  return {std::max(cell(low), 0), std::min(cell(high), count - 1)};
}

template <typename Visit>
void each_solid_cell(const TileMap& map, const Extent& area, const Visit& visit) {
  const Vec2 corner = map.top_left();
  const auto [left, right] =
      cells_between(area.low.x, area.high.x, corner.x, map.tile_size().x, map.columns());
  const auto [top, bottom] = cells_between(area.low.y, area.high.y, corner.y, map.tile_size().y, map.rows());
  for (int row = top; row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) {
      if (map.solid(column, row)) visit(column, row);
    }
  }
}

Extent cell_extent(const TileMap& map, int column, int row) {
  const auto corner = [&](int x, int y) {
    const Vec2 size = map.tile_size();
    return map.top_left() + Vec2{static_cast<float>(x) * size.x, static_cast<float>(y) * size.y};
  };
  return {corner(column, row), corner(column + 1, row + 1)};
}

// When a sweep meets the side of a cell that faces it along one axis.
float time_to_side(const Sweep& sweep, const Extent& cell, float Vec2::*axis, float Vec2::*across) {
  const float speed = sweep.move.*axis;
  const float reach = sweep.radius + sweep.skin;
  const float gap = speed > 0 ? cell.low.*axis - sweep.from.*axis : sweep.from.*axis - cell.high.*axis;
  if (speed == 0 || gap < -sweep.skin) return never;
  const float time = std::max(gap - reach, 0.0F) / std::abs(speed);
  const float place = sweep.from.*across + sweep.move.*across * time;
  // A particle that glides past just outside the skin of a corner is not caught on it.
  const bool before = place < cell.low.*across - (sweep.move.*across > 0 ? reach : sweep.radius);
  const bool after = place > cell.high.*across + (sweep.move.*across < 0 ? reach : sweep.radius);
  return before || after ? never : time;
}

// The share of a sweep, as first and last, that lies near the map.
std::pair<float, float> part_near(const TileMap& map, const Sweep& sweep) {
  const Vec2 far_corner = cell_extent(map, map.columns() - 1, map.rows() - 1).high;
  const float margin = sweep.radius + 2 * sweep.skin;
  std::pair<float, float> part{0, 1};
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    if (sweep.move.*axis == 0) continue;
    const float one = (map.top_left().*axis - margin - sweep.from.*axis) / sweep.move.*axis;
    const float other = (far_corner.*axis + margin - sweep.from.*axis) / sweep.move.*axis;
    part = {std::max(part.first, std::min(one, other)), std::min(part.second, std::max(one, other))};
  }
  return part;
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

std::optional<Contact> contact_with(const TileMap& map, const Sweep& sweep) {
  const auto [begin, end] = part_near(map, sweep);
  const float cells =
      std::max(std::abs(sweep.move.x) / map.tile_size().x, std::abs(sweep.move.y) / map.tile_size().y);
  const auto most_pieces = static_cast<float>(map.columns() + map.rows());
  if (!(begin <= end && cells < never)) return std::nullopt;

  // A long move is searched piece by piece, so that it costs its length and not the area around it.
  const int pieces = static_cast<int>(std::min(cells * (end - begin) / 2, most_pieces)) + 1;
  const float piece_time = (end - begin) / static_cast<float>(pieces);
  const int ahead_x = sweep.move.x > 0 ? 1 : -1;
  const int ahead_y = sweep.move.y > 0 ? 1 : -1;
  Contact first{never};
  for (int piece = 0; piece < pieces; ++piece) {
    const float start = begin + piece_time * static_cast<float>(piece);
    if (first.time <= start) break;
    const Sweep part(sweep.from + sweep.move * start, sweep.move * piece_time, sweep.radius + sweep.skin);
    each_solid_cell(map, Extent::of(part), [&](int column, int row) {
      const Extent cell = cell_extent(map, column, row);
      const float x =
          map.solid(column - ahead_x, row) ? never : time_to_side(sweep, cell, &Vec2::x, &Vec2::y);
      const float y =
          map.solid(column, row - ahead_y) ? never : time_to_side(sweep, cell, &Vec2::y, &Vec2::x);
      if (y < first.time) first = {y, {}, {0, static_cast<float>(-ahead_y)}};
      if (x < first.time) first = {x, {}, {static_cast<float>(-ahead_x), 0}};
    });
  }
  if (!(first.time <= 1)) return std::nullopt;
  first.position = sweep.from + sweep.move * first.time;
  return first;
}

bool touches(const TileMap& map, Vec2 point, float radius) {
  bool found = false;
  each_solid_cell(map, {point - Vec2{radius, radius}, point + Vec2{radius, radius}},
                  [&](int column, int row) {
                    const Extent cell = cell_extent(map, column, row);
                    found = found || length(point - lower(higher(point, cell.low), cell.high)) <= radius;
                  });
  return found;
}

}  // namespace kagari::particles
