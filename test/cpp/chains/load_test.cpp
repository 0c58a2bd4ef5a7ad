// Weights on ropes: how they swing, what they stretch, and where they go.
#include <gtest/gtest.h>

#include <numbers>

#include "kagari/core/error.hpp"
#include "landscape.hpp"

namespace kagari::test {
namespace {

TEST(Load, ASwingWithNoFrictionKeepsItsHeightForTenPeriods) {
  Random random(1);
  for (int trial = 0; trial < cases(12); ++trial) {
    const auto links = 1 + static_cast<int>(random.bits() % 30);
    const double length = random.between(100, 300);
    const double angle = random.between(10, 70);
    Chain rope({.links = links, .length = length / links, .angle = 90 - angle});
    rope.rope({.friction = 0});
    const double along = trial % 3 == 2 ? length * random.between(0.6F, 1) : length;
    const double mass = trial % 3 == 0 ? 0 : random.between(20, 200);
    const Load load = rope.hang({.along = along, .mass = mass});
    // Of the centre of mass, above where it would rest.
    const auto height = [&] {
      double sum = mass * (along - load.position().y);
      const std::vector<Point> joints = rope.positions();
      for (int i = 1; i <= links; ++i) sum += (i == links ? 0.5 : 1) * (length * i / links - joints[i].y);
      return sum;
    };
    const double first = height();
    const auto period = static_cast<int>(1.1 * 2 * std::numbers::pi * std::sqrt(length / 0.4));
    advance(rope, 10 * period);
    double last = 0;
    for (int frame = 0; frame < period; ++frame) {
      rope.update();
      last = std::max(last, height());
    }
    EXPECT_NEAR(last / first, 1, 0.02) << "trial " << trial;
  }
}

// The pose always has exact lengths, so a stretch would show as a load that moves faster than its place.
TEST(Load, AHeavyOneStretchesNothingAndPullsWithItsWeight) {
  for (const double mass : {100.0, 10'000.0}) {
    Chain rope({.links = 30, .length = 10, .angle = 90});
    rope.rope({.friction = 0.05});
    const Load load = rope.hang({.mass = mass, .velocity = {0, 20}});
    double sunk = 0;
    for (int frame = 0; frame < 200; ++frame) {
      rope.update();
      sunk += load.velocity().y;
      ASSERT_NEAR(load.position().y, 300, 0.01);
      ASSERT_LT(std::abs(sunk), 0.3);
    }
    EXPECT_NEAR(rope.tension(), (mass + 29.5) * 0.4, mass * 1e-3);
  }
}

TEST(Load, PullsASlackLineIntoTwoStraightParts) {
  Random random(2);
  for (int trial = 0; trial < cases(8); ++trial) {
    Chain line({.links = 24, .length = 10});
    line.rope({.friction = 0.05, .pin = Point{200, 0}});
    const double along = 10.0 * static_cast<double>(5 + random.bits() % 15);
    const Load load = line.hang({.along = along, .mass = 2000});
    advance(line, 400);
    EXPECT_NEAR(distance(load.position(), {0, 0}), along, 0.1);
    EXPECT_NEAR(distance(load.position(), {200, 0}), 240 - along, 0.1);
    EXPECT_LT(stir(line), 0.001);
  }
}

TEST(Load, HungPartOfTheWayDownItSwingsAsAShorterPendulum) {
  Chain rope({.links = 20, .length = 15, .angle = 90});
  rope.rope({.friction = 0});
  const Load load = rope.hang({.along = 100, .mass = 5000, .velocity = {1, 0}});
  int frames = 0;
  for (; frames < 2 || load.position().x > 0; ++frames) rope.update();
  EXPECT_NEAR(frames, std::numbers::pi * std::sqrt(100 / 0.4), 1);
}

TEST(Load, GoesWithItsLinkWhenTheRopeIsCut) {
  Chain rope({.links = 10, .length = 10, .angle = 90});
  rope.rope({});
  const Load high = rope.hang({.along = 25});
  const Load low = rope.hang({.along = 85});
  Chain part = rope.cut(5, {.life = 20});
  EXPECT_EQ(rope.loads(), std::vector{high});
  EXPECT_EQ(part.loads(), std::vector{low});
  EXPECT_DOUBLE_EQ(low.along(), 35);
  advance(part, 19);
  EXPECT_GT(low.position().y, 140);
  EXPECT_TRUE(low.held());
  part.update();
  EXPECT_FALSE(low.held());
}

TEST(Load, ABridgeStartsAtRestAndSagsUnderWhatPressesIt) {
  Chain bridge({.links = 16, .length = 13});
  bridge.rope({.pin = Point{200, 0}});
  EXPECT_LT(stir(bridge), 0.01);
  const double rest = bridge.joint(4).position().y;
  for (int frame = 0; frame < 100; ++frame) {
    bridge.press(bridge.joint(4).position(), 20);
    bridge.update();
    ASSERT_LT(distance(bridge.tip().position(), {200, 0}), 0.1);
  }
  EXPECT_GT(bridge.joint(4).position().y, rest + 3);
  advance(bridge, 1000);
  EXPECT_NEAR(bridge.joint(4).position().y, rest, 0.1);
}

TEST(Load, BadValuesAreRefused) {
  Chain rope({.links = 8});
  EXPECT_THROW(rope.hang(), InvalidArgument);
  EXPECT_THROW(rope.push({1, 0}), InvalidArgument);
  rope.rope({});
  EXPECT_THROW(rope.hang({.mass = -1}), InvalidArgument);
  EXPECT_THROW(rope.push({1, 0}, std::nullopt, 10), InvalidArgument);
  EXPECT_TRUE(rope.loads().empty());
}

}  // namespace
}  // namespace kagari::test
