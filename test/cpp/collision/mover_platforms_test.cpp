// What holds of a Mover among things that move.
#include <gtest/gtest.h>

#include "collision/walker.hpp"

namespace kagari::collision {
namespace {

TEST(MoverProperty, APlatformNeverPassesThroughItNorLeavesItInside) {
  for (int round = 0; round < rounds(200); ++round) {
    Dice dice(round);
    Walker walker(level({"."}), {}, Walker::box_of(either(dice, 4, 20), 14), {.gravity = 0});
    const Point direction = polar(90 * dice.below(4));
    const double speed = either(dice, 1, 120);
    walker.platforms = {{Point{-2, -9} - direction * 30, {4, 4}}};
    for (int frame = 0; frame < 40; ++frame) {
      walker.update();
      ASSERT_GT(dot(walker.at + Point{2, -9} - walker.platforms[0].corner + Point{-4, 0}, direction), 0)
          << round;
      ASSERT_FALSE(walker.is_deeper_than(1e-3)) << round;
      ASSERT_FALSE(walker.crushed()) << round;
      walker.platforms[0].corner += direction * speed;
    }
  }
}

TEST(MoverProperty, AmongPlatformsItIsFreeOrCrushedAndNeverLeavesAWalledLevel) {
  for (int round = 0; round < rounds(100); ++round) {
    Dice dice(round);
    Walker walker(random_level(dice, 14, 14, 0.06, "#/\\-", true), {112, 112}, any_shape(dice),
                  {.gravity = round % 3 * 0.5});
    std::vector<Point> swings;
    for (int count = 0; count < 3; ++count) {
      walker.platforms.push_back(
          {{}, {std::round(dice(4, 48)), std::round(dice(4, 24))}, dice.below(4) == 0});
      swings.emplace_back(dice(-6, 6), dice(-6, 6));
    }
    for (int frame = 0; frame < 200; ++frame) {
      for (std::size_t index = 0; index < swings.size(); ++index) {
        const Point phase = swings[index] * (frame + 40);
        walker.platforms[index].corner = Point{100, 110} + Point{math::sin(phase.x), math::sin(phase.y)} * 95;
        if (index == 0 && round % 2 == 0) walker.platforms[index].angle = phase.x / 2;
      }
      if (dice.below(10) == 0) walker.velocity = {either(dice, -6, 6), either(dice, -9, 6)};
      walker.update();
      ASSERT_TRUE(!walker.is_deeper_than(0.01) || walker.crushed())
          << "round " << round << ", frame " << frame;
      const Point at = walker.at;
      ASSERT_TRUE(at.x > 15 && at.x < 209 && at.y > 15 && at.y < 209)
          << "round " << round << ", frame " << frame;
    }
  }
}

TEST(MoverProperty, ItStaysOnAPlatformThatSwaysAndTiltsWhileItWalks) {
  for (int round = 0; round < rounds(100); ++round) {
    Dice dice(round);
    Walker walker(level({"."}), {0, -1}, any_shape(dice));
    walker.platforms = {{{-200, 0}, {400, 6}, round % 2 == 0}};
    walker.update(5);
    const Point sway{dice(-90, 90), dice(-90, 90)};
    const double tilt = round % 3 * 15;
    const double speed = either(dice, 0, 3);
    for (int frame = 0; frame < 120; ++frame) {
      walker.platforms[0].corner = Point{-200, 0} + sway * math::sin(frame * 7);
      walker.platforms[0].angle = tilt * math::sin(frame * 4);
      walker.run(frame / 20 % 2 == 0 ? speed : -speed);
      ASSERT_TRUE(walker.on_floor() && !walker.landed() && !walker.crushed()) << round << ", " << frame;
    }
  }
}

}  // namespace
}  // namespace kagari::collision
