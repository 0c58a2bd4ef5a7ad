#include "kagari/collision/terrain.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "collision/levels.hpp"
#include "kagari/core/error.hpp"

namespace kagari::collision {
namespace {

bool holds(std::span<const Point> polygon, Point point) {
  bool inside = false;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Point a = polygon[index];
    const Point b = polygon[(index + 1) % polygon.size()];
    if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
      inside = !inside;
  }
  return inside;
}

TEST(Terrain, ACellTakesOneByteUntilThereAreOver256Kinds) {
  Terrain terrain(1000, 1000, {16, 16});
  terrain.set_kind(3, 4, Terrain::solid);
  while (terrain.kinds() < 256) terrain.add_kind({});
  EXPECT_LT(terrain.bytes(), 1'050'000U);
  terrain.set_kind(5, 6, terrain.add_kind({}));
  EXPECT_EQ(terrain.kind(5, 6), 256);
  EXPECT_EQ(terrain.kind(3, 4), Terrain::solid);
  EXPECT_EQ(terrain.kind(-1, 4), Terrain::open);
  EXPECT_THROW(terrain.set_kind(1000, 0, Terrain::solid), InvalidArgument);
  EXPECT_THROW(terrain.set_kind(0, 0, 257), InvalidArgument);
}

TEST(Terrain, ARayNeverSlipsDownAJointNorCatchesOnOne) {
  const Terrain terrain = level({"....", "####", "####"});
  const std::optional<Impact> down = terrain.sweep({32, 0}, {32, 1e300});
  ASSERT_TRUE(down);
  EXPECT_EQ(down->point, Point(32, 16));
  EXPECT_EQ(down->normal, Point(0, -1));
  EXPECT_EQ(down->part.row, 1);
  EXPECT_FALSE(terrain.sweep({1, 16}, {100, 16}));
  EXPECT_EQ(terrain.sweep({16, 0}, {48, 32})->normal, Point(0, -1));
  EXPECT_TRUE(level({".#", "#."}).sweep({0, 0}, {32, 32}));
}

TEST(Terrain, ACircleStopsItsRadiusFromACorner) {
  const std::optional<Impact> impact = level({"..", ".#"}).sweep({0, 0}, {32, 32}, 5);
  ASSERT_TRUE(impact);
  EXPECT_NEAR(distance(impact->position, {16, 16}), 5, 1e-9);
  EXPECT_NEAR(distance(impact->point, {16, 16}), 0, 1e-9);
}

TEST(Terrain, OneWayPiecesStopOnlyWhatComesFromAbove) {
  const Terrain terrain = level({".", "-", "."});
  EXPECT_TRUE(terrain.sweep({8, 0}, {8, 40}));
  EXPECT_FALSE(terrain.sweep({8, 40}, {8, 0}));
  EXPECT_FALSE(terrain.sweep({-8, 18}, {40, 18}));
  EXPECT_FALSE(terrain.solid_at({8, 18}));
}

TEST(Terrain, TheWayOutIsNeverThroughAJoint) {
  const Terrain terrain = level({"....", "####", "####", "####"});
  for (const double x : {31.0, 32.0, 33.0}) {
    const std::optional<Overlap> out = terrain.overlap({x, 22});
    ASSERT_TRUE(out);
    EXPECT_EQ(out->normal, Point(0, -1));
    EXPECT_NEAR(out->depth, 6, 1e-9);
  }
  EXPECT_FALSE(terrain.overlap({32, 22}, 0, 5));
  EXPECT_FALSE(terrain.overlap({32, 13}, 3));
}

TEST(Terrain, TheGroundIsTheTopOfWhatAPointIsInOrElseBelowIt) {
  const Terrain terrain = level({"..", "/#", "##"});
  for (const double y : {-50.0, 28.0, 32.0, 45.0})
    EXPECT_NEAR(terrain.ground({4, y})->point.y, 28, 1e-9) << y;
  EXPECT_NEAR(terrain.ground({16, 40})->point.y, 16, 1e-9);
  EXPECT_FALSE(terrain.ground({4, 0}, 20));
  EXPECT_FALSE(terrain.ground({40, 0}));
}

TEST(Terrain, EdgesLeaveOutTheJoints) {
  std::vector<Edge> edges;
  level({"/#", "##"}).edges({-9, -9, 99, 99}, edges);
  double around = 0;
  for (const Edge& edge : edges) around += distance(edge.from, edge.to);
  EXPECT_NEAR(around, 16 * (6 + std::sqrt(2)), 0.01);
}

TEST(Terrain, ThePartsOfAnyPolygonCoverJustWhatItDoes) {
  Dice dice(1);
  for (int round = 0; round < 100; ++round) {
    std::vector<Point> points(3 + round % 12);
    for (Point& point : points) point = {std::round(dice(0, 12)), std::round(dice(0, 12))};
    std::vector<Piece> pieces;
    for (const Convex& part : Convex::polygon(points)) pieces.push_back({part});
    Terrain terrain(0, 0, {1, 1});
    terrain.set_shapes(pieces);
    for (int trial = 0; trial < 100; ++trial) {
      const Point point{dice(0, 12), dice(0, 12)};
      ASSERT_EQ(terrain.solid_at(point), holds(points, point)) << round;
    }
  }
}

TEST(Terrain, ASweepEndsAtTheFirstTouch) {
  Dice dice(2);
  const std::array<Point, 3> triangle{{{0, 0}, {9, 2}, {3, 11}}};
  const std::array shapes{Convex::box({}, {10, 16}), Convex::circle({}, 6), Convex::polygon(triangle).front(),
                          Convex::capsule({}, {7, 3}, 2), Convex()};
  for (int round = 0; round < 1500; ++round) {
    const Terrain terrain = random_level(dice, 8, 8, 0.2, "#/\\aAbBoc");
    const Solid solid{.terrain = &terrain};
    const Convex& shape = shapes.at(round % shapes.size());
    const Point from{dice(0, 128), dice(0, 128)};
    const Point to{dice(0, 128), dice(0, 128)};
    if (inside({&solid, 1}, shape, from)) continue;
    const std::optional<Impact> impact = sweep({&solid, 1}, shape, from, to);
    const Point end = impact ? impact->position : to;
    for (int step = 0; step < 50; ++step)
      ASSERT_FALSE(inside({&solid, 1}, shape, from + (end - from) * (step / 50.0))) << round;
    if (impact) {
      ASSERT_TRUE(inside({&solid, 1}, shape, end - impact->normal * 0.001)) << round;
    }
  }
}

}  // namespace
}  // namespace kagari::collision
