// Every way of passing from one pose to another takes the short way, or the only one that limits leave.
#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "arms.hpp"

namespace kagari::test {
namespace {

constexpr Easing linear{};

double way(double from, double to) { return std::abs(turn_toward(0, to - from, 180)); }

std::vector<double> pose_of(const Chain& chain) { return {chain.angles().begin(), chain.angles().end()}; }

std::vector<double> random_pose(Random& random, std::size_t links, float most) {
  std::vector<double> pose(links);
  for (double& angle : pose) angle = random.between(-most, most);
  return pose;
}

/// Degrees that each joint turns in all, over `frames` calls of `step`.
std::vector<double> turns(const Chain& chain, int frames, const std::function<void()>& step) {
  std::vector<double> sums(chain.size());
  for (int frame = 0; frame < frames; ++frame) {
    const std::vector<double> before = pose_of(chain);
    step();
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += way(before[i], chain.angles()[i]);
  }
  return sums;
}

TEST(Blend, KeyPosesAreReachedTheShortWayFromAnyPoseAndRoundALoop) {
  Random random(1);
  for (int trial = 0; trial < cases(200); ++trial) {
    Chain chain({.links = 3, .limit = trial % 3 == 0 ? std::optional(Limit{}) : std::nullopt});
    chain.set_angles(random_pose(random, 3, 2000));
    if (trial % 2 == 0) chain.reach(polar(random.between(0, 360), 40));
    const std::vector keys{random_pose(random, 3, 359), random_pose(random, 3, 359)};
    chain.play({{keys[0], 8, linear}, {keys[1], 8, linear}}, true);
    for (const auto& key : {keys[0], keys[1], keys[0]}) {
      const std::vector<double> from = pose_of(chain);
      const std::vector<double> turned = turns(chain, 8, [&] { chain.update(); });
      for (std::size_t i = 0; i < 3; ++i) {
        ASSERT_NEAR(turned[i], way(from[i], key[i]), 1e-6) << "trial " << trial;
        ASSERT_NEAR(way(chain.angles()[i], key[i]), 0, 1e-6);
      }
    }
  }
}

TEST(Blend, AKeyThatCountsWholeTurnsSpins) {
  Chain wheel({.links = 1});
  wheel.play({{{0}, 1}, {{720}, 24, linear}}, true);
  EXPECT_NEAR(turns(wheel, 50, [&] { wheel.update(); })[0], 1440, 1e-6);
}

TEST(Blend, AKeyKeepsWhatItLeavesOutAndNotWhatAWaveAdds) {
  Chain arm({.links = 3, .angle = 10, .bend = 20});
  arm.wave({});
  arm.play({{.frames = 1, .angle = 50}, {.frames = 1, .bend = {5, 6}}});
  arm.update();
  EXPECT_EQ(arm.bend(), 20);
  arm.update();
  arm.stop(ChainMotion::wave);
  EXPECT_EQ(pose_of(arm), (std::vector<double>{50, 5, 6}));
}

TEST(Blend, ALimitedJointGoesRoundByTheWayThatIsOpen) {
  for (const bool springy : {false, true}) {
    Chain arm({.links = 1, .angle = -160, .root_limit = Limit{-170, 170}});
    if (springy) arm.spring({.stiffness = 0.05, .damping = 0.4});
    arm.play({{{160}, springy ? 1 : 100, linear}});
    for (int frame = 0; frame < 400; ++frame) {
      const double before = arm.angles()[0];
      arm.update();
      ASSERT_LT(std::abs(arm.angles()[0] - before), 15);
    }
    EXPECT_NEAR(arm.angles()[0], 160, 0.5);
  }
}

TEST(Blend, ASpringPullsTheShortWayHoweverItsPoseGotThere) {
  Random random(2);
  for (int trial = 0; trial < cases(100); ++trial) {
    Chain tail({.links = 1, .angle = random.between(-720, 720)});
    tail.spring({.stiffness = 0.1, .damping = 0.6});
    for (int jump = 0; jump < 3; ++jump) {
      tail.set_angle(tail.angle() + random.between(0, 179));
      tail.update();
    }
    const double left = way(tail.angles()[0], tail.angle());
    ASSERT_NEAR(turns(tail, 400, [&] { tail.update(); })[0], left, 20) << "trial " << trial;
  }
}

TEST(Blend, WeightsAndCapsTurnTheShortWay) {
  Random random(3);
  for (int trial = 0; trial < cases(200); ++trial) {
    const double from = random.between(-720, 720);
    const double to = random.between(-180, 180);
    Chain blended({.links = 1, .angle = from});
    Chain capped = blended.clone();
    double weight = 0;
    const auto blend = [&] { blended.reach(polar(to, 20), {.weight = weight += 0.125}); };
    const auto step = [&] { capped.reach(polar(to, 20), {.max_turn = 10}); };
    ASSERT_NEAR(turns(blended, 8, blend)[0], way(from, to), 0.5);
    ASSERT_NEAR(turns(capped, 40, step)[0], way(from, to), 0.5);
  }
}

TEST(Blend, WholeTurnsInTheRestPoseMakeNoDifferenceToReach) {
  Chain plain({.links = 6, .bend = -20});
  Chain wound({.links = 6, .bend = 340});
  for (int frame = 0; frame < 200; ++frame) {
    const Point target = polar(frame * 2 - 50, 90);
    plain.reach(target, {.weight = 0.7});
    wound.reach(target, {.weight = 0.7});
    ASSERT_LT(farthest_move(plain.positions(), wound.positions()), 0.01) << "frame " << frame;
  }
}

}  // namespace
}  // namespace kagari::test
