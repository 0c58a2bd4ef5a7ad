#include <gtest/gtest.h>

#include "kagari/core/error.hpp"
#include "kagari/core/pace.hpp"
#include "kagari/particles/world.hpp"
#include "kagari/render/canvas.hpp"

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

TEST(Shaping, GlassShadesLittleMoreThanItCovers) {
  const auto shaded_pixels = [](std::initializer_list<Point> places) {
    World world;
    for (const Point at : places) world.burst(Effect({.count = 1, .size = 40, .distort = 5}), {.at = at});
    Canvas canvas(1280, 720);
    world.draw(canvas);
    int pixels = 0;
    for (std::size_t i = 0; i < canvas.queue().size(); ++i) {
      const Rect part = intersection(canvas.queue()[i].clip, canvas.image().bounds());
      if (canvas.queue()[i].paint.shading) pixels += part.width * part.height;
    }
    return pixels;
  };
  EXPECT_EQ(shaded_pixels({{-200, 300}}), 0);
  EXPECT_GE(shaded_pixels({{50, 50}, {1200, 650}}), 2 * 40 * 40);
  EXPECT_LE(shaded_pixels({{50, 50}, {1200, 650}}), 2 * 96 * 96);
}

TEST(Shaping, ACopyOfALayerHasJustItsParticles) {
  World world;
  const Emitter both = world.emit(Effect({.count = 2, .rate = 1}) + Effect({.count = 5, .rate = 1}), {});
  Emitter second = both.copy_of_layer(1);
  world.step();
  EXPECT_EQ(both.layer_counts(), (std::vector<std::size_t>{3, 6}));
  EXPECT_EQ(second.layer_counts(), (std::vector<std::size_t>{0, 5}));
  EXPECT_EQ(second.positions().at(0), both.positions().at(3));
  EXPECT_THROW((void)both.copy_of_layer(2), InvalidArgument);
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
