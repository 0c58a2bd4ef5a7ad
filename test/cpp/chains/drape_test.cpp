// Ropes and cut limbs among obstacles.
#include <gtest/gtest.h>

#include "landscape.hpp"

namespace kagari::test {
namespace {

using Obstacles = std::vector<Obstacle>;

Chain random_chain(Random& random, Point at, std::optional<Limit> limit = {}) {
  const auto links = 5 + static_cast<int>(random.bits() % 26);
  Chain chain({.at = at,
               .links = links,
               .length = random.between(5, 12),
               .angle = random.between(0, 180),
               .limit = limit});
  chain.set_look({.links = {{.width = random.between(1, 8)}}});
  return chain;
}

TEST(Drape, ARopeThatIsDraggedOverAMapStaysOutOfItAndComesToRest) {
  Random random(1);
  for (int trial = 0; trial < cases(16); ++trial) {
    const auto map = landscape(random, 0);
    const Point start{random.between(100, 300), random.between(100, 190)};
    Chain rope = random_chain(random, start);
    rope.rope({.friction = 0.03, .obstacles = Obstacles{map}});
    if (trial % 2 == 1)
      rope.hang({.along = rope.length() * random.between(0.5F, 1.2F), .mass = 100, .friction = 0.03});
    for (int frame = 0; frame < 200; ++frame) {
      ASSERT_LT(depth_in(*map, rope), 0.01) << "frame " << frame << " of trial " << trial;
      rope.attach(start + Point{90 * math::sin(frame * (1 + trial % 3)), 0});
      rope.update();
    }
    advance(rope, 700);
    EXPECT_LT(stir(rope), 0.005) << "trial " << trial;
  }
}

TEST(Drape, ALimbLandsOnAMapAtAnySpeedAndLiesStill) {
  Random random(2);
  int landed = 0;
  for (int trial = 0; trial < cases(16); ++trial) {
    const auto map = landscape(random, 6);
    const std::optional<Limit> limit = trial % 2 == 0 ? std::nullopt : std::optional(Limit{-40, 40});
    const double speed = random.between(0, 150);
    Chain limb = random_chain(random, {200, -400}, limit)
                     .cut(0, {.velocity = {0, speed},
                              .spin = random.between(-3, 3),
                              .life = std::nullopt,
                              .obstacles = Obstacles{map}});
    Strain strain;
    const auto over_the_map = [&] { return std::abs(limb.root().position().x - 192) < 400; };
    for (int frame = 0; frame < 200 && over_the_map(); ++frame) {
      limb.update();
      strain.measure(limb);
      // In a hard landing, holding the joints to their limits moves them a little.
      ASSERT_LT(depth_in(*map, limb), limit ? 4 : 0.5) << "frame " << frame << " of trial " << trial;
    }
    int frames = 0;
    while (over_the_map() && stir(limb) > 0 && frames < 5000) ++frames;
    if (!over_the_map()) continue;  // It has slid off the edge.
    ++landed;
    EXPECT_LT(frames, 5000) << "trial " << trial;
    EXPECT_LT(limb.root().position().y, 360) << "trial " << trial;
    EXPECT_LT(strain.pixels + strain.degrees, 1e-6);
  }
  EXPECT_GT(landed, cases(16) * 0.9);
}

TEST(Drape, ALinkRestsOnACornerOrALineBetweenItsJoints) {
  for (const Obstacle& post : {Obstacle::box({48, 100}, {52, 300}), Obstacle::line({50, 100}, {50, 300}),
                               Obstacle::circle({50, 103}, 3)}) {
    Chain plank({.at = {0, 100 - 30}, .links = 1, .length = 100});
    plank.set_look({.links = {{.width = 4}}});
    plank.rope({.obstacles = Obstacles{post}});
    advance(plank, 200);
    EXPECT_NEAR(plank.angle(), 28.5, 1.5);
    EXPECT_EQ(stir(plank), 0);
  }
}

TEST(Drape, GripIsTheSlopeThatARopeJustRestsOn) {
  const auto slide = [](double slope, double grip) {
    const Obstacle hill =
        Obstacle::line({-100, static_cast<float>(-100 * slope)}, {900, static_cast<float>(900 * slope)});
    Chain arm({.at = {0, -4}, .links = 6, .length = 10, .angle = math::atan2(slope, 1)});
    Chain rope = arm.cut(0, {.life = std::nullopt});
    rope.rope({.obstacles = Obstacles{hill}, .grip = grip});
    advance(rope, 100);
    return rope.root().position().x;
  };
  EXPECT_LT(slide(0.4, 0.5), 1);
  EXPECT_GT(slide(0.6, 0.5), 50);
  EXPECT_GT(slide(0.1, 0), 50);
}

TEST(Drape, ARopeFeelsNoJointsBetweenTiles) {
  const auto map = std::make_shared<TileMap>(100, 1, Vec2{8, 8}, Vec2{-40, 2});
  for (int column = 0; column < 100; ++column) map->set_solid(column, 0, true);
  Chain arm({.links = 5, .length = 7});
  arm.set_look({.links = {{.width = 4}}});
  Chain rope = arm.cut(0, {.velocity = {5, 0}, .life = std::nullopt});
  rope.rope({.friction = 0, .obstacles = Obstacles{map}, .grip = 0});
  advance(rope, 100);
  EXPECT_LT(distance(rope.root().position(), {500, 0}), 0.01);
}

TEST(Drape, ARopeThatStartsThroughTheGroundIsLaidOnIt) {
  Random random(3);
  for (int trial = 0; trial < cases(20); ++trial) {
    const auto map = landscape(random, 6);
    Chain rope({.at = {random.between(100, 300), 195}, .links = 30, .length = 10, .angle = 90});
    rope.rope({.obstacles = Obstacles{map}});
    EXPECT_LT(depth_in(*map, rope), 0.01) << "trial " << trial;
  }
}

TEST(Drape, ARopeHangsStillFromACeilingOrFromInsideIt) {
  const auto map = std::make_shared<TileMap>(4, 1, Vec2{32, 32});
  for (int column = 0; column < 4; ++column) map->set_solid(column, 0, true);
  for (const double y : {32.0, 31.0, 23.0, 16.0, 0.5}) {
    Chain rope({.at = {64, y}, .links = 15, .length = 10, .angle = 90});
    rope.rope({.friction = 0.05, .obstacles = Obstacles{map}});
    advance(rope, 400);
    EXPECT_LT(distance(rope.tip().position(), {64, y + 150}), 0.5) << y;
    EXPECT_EQ(stir(rope), 0) << y;
  }
}

TEST(Drape, ARopeAtRestFallsWhenItsTileGoes) {
  const auto map = std::make_shared<TileMap>(1, 1, Vec2{200, 16}, Vec2{-50, 20});
  map->set_solid(0, 0, true);
  Chain rope({.links = 10, .length = 10});
  rope.rope({.friction = 0.05, .obstacles = Obstacles{map}});
  advance(rope, 200);
  EXPECT_LT(rope.tip().position().y, 20);
  map->set_solid(0, 0, false);
  advance(rope, 300);
  EXPECT_NEAR(rope.tip().position().y, 100, 0.5);
}

TEST(Drape, AMovingObstacleSweepsARopeAheadOfIt) {
  for (const float speed : {1.0F, 5.0F, 20.0F}) {
    Chain rope({.links = 20, .length = 10, .angle = 90});
    rope.rope({});
    advance(rope, 60);
    for (float x = -40; x <= 60; x += speed) {
      rope.set_obstacles({Obstacle::circle({x, 120}, 15)});
      rope.update();
      const Point nearest = rope.nearest({x, 120}).position;
      ASSERT_GT(distance(nearest, {x, 120}), 15) << speed << " at " << x;
      const auto ahead = [&](Point joint) { return joint.x > x && joint.y > 100; };
      ASSERT_TRUE(std::ranges::any_of(rope.positions(), ahead)) << speed << " at " << x;
    }
  }
}

TEST(Drape, ARootThatGoesThroughWallsTakesTheRopeAlongCalmly) {
  Random random(4);
  for (int trial = 0; trial < cases(4); ++trial) {
    const auto map = landscape(random, 12);
    Chain rope({.at = {200, 150}, .links = 20, .length = 10});
    rope.rope({.obstacles = Obstacles{map}});
    double fastest = 0;
    for (int frame = 0; frame < 200; ++frame) {
      rope.attach({200 + 150 * math::sin(frame * 2), 150 + 200 * math::sin(frame * 1.3)});
      fastest = std::max(fastest, stir(rope));
    }
    EXPECT_LT(fastest, rope.length() / 2) << "trial " << trial;
  }
}

}  // namespace
}  // namespace kagari::test
