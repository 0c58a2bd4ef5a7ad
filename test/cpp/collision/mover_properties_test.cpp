// What holds of a Mover in every level, at every speed.
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>

#include "collision/walker.hpp"

namespace kagari::collision {
namespace {

TEST(MoverProperty, NeverEndsInsideASolidNorLeavesAWalledLevel) {
  for (int round = 0; round < rounds(150); ++round) {
    Dice dice(round);
    const Point corner = any_corner(dice);
    Terrain terrain = random_level(dice, 12, 12, 0.2, "###/\\aAbBsSoc-", true, corner);
    for (int cell = 0; cell < 12; ++cell) terrain.set_kind(5 + cell % 3, 4 + cell / 3, Terrain::open);
    Walker walker(
        terrain, corner + Point{104, 112}, any_shape(dice),
        {.gravity = (round % 4 - 1) * 0.5, .step = either(dice, 0, 6), .bounce = round % 5 == 0 ? 0.8 : 0});
    for (int frame = 0; frame < 150; ++frame) {
      const double most = std::pow(10, dice.below(5));
      if (dice.below(4) == 0) walker.velocity = {either(dice, -most, most), either(dice, -most, most)};
      if (dice.below(10) == 0) walker.drop();
      walker.update();
      ASSERT_FALSE(walker.is_deeper_than(1e-4)) << "round " << round << ", frame " << frame;
      const Point local = walker.at - corner;
      ASSERT_TRUE(local.x > 15 && local.x < 177 && local.y > 15 && local.y < 177) << round << ", " << frame;
    }
  }
}

TEST(MoverProperty, NeverTunnelsThroughALineAtAnySpeed) {
  for (int round = 0; round < rounds(300); ++round) {
    Dice dice(round);
    std::vector<Piece> cage;
    const int sides = 3 + dice.below(9);
    const double turn = either(dice, 0, 360);
    for (int side = 0; side < sides; ++side)
      cage.push_back({Convex::capsule(polar(turn + 360.0 * side / sides, 100),
                                      polar(turn + 360.0 * (side + 1) / sides, 100))});
    Terrain terrain(0, 0, {1, 1});
    terrain.set_shapes(cage);
    Walker walker(terrain, {}, any_shape(dice), {.gravity = round % 2 * 0.5});
    for (int frame = 0; frame < 12; ++frame) {
      walker.velocity = polar(either(dice, 0, 360), std::pow(10, frame == 11 ? 300 : dice(0, 12)));
      walker.update();
      ASSERT_LT(length(walker.at), 100.001) << "round " << round << ", frame " << frame;
    }
  }
}

TEST(MoverProperty, KeepsItsSpeedAndTheGroundOverEveryJointUphillAndDown) {
  for (int round = 0; round < rounds(200); ++round) {
    Dice dice(round);
    const Point corner = any_corner(dice);
    const double speed = either(dice, 1, round % 3 == 0 ? 300 : 9) * (round % 2 == 0 ? 1 : -1);
    Walker walker(level(hills(dice, 50), corner), corner + Point{speed > 0 ? 16.0 : 784.0, 0},
                  any_shape(dice), {.step = either(dice, 0, 3)});
    walker.update(80);
    while (std::abs(walker.at.x + speed - corner.x - 400) < 384) {
      const double before = walker.at.x;
      walker.run(speed);
      ASSERT_NEAR(walker.at.x - before, speed, 0.01) << "round " << round << " at " << before - corner.x;
      ASSERT_TRUE(walker.on_floor() && !walker.on_wall()) << "round " << round << " at " << before - corner.x;
      ASSERT_TRUE(inside(walker.look().solids_in({}), walker.shape, walker.at + Point{0, 0.01})) << round;
    }
  }
}

TEST(MoverProperty, RestsWhereItLandsOnASlope) {
  for (int round = 0; round < rounds(100); ++round) {
    Dice dice(round);
    const double x = either(dice, 20, 300);
    Walker walker(level(hills(dice, 20)), {x, 0}, any_shape(dice));
    walker.update(80);
    const Point landed = walker.at;
    walker.update(30);
    ASSERT_TRUE(walker.on_floor()) << round;
    ASSERT_NEAR(landed.x, x, 1e-5) << round;
    ASSERT_EQ(walker.at, landed) << round;
  }
}

TEST(MoverProperty, NeverCatchesOnTheJointsOfAWallOrCeiling) {
  std::vector<std::string> room(40, "#" + std::string(38, '.') + "#");
  room.front() = room.back() = std::string(40, '#');
  for (int round = 0; round < rounds(200); ++round) {
    Dice dice(round);
    const Point corner = any_corner(dice);
    const Point toward = polar(90 * dice.below(4));
    const Point along = Point{-toward.y, toward.x} * (either(dice, 1, 16) * (dice.below(2) * 2 - 1));
    const bool top_down = toward.y != 0 || round % 2 == 0;
    Walker walker(level(room, corner), corner + Point{320, 320}, any_shape(dice),
                  {.gravity = top_down ? 0 : 1e-9, .step = 0});
    walker.velocity = toward * 999;
    walker.update();
    const Point start = walker.at;
    const double push = either(dice, 0, 16);
    for (int frame = 1; frame <= 16; ++frame) {
      walker.velocity = along + toward * push;
      walker.update();
      ASSERT_NEAR(distance(walker.at, start + along * frame), 0, 1e-4) << round;
      for (const Contact& contact : walker.contacts())
        ASSERT_GT(dot(contact.normal, -toward), 0.9999) << round;
    }
  }
}

TEST(MoverProperty, SlidesAllTheWayDownWhatIsTooSteepHoweverItPushes) {
  const Terrain cliff =
      level({"......S#", "......s#", ".....S##", ".....s##", "....S###", "....s###", "########"});
  for (int round = 0; round < rounds(200); ++round) {
    Dice dice(round);
    Walker walker(cliff, {either(dice, 84, 92), 20}, Walker::box_of(either(dice, 4, 16), 14));
    const double push = either(dice, 0, 8);
    for (int frame = 0; frame < 60; ++frame) {
      const double before = walker.at.y;
      walker.run(push);
      ASSERT_TRUE(frame == 0 || walker.at.y >= before - 1e-5) << round;
      ASSERT_EQ(walker.on_floor(), walker.at.y == 96) << round << " at " << walker.at.y;
    }
    ASSERT_EQ(walker.at.y, 96) << round;
  }
}

TEST(MoverProperty, FindsAGapOfJustItsSize) {
  for (int round = 0; round < rounds(100); ++round) {
    Dice dice(round);
    const Point corner = any_corner(dice);
    const double speed = either(dice, 1, 12);
    Walker over(level({"......", "###.##", "###.##", "######"}, corner),
                corner + Point{either(dice, 8, 30), 16}, Walker::box_of(16, 16));
    over.run(speed, 80);
    ASSERT_NEAR(distance(over.at - corner, {56, 48}), 0, 1e-6) << round;

    Walker beside(level({".####", ".####", ".####", "....#", ".####", ".####"}, corner),
                  corner + Point{8, either(dice, 16, 40)}, Walker::box_of(16, 16),
                  {.gravity = round % 2 * 0.5});
    for (int frame = 0; frame < 120; ++frame) {
      if (round % 2 == 0) beside.velocity.y = speed;
      beside.run(speed);
    }
    ASSERT_NEAR(distance(beside.at - corner, {56, 64}), 0, 1e-6) << round;
  }
}

TEST(MoverProperty, WalksOverShapesThatWereDrawnByHand) {
  for (int round = 0; round < rounds(100); ++round) {
    Dice dice(round);
    Terrain terrain(30, 1, {16, 16});
    for (int column = 0; column < 30; ++column) {
      const std::array<Point, 4> corners{
          {{dice(-0.4, 0.4), dice(0, 0.8)}, {dice(15.6, 16.4), dice(0, 0.8)}, {16, 16}, {0, 16}}};
      terrain.set_kind(column, 0, terrain.add_kind({{Convex::polygon(corners).front(), round % 2 == 0}}));
    }
    Walker walker(terrain, {8, -1}, round % 3 == 0 ? Walker::ball_of(6) : Walker::box_of(10, 14));
    walker.update(5);
    const double speed = dice(1, 9);
    for (int frame = 1; frame * speed < 450; ++frame) {
      walker.run(speed);
      ASSERT_TRUE(walker.on_floor() && !walker.on_wall()) << round;
      ASSERT_NEAR(walker.at.x, 8 + frame * speed, 1) << round;
    }
  }
}

TEST(MoverProperty, ARunGivesTheSameBitsEverywhere) {
  std::uint64_t hash = 0;
  for (const Convex& shape : {Walker::box_of(10, 14), Walker::ball_of(6)}) {
    Dice dice(7);
    Walker walker(random_level(dice, 16, 16, 0.15, "#/\\aAsSoc-", true), {128, 128}, shape, {.bounce = 0.3});
    walker.platforms = {{{}, {40, 6}}};
    for (int frame = 0; frame < 1000; ++frame) {
      walker.platforms[0] = {Point{108, 128} + polar(frame * 3, 60), {40, 6}, false, frame * 0.5};
      walker.walk(math::sin(frame) * 5);
      walker.jump(9, frame % 50 < 20);
      walker.update();
      for (const double number : {walker.at.x, walker.at.y})
        hash = hash * 31 + std::bit_cast<std::uint64_t>(number);
    }
  }
  EXPECT_EQ(hash, 3424652656482058835U);
}

TEST(MoverProperty, AOneWaySlopeHoldsItFromAboveAndHasNoLedgesBeneath) {
  Terrain terrain(6, 6, {16, 16});
  const Terrain::Kind slope = terrain.add_kind({{Convex::capsule({0, 16}, {16, 0}), true}});
  for (int cell = 0; cell < 6; ++cell) terrain.set_kind(cell, 5 - cell, slope);
  for (int round = 0; round < rounds(100); ++round) {
    Dice dice(round);
    Walker walker(terrain, {either(dice, 10, 30), 0});
    walker.update(30);
    const double speed = either(dice, 1, 5);
    for (int frame = 0; frame < 10; ++frame) {
      walker.run(speed);
      ASSERT_NEAR(walker.at.x + 5 + walker.at.y, 96, 1e-4) << round;
    }
    walker.drop();
    walker.run(0, 30);
    ASSERT_GT(walker.at.y, 120) << round;
  }
}

}  // namespace
}  // namespace kagari::collision
