#include "platform/frame_clock.hpp"

#include <gtest/gtest.h>

namespace kagari::platform {
namespace {

constexpr double period = 1.0 / 64;  // Exact in binary, so that times can be compared as they are.

TEST(Pacer, DoesNotDriftThoughEverySleepOverruns) {
  Pacer pacer;
  double now = 0;
  for (int frame = 1; frame <= 10'000; ++frame) {
    const Pacer::Plan plan = pacer.plan(now + period / 4, period, false);
    ASSERT_EQ(plan.resume_at, frame * period);
    now = plan.resume_at + period / 8;
  }
  EXPECT_EQ(pacer.load(), 0.375);
}

TEST(Pacer, StartsAfreshAfterALateFrameAndNeverHurries) {
  Pacer pacer;
  const Pacer::Plan late = pacer.plan(1, period, false);
  EXPECT_EQ(late.resume_at, 1);
  EXPECT_FALSE(late.drop);
  EXPECT_EQ(pacer.plan(1, period, false).resume_at, 1 + period);
}

TEST(Pacer, DropsALateFrameToCatchUpButNeverTwoInARow) {
  Pacer pacer;
  EXPECT_TRUE(pacer.plan(1.5 * period, period, true).drop);
  EXPECT_EQ(pacer.plan(1.75 * period, period, true).resume_at, 2 * period);
  EXPECT_TRUE(pacer.plan(5 * period, period, true).drop);
  EXPECT_FALSE(pacer.plan(8 * period, period, true).drop);
}

TEST(GameClock, CountsTheFramesThatWereDrawnInTheLastSecond) {
  GameClock clock;
  clock.restart(10);
  for (int frame = 1; frame <= 100; ++frame) clock.tick_to(10 + frame * period, frame % 2 == 0);
  EXPECT_EQ(clock.fps(), 32);
  EXPECT_EQ(clock.milliseconds(), 1562.5);
}

TEST(GameClock, KeepsWholeSecondsExactAcrossAChangeOfRate) {
  GameClock clock;
  for (int frame = 0; frame < 60 * 3600; ++frame) clock.tick_at_rate(60);
  for (int frame = 0; frame < 30; ++frame) clock.tick_at_rate(30);
  EXPECT_EQ(clock.milliseconds(), 3'601'000);
}

}  // namespace
}  // namespace kagari::platform
