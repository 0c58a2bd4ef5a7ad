// How a chain moves from frame to frame.
#include <gtest/gtest.h>

#include <iostream>

#include "chains/arms.hpp"

namespace kagari::test {
namespace {

/// Moves 1 px a frame, and stays from 22 to 250 px from the origin.
class Wanderer {
 public:
  Wanderer(Point start, Random& random)
      : position_(start), heading_(random.between(-180, 180)), jitter_(random.unit() < 0.5 ? 0 : 20) {}

  Point step(Random& random) {
    // Often straight in or out, which curls and uncurls the chain the most.
    if (random.unit() < 0.005) heading_ = angle_to(position_, {});
    heading_ += jitter_ * random.between(-1, 1);
    while (!allowed(position_ + polar(heading_))) heading_ += random.between(-30, 30);
    return position_ = position_ + polar(heading_);
  }

 private:
  static bool allowed(Point point) { return length(point) >= 22 && length(point) <= 250; }

  Point position_;
  double heading_;
  double jitter_;
};

struct Step {
  bool reached;
  double move;  ///< Pixels, of the joint that went farthest.
};

Step reach(Chain& chain, Point target, const Reach& how = {}) {
  const std::vector<Point> before = chain.positions();
  const bool reached = chain.reach(target, how);
  return {reached, farthest_move(before, chain.positions())};
}

TEST(Tracking, FollowsASlowTargetWithoutJumps) {
  Random random(1);
  double farthest = 0;
  for (int run = 0; run < cases(40); ++run) {
    const double bend = random.between(6, 27) * (run % 2 == 0 ? 1.0 : -1.0);
    Chain chain({.links = 12,
                 .length = 22,
                 .angle = random.between(-180, 180),
                 .bend = bend,
                 .limit = Limit{-30, 30}});
    if (run % 3 == 0) {
      // The arc that a straight chain makes when it first reaches.
      chain.set_bend(0);
      chain.reach(polar(random.between(-180, 180), random.between(23, 249)));
    }
    Wanderer target(chain.tip().position(), random);
    for (int frame = 0; frame < 3000; ++frame) {
      const Step step = reach(chain, target.step(random));
      ASSERT_TRUE(step.reached) << "run " << run << ", frame " << frame;
      farthest = std::max(farthest, step.move);
    }
  }
  std::cout << "the farthest that a joint moved was " << farthest << " px\n";
  EXPECT_LE(farthest, 5);
}

int frames_to_catch_up(Chain chain, Point target) {
  int frames = 1;
  while (!chain.reach(target, {.max_step = 10}) && frames < 1000) ++frames;
  return frames;
}

TEST(Tracking, FlipsAtTheGivenPaceAndCatchesUp) {
  Random random(2);
  int slowest = 0;
  for (int run = 0; run < cases(20); ++run) {
    const double root = random.between(0, 120);
    Chain chain({}, even_links(run % 2 == 0 ? 30 : 60,
                               run % 5 == 0 ? std::nullopt : std::optional(Limit{-root, root})));
    Chain unhurried = chain.clone();
    const double radius = random.between(3, 250);
    const double turn = (run % 4 < 2 ? 57.3 : -57.3) / radius;
    for (int frame = 0; frame < 1600; ++frame) {
      const Point target = polar(frame * turn, radius);
      const Step step = reach(chain, target, {.max_step = 10});
      ASSERT_LE(step.move, 10);
      ASSERT_EQ(step.reached, distance(chain.tip().position(), target) <= 0.5);
      if (!step.reached && frame % 8 == 0 && unhurried.reach(target))
        slowest = std::max(slowest, frames_to_catch_up(chain.clone(), target));
    }
  }
  std::cout << "the slowest took " << slowest << " frames\n";
  EXPECT_GT(slowest, 10);
  EXPECT_LE(slowest, 150);
}

TEST(Tracking, CatchesUpWithATargetThatJumps) {
  Random random(3);
  int slowest = 0;
  for (int run = 0; run < cases(200); ++run) {
    Chain chain({}, even_links(30, run % 2 == 0 ? std::nullopt : std::optional(Limit{-45, 45})));
    pose_in_curls(chain, random);
    const Point target = chain.tip().position();
    pose_in_curls(chain, random);
    slowest = std::max(slowest, frames_to_catch_up(chain, target));
  }
  std::cout << "the slowest took " << slowest << " frames\n";
  EXPECT_LE(slowest, 150);
}

TEST(Tracking, ComesToRestOnAStillTargetReachableOrNot) {
  Random random(4);
  for (int run = 0; run < cases(200); ++run) {
    Chain chain({}, run % 2 == 0 ? even_links(30, Limit{-30, 30}) : uneven_links(random));
    pose_at_random(chain, random);
    const Point target = polar(random.between(-180, 180), random.between(0, 400));
    const Reach how = run % 4 < 2 ? Reach{} : Reach{.max_step = 10};
    for (int frame = 0; frame < (run % 4 < 2 ? 1 : 200); ++frame) chain.reach(target, how);
    for (int frame = 0; frame < 10; ++frame) ASSERT_LT(reach(chain, target, how).move, 0.01) << "run " << run;
  }
}

TEST(Tracking, StaysCalmBehindATargetOutOfReach) {
  Random random(5);
  for (int run = 0; run < cases(40); ++run) {
    Chain chain({}, even_links(run % 2 == 0 ? 30 : 10, Limit{-20, 20}));
    const double radius = random.between(270, 500);
    chain.reach(polar(-120, radius));
    for (double angle = -120; angle < 120; angle += 0.2)
      ASSERT_LT(reach(chain, polar(angle, radius)).move, 2) << "run " << run << ", angle " << angle;
  }
}

TEST(Tracking, StaysCalmBesideATargetThatItsLimitsForbid) {
  for (const double limit : {2, 4, 10}) {
    Chain chain({}, even_links(limit, Limit{-20, 20}));
    chain.reach({20, 120});
    for (int x = 21; x < 100; ++x) {
      const Step step = reach(chain, {static_cast<double>(x), 120});
      ASSERT_FALSE(step.reached);
      ASSERT_LT(step.move, 5) << "limit " << limit << ", x " << x;
    }
  }
}

TEST(Tracking, KeepsLimitsAndLengthsWhateverMovesIt) {
  Random random(6);
  Chain chain({}, even_links(30, Limit{-70, 50}));
  Strain strain;
  Point target;
  for (int frame = 0; frame < 100'000; ++frame) {
    target =
        frame % 300 == 0 ? polar(random.between(0, 360), random.between(0, 300)) : target + polar(frame, 2);
    const int phase = frame / 1000 % 8;
    if (frame % 1000 == 0) {
      for (const ChainMotion motion : {ChainMotion::wave, ChainMotion::spring, ChainMotion::rope})
        chain.stop(motion);
      if (phase == 2 || phase == 7) chain.wave({.amplitude = 80});
      if (phase == 3) chain.spring({.gravity = {0, 1}});
      if (phase == 4) chain.rope({});
      if (phase == 5) chain.rope({.pin = Point{100, 0}});
    }
    if (phase < 4) chain.reach(target, phase == 1 ? Reach{.max_step = 10} : Reach{});
    if (phase == 4) chain.attach(target);
    if (phase > 5) chain.follow(target);
    chain.update();
    strain.measure(chain);
  }
  std::cout << "beyond by " << strain.degrees << " degrees and " << strain.pixels << " px\n";
  EXPECT_LT(strain.degrees, 0.01);
  EXPECT_LT(strain.pixels, 0.001);
}

}  // namespace
}  // namespace kagari::test
