#include <gtest/gtest.h>

#include "kagari/core/pace.hpp"
#include "kagari/particles/world.hpp"

namespace kagari {
namespace {

TEST(Shaping, ARateIsUsedAsANumberOrGivenACurve) {
  EffectDef def{.life = 99, .rate = 3};
  *def.rate *= 2;
  EXPECT_EQ(Effect(def).def().rate, 6.0);

  def.rate = Curve{{0, 0}, {1, 10}};
  def.duration = 20;
  World world;
  world.emit(Effect(def), {});
  world.step(30);
  EXPECT_EQ(world.count(), 100U);
}

TEST(Shaping, AnEmitterIsMirroredAndReachesToASecondPoint) {
  const Effect effect({.count = 1, .offset = {5, 0}, .span = 0.5F, .speed = 0});
  World world;
  const Emitter emitter = world.burst(effect, {.at = {10, 0}, .to = Anchor(10, 40), .mirror = true});
  EXPECT_EQ(emitter.positions().at(0), Vec2(5, 20));
}

TEST(Pace, TakesExactlyItsShareOfSteps) {
  for (const double scale : {0.1, 1.0 / 3, 0.7, 1.0, 2.5}) {
    Pace pace;
    pace.set_scale(scale);
    int steps = 0;
    for (int frame = 1; frame <= 3000; ++frame) {
      steps += pace.advance();
      ASSERT_NEAR(steps - pace.lag(), frame * scale, 1e-6);
      ASSERT_LT(pace.lag(), 1);
    }
  }
}

}  // namespace
}  // namespace kagari
