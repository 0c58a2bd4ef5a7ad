#pragma once

#include <memory>

#include "arms.hpp"
#include "kagari/collision/terrain.hpp"
#include "kagari/levels/tile_map.hpp"

namespace kagari::test {

/// Tiles of 16 px: ground with steps and slopes from y = 208 down, and some blocks in the air above it.
inline std::shared_ptr<TileMap> landscape(Random& random, int blocks) {
  constexpr int columns = 50;
  constexpr int rows = 25;
  const Vec2 size{16, 16};
  auto map = std::make_shared<TileMap>(TileGrid{.columns = columns,
                                                .rows = rows,
                                                .tile_size = size,
                                                .top_left = {-208, 0},
                                                .tiles = {{.solid = true},
                                                          {.shapes = {slope(size, true)}, .solid = true},
                                                          {.shapes = {slope(size, false)}, .solid = true}}});
  for (int column = 0, top = 18; column < columns; ++column) {
    const int rise = random.unit() < 0.5 ? 0 : static_cast<int>(random.bits() % 5) - 2;
    const int next = std::clamp(top - rise, 13, 22);
    for (int row = next; row < rows; ++row) map->set_tile(column, row, 1);
    if (next == top - 1) map->set_tile(column, next, 2);
    if (next == top + 1) map->set_tile(column, top, 3);
    top = next;
  }
  for (int block = 0; block < blocks; ++block) {
    const auto column = 13 + static_cast<int>(random.bits() % 25);
    map->set_tile(column, 6 + static_cast<int>(random.bits() % 5), 1);
  }
  return map;
}

/// Pixels that the deepest point of the line through the joints is inside the map.
inline double depth_in(const TileMap& map, const Chain& chain) {
  const std::vector<Point> joints = chain.positions();
  double deepest = 0;
  for (std::size_t i = 0; i < chain.size(); ++i) {
    for (const double share : {0.25, 0.5, 0.75, 1.0}) {
      const Point point = joints[i] + (joints[i + 1] - joints[i]) * share;
      if (!map.terrain()->solid_at(point)) continue;
      deepest = std::max(deepest, map.terrain()->overlap(point).value_or(collision::Overlap{}).depth);
    }
  }
  return deepest;
}

inline void advance(Chain& chain, int frames) {
  for (int frame = 0; frame < frames; ++frame) chain.update();
}

/// Pixels that the joint which goes farthest moves in one more frame.
inline double stir(Chain& chain) {
  const std::vector<Point> before = chain.positions();
  chain.update();
  return farthest_move(before, chain.positions());
}

}  // namespace kagari::test
