#include "kagari/levels/tile_map.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "kagari/core/error.hpp"
#include "kagari/render/canvas.hpp"
#include "levels/ground.hpp"

namespace kagari {
namespace {

TileMap checkers(int side, int kinds) {
  TileGrid grid{side, side, {16, 16}};
  grid.tiles.assign(kinds, {.image = Image(16, 16, colors::red)});
  for (int i = 0; i < side * side; ++i) grid.cells.push_back((i + i / side) % 2 * (1 + i / 2 % kinds));
  return TileMap(std::move(grid));
}

std::size_t pieces_queued(TileMap& map, const View& view) {
  Canvas canvas(320, 240);
  canvas.view = view;
  map.draw(canvas);
  std::size_t count = 0;
  for (std::size_t i = 0; i < canvas.queue().size(); ++i) count += std::max(canvas.queue()[i].count, 1U);
  return count;
}

TEST(TileMap, TextGivesTilesSlopesAndObjects) {
  TileMap map = TileMap::from_text("P..\r\n#/ \n", {10, 10}, {{'#', {.color = colors::red}}, {'/', {}}});
  EXPECT_EQ(map.width(), 30);
  EXPECT_EQ(map.height(), 20);
  EXPECT_EQ(map.tile(0, 1), TileId{'#'});
  EXPECT_TRUE(map.solid_at({18, 18}));
  EXPECT_FALSE(map.solid_at({12, 12}));
  EXPECT_EQ(map.spawn("P").at(0).center(), Point(5, 5));
  map.set_tile(2, 0, '#');
  Canvas canvas(30, 20);
  map.draw(canvas);
  canvas.render();
  EXPECT_EQ(canvas.image().pixel(25, 5), colors::red);
  EXPECT_THROW(map.set_tile(3, 0, '#'), InvalidArgument);
}

TEST(TileMap, ItsTerrainFollowsAssignmentAndACopyHasItsOwn) {
  TileMap map(2, 1, {8, 8});
  const auto terrain = map.terrain();
  const TileMap older = map;
  map.set_solid(1, 0, true);
  EXPECT_EQ(terrain->kind(1, 0), collision::Terrain::solid);
  EXPECT_FALSE(older.solid(1, 0));

  const std::uint64_t revision = terrain->revision();
  map = older;
  EXPECT_EQ(map.terrain(), terrain);
  EXPECT_EQ(terrain->kind(1, 0), collision::Terrain::open);
  EXPECT_GT(terrain->revision(), revision);
}

TEST(TileMap, AFrameQueuesNoMoreForALargerMap) {
  TileMap small = checkers(64, 2);
  TileMap large = checkers(512, 2);
  for (const View& view : {View{{100, 100}}, View{{100, 100}, 3}, View{{200, 200}, 0.7F, 20}, View{{}, 0.4F}})
    EXPECT_EQ(pieces_queued(large, view), pieces_queued(small, view));
  EXPECT_EQ(pieces_queued(large, {}), 20U * 15 / 2);
  EXPECT_LE(pieces_queued(large, {{}, 0.01F}), 12U);
}

TEST(TileMap, ACellTakesUnderFourBytesWithAllThatCollisionKeeps) {
  const auto added = static_cast<double>(checkers(512, 1000).bytes() - checkers(256, 1000).bytes());
  EXPECT_LT(added / (512 * 512 - 256 * 256), 3.3);
}

TEST(TileMap, ChangesLeaveTheNeighbourhoodsAsIfMadeAfresh) {
  const auto overhanging = collision::Convex::box({-12, -3}, {5, 20});
  TileMap map(
      {13, 11, {8, 8}, {-20, 4}, {{}, {.shapes = {slope({8, 8}, true)}}, {.shapes = {{overhanging}}}}});
  std::mt19937 random(1);
  for (int change = 0; change < 2000; ++change) {
    const auto column = static_cast<int>(random() % 13);
    const auto row = static_cast<int>(random() % 11);
    const auto dice = static_cast<TileId>(random() % 30);
    map.set_tile(column, row, dice < (change < 1000 ? 3U : 4U) ? dice : dice % 2);
    const levels::Neighbourhoods fresh(*map.terrain());
    ASSERT_TRUE(std::ranges::equal(map.ground().neighbourhoods().words(), fresh.words())) << change;
  }
}

}  // namespace
}  // namespace kagari
