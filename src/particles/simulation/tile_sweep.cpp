#include "particles/simulation/tile_sweep.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace kagari::particles {
namespace {

using collision::Part;
using collision::Piece;
using Tiles = collision::Terrain;

constexpr float never = std::numeric_limits<float>::infinity();

bool is_block(const Tiles& tiles, int column, int row) { return tiles.kind(column, row) == Tiles::solid; }

Extent cell_extent(const Tiles& tiles, const Part& part) {
  const auto corner = [&](int x, int y) {
    const Vec2 size = tiles.tile_size();
    return Vec2(tiles.top_left()) + Vec2{static_cast<float>(x) * size.x, static_cast<float>(y) * size.y};
  };
  return {corner(part.column, part.row), corner(part.column + 1, part.row + 1)};
}

const Solid& solid_of(const Piece& piece, Point offset) {
  thread_local Solid solid;
  solid.assign(piece.shape, offset);
  return solid;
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
std::pair<float, float> part_near(const Tiles& tiles, const Sweep& sweep) {
  const Vec2 low = Point{tiles.bounds().left, tiles.bounds().top};
  const Vec2 high = Point{tiles.bounds().right, tiles.bounds().bottom};
  const float margin = sweep.radius + 2 * sweep.skin;
  std::pair<float, float> part{0, 1};
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    if (sweep.move.*axis == 0) continue;
    const float one = (low.*axis - margin - sweep.from.*axis) / sweep.move.*axis;
    const float other = (high.*axis + margin - sweep.from.*axis) / sweep.move.*axis;
    part = {std::max(part.first, std::min(one, other)), std::min(part.second, std::max(one, other))};
  }
  return part;
}

void meet_block(const Tiles& tiles, const Part& part, const Sweep& sweep, Contact& first) {
  const int ahead_x = sweep.move.x > 0 ? 1 : -1;
  const int ahead_y = sweep.move.y > 0 ? 1 : -1;
  const Extent cell = cell_extent(tiles, part);
  const float x = is_block(tiles, part.column - ahead_x, part.row)
                      ? never
                      : time_to_side(sweep, cell, &Vec2::x, &Vec2::y);
  const float y = is_block(tiles, part.column, part.row - ahead_y)
                      ? never
                      : time_to_side(sweep, cell, &Vec2::y, &Vec2::x);
  if (y < first.time) first = {y, sweep.from + sweep.move * y, {0, static_cast<float>(-ahead_y)}};
  if (x < first.time) first = {x, sweep.from + sweep.move * x, {static_cast<float>(-ahead_x), 0}};
}

void meet_shape(const Piece& piece, Point offset, const Sweep& sweep, Contact& first) {
  const std::optional<Contact> contact = solid_of(piece, offset).contact(sweep);
  if (!contact || contact->from_inside || (piece.one_way && contact->normal.y > -0.1F)) return;
  if (contact->time < first.time) first = *contact;
}

}  // namespace

std::optional<Contact> contact_with(const TileMap& map, const Sweep& sweep) {
  const Tiles& tiles = map.ground().terrain();
  const auto [begin, end] = part_near(tiles, sweep);
  const Vec2 size = tiles.tile_size();
  const float cells = std::max(std::abs(sweep.move.x) / size.x, std::abs(sweep.move.y) / size.y);
  const auto most_stretches = static_cast<float>(tiles.columns() + tiles.rows());
  if (!(begin <= end && cells < never)) return std::nullopt;

  // A long move is searched a stretch at a time, so that it costs its length and not the area around it.
  const int stretches = static_cast<int>(std::min(cells * (end - begin) / 2, most_stretches)) + 1;
  const float stretch_time = (end - begin) / static_cast<float>(stretches);
  Contact first{never};
  for (int stretch = 0; stretch < stretches; ++stretch) {
    const float start = begin + stretch_time * static_cast<float>(stretch);
    if (first.time <= start) break;
    const Extent area =
        Extent::of({sweep.from + sweep.move * start, sweep.move * stretch_time, sweep.radius + sweep.skin});
    tiles.each_piece(collision::Area::between(area.low, area.high),
                     [&](const Piece& piece, Point offset, const Part& part) {
                       if (is_block(tiles, part.column, part.row))
                         return meet_block(tiles, part, sweep, first);
                       meet_shape(piece, offset, sweep, first);
                     });
  }
  return first.time <= 1 ? std::optional(first) : std::nullopt;
}

bool touches(const TileMap& map, Vec2 point, float radius) {
  bool found = false;
  map.ground().terrain().each_piece(collision::Area::between(point, point).grown(radius),
                                    [&](const Piece& piece, Point offset, const Part& /*part*/) {
                                      found = found || solid_of(piece, offset).touches(point, radius);
                                    });
  return found;
}

}  // namespace kagari::particles
