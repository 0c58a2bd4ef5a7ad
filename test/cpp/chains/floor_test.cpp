// No joint of a rope, or of a part that falls, is ever below its floor.
#include <gtest/gtest.h>

#include "arms.hpp"

namespace kagari::test {
namespace {

constexpr double floor_y = 200;
constexpr double slop = 1e-3;

double lowest(const Chain& chain) {
  return std::ranges::max(chain.positions(), {}, [](Point point) { return point.y; }).y;
}

ChainDef random_rope(Random& random, int trial) {
  ChainDef def{.links = 1 + static_cast<int>(random.bits() % 24)};
  def.length = random.between(4, 30);
  def.angle = trial % 2 == 0 ? 90 : random.between(-180, 180);
  const double most = random.between(15, 120);
  if (trial % 3 == 0) def.limit = Limit{-most, most};
  return def;
}

TEST(Floor, HoldsARopeWhateverItsRootDoes) {
  Random random(1);
  for (int trial = 0; trial < cases(40); ++trial) {
    Point hand{0, floor_y - random.between(0, 400)};
    ChainDef def = random_rope(random, trial);
    def.at = Anchor::following([&] { return Placement{.position = hand}; });
    Chain rope(def);
    rope.set_mirror(trial % 5 == 0);
    if (trial % 7 == 0) rope.wave({});
    const Point pin{random.between(-150, 150), floor_y + random.between(-150, 30)};
    rope.rope({.gravity = {0, random.between(0.1F, 3)}, .floor = floor_y});
    if (trial % 4 == 3) rope.pin(pin);
    const Point speed{trial % 2 == 0 ? 0 : random.between(-3, 3), random.between(0.5F, 30)};

    Strain strain;
    for (int frame = 0; frame < 120; ++frame) {
      hand = {hand.x + speed.x, std::min(hand.y + (frame / 40 == 1 ? -speed.y : speed.y), floor_y)};
      ASSERT_LE(lowest(rope), floor_y + slop) << "before frame " << frame << " of trial " << trial;
      rope.update();
      ASSERT_LE(lowest(rope), floor_y + slop) << "frame " << frame << " of trial " << trial;
      strain.measure(rope);
    }
    EXPECT_LT(strain.degrees, 1e-6);
    EXPECT_LT(strain.pixels, 1e-6);
  }
}

TEST(Floor, HoldsWhatIsCutOffAndLetsItComeToRest) {
  Random random(2);
  for (int trial = 0; trial < cases(30); ++trial) {
    ChainDef def = random_rope(random, trial);
    def.at = {0, floor_y - def.links * def.length - 20};
    const Point velocity{0, random.between(0, 30)};
    const double spin = trial % 2 == 0 ? 0 : random.between(-10, 10);
    Chain part =
        Chain(def).cut(0, {.velocity = velocity, .spin = spin, .floor = floor_y, .life = std::nullopt});
    for (int frame = 0; frame < 500; ++frame) {
      part.update();
      ASSERT_LE(lowest(part), floor_y + slop) << "frame " << frame << " of trial " << trial;
    }
    const std::vector<Point> before = part.positions();
    part.update();
    EXPECT_LT(farthest_move(before, part.positions()), 0.2) << "trial " << trial;
    EXPECT_GT(lowest(part), floor_y - 0.5) << "trial " << trial;
  }
}

TEST(Floor, ARopeThatIsLoweredOnEndLiesDownCalmly) {
  Chain rope({.links = 20, .length = 10, .angle = 90});
  rope.rope({.floor = floor_y});
  double fastest = 0;
  double last = 0;
  for (int frame = 0; frame < 400; ++frame) {
    const std::vector<Point> before = rope.positions();
    rope.attach({0, std::min(2.0 * frame, 150.0)});
    rope.update();
    fastest = std::max(fastest, last = farthest_move(before, rope.positions()));
  }
  EXPECT_LT(fastest, 12);
  EXPECT_LT(last, 0.05);
  EXPECT_NEAR(rope.joint(10).position().y, floor_y, 0.5);
}

// A rod of length L that stands on end and is lowered by d must move its tip by the root of 2 L d.
TEST(Floor, ARopeWithLimitsThatIsLoweredOnEndGivesWaySmoothly) {
  Random random(4);
  int slips = 0;
  for (int trial = 0; trial < cases(24); ++trial) {
    const auto links = 3 + static_cast<int>(random.bits() % 18);
    const double most = random.between(5, 90);
    const double speed = random.between(0.5F, 4);
    Chain rope({.at = {0, -5},
                .links = links,
                .length = 200.0 / links,
                .angle = 90.0 + trial % 2,
                .limit = Limit{-most, most}});
    rope.rope({.floor = floor_y});
    double fastest = 0;
    for (double y = -5; y < 180; y += speed) {
      const std::vector<Point> before = rope.positions();
      rope.attach({0, y});
      fastest = std::max(fastest, farthest_move(before, rope.positions()));
      rope.update();
      fastest = std::max(fastest, farthest_move(before, rope.positions()));
    }
    slips += fastest > 1.75 * std::sqrt(2 * 200 * speed) ? 1 : 0;
  }
  // The few are those that have coiled until their limits jam, and have no near pose to go to.
  EXPECT_LE(slips, cases(24) / 20);
}

TEST(Floor, ASlackRopeStaysOnItsPinWhileItsMiddleLiesOnTheFloor) {
  Random random(3);
  for (int trial = 0; trial < cases(10); ++trial) {
    Chain rope({.at = {0, floor_y - random.between(10, 80)}, .links = 30, .length = 10});
    const Point pin{random.between(60, 200), floor_y - random.between(0, 60)};
    rope.rope({.friction = 0.05, .pin = pin, .floor = floor_y});
    for (int frame = 0; frame < 300; ++frame) {
      ASSERT_LE(lowest(rope), floor_y + slop);
      rope.update();
    }
    const std::vector<Point> before = rope.positions();
    rope.update();
    EXPECT_LT(distance(rope.tip().position(), pin), 0.5) << "trial " << trial;
    EXPECT_LT(farthest_move(before, rope.positions()), 0.2) << "trial " << trial;
  }
}

}  // namespace
}  // namespace kagari::test
