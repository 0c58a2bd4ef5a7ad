#include "kagari/particles/obstacle.hpp"

#include <cmath>
#include <utility>

#include "particles/checks.hpp"
#include "particles/simulation/terrain.hpp"

namespace kagari {

using particles::check_number;
using particles::check_point;

namespace {

Affine frame_along(Vec2 from, Vec2 to) {
  const Vec2 along = to - from;
  return {along, from == to ? Vec2{} : Vec2{-along.y, along.x} / length(along), from};
}

}  // namespace

Obstacle::Obstacle(std::vector<Vec2> corners, float radius, const Affine& frame)
    : frame_{frame.x_axis, frame.y_axis, frame.origin}, corners_(std::move(corners)), radius_(radius) {
  for (const Vec2 corner : corners_) check_point(corner, "the place of an obstacle");
  check_number(radius, "radius", 0);
}

Obstacle Obstacle::line(Vec2 from, Vec2 to) { return {{from, to}, 0, frame_along(from, to)}; }

Obstacle Obstacle::circle(Vec2 center, float radius) {
  return {{center}, radius, {{radius, 0}, {0, radius}, center}};
}

Obstacle Obstacle::box(Vec2 corner, Vec2 opposite) {
  const Vec2 size = opposite - corner;
  return {{corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}},
          0,
          {{size.x, 0}, {0, size.y}, corner}};
}

Obstacle Obstacle::shape(const collision::Shape& shape) {
  using Kind = collision::Shape::Kind;
  const auto& [first, second, third, fourth] = shape.points;
  if (shape.kind == Kind::circle) return {{first}, std::abs(shape.radius), {third, fourth, first}};
  if (shape.kind == Kind::capsule) return {{first, second}, shape.radius, frame_along(first, second)};
  Affine frame = Affine::translation(first);
  if (shape.kind == Kind::ellipse) frame = {second, third, first};
  if (shape.kind == Kind::triangle) frame = {second - first, third - first, first};
  if (shape.kind == Kind::box) frame = {second - first, fourth - first, first};
  return {collision::outline(shape), 0, frame};
}

Obstacle Obstacle::tiles(std::shared_ptr<const TileMap> map) {
  if (!map) throw InvalidArgument("the tile map must not be null");
  Obstacle obstacle;
  obstacle.frame_ = {Vec2{map->tile_size().x, 0}, Vec2{0, map->tile_size().y}, map->top_left()};
  obstacle.map_ = std::move(map);
  return obstacle;
}

ObstacleSet::ObstacleSet(std::span<const Obstacle> obstacles)
    : terrain_(std::make_shared<particles::Terrain>()) {
  assign(obstacles);
}

void ObstacleSet::assign(std::span<const Obstacle> obstacles) { terrain_->assign(obstacles); }
std::size_t ObstacleSet::size() const { return terrain_->size(); }
std::size_t ObstacleSet::bytes() const { return terrain_->bytes(); }

}  // namespace kagari
