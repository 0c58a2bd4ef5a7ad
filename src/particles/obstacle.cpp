#include "kagari/particles/obstacle.hpp"

#include <cmath>
#include <string>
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

TileMap::TileMap(int columns, int rows, Vec2 tile_size, Vec2 top_left)
    : columns_(columns),
      rows_(rows),
      tile_size_(tile_size),
      top_left_(top_left),
      revision_(particles::next_revision()) {
  if (columns < 1 || rows < 1 || static_cast<std::size_t>(columns) * rows > max_cells) {
    throw InvalidArgument("a tile map must have from 1 to " + std::to_string(max_cells) + " cells, not " +
                          std::to_string(columns) + "x" + std::to_string(rows));
  }
  check_point(top_left, "the corner of a tile map");
  for (const float side : {tile_size.x, tile_size.y}) check_number(side, "the size of a tile", 1, 1e6);
  neighbourhoods_.resize(index_of(columns, rows) + 1);
}

void TileMap::set_solid(int column, int row, bool solid) {
  if (!contains(column, row)) {
    throw InvalidArgument("there is no cell " + std::to_string(column) + ", " + std::to_string(row) +
                          " in a map of " + std::to_string(columns_) + "x" + std::to_string(rows_));
  }
  if (solid == this->solid(column, row)) return;
  revision_ = particles::next_revision();
  for (int bit = 0; bit < reach * reach; ++bit)
    neighbourhoods_[index_of(column - bit % reach, row - bit / reach)] ^= 1U << static_cast<unsigned>(bit);
}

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
