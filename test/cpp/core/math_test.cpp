#include "kagari/core/math.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "kagari/core/easing.hpp"
#include "kagari/core/error.hpp"
#include "kagari/core/random.hpp"

namespace kagari {
namespace {

TEST(Math, AgreesWithTheCLibrary) {
  Random random(1);
  for (int i = 0; i < 20'000; ++i) {
    const double x = random.between(-720, 720);
    const double y = random.between(-720, 720);
    ASSERT_NEAR(math::sin(x), std::sin(math::to_radians(x)), 1e-14);
    ASSERT_NEAR(math::cos(x), std::cos(math::to_radians(x)), 1e-14);
    ASSERT_NEAR(math::atan2(y, x), math::to_degrees(std::atan2(y, x)), 1e-12);
    ASSERT_NEAR(math::acos(x / 720), math::to_degrees(std::acos(x / 720)), 1e-10);
    ASSERT_NEAR(math::exp(x / 20) / std::exp(x / 20), 1, 1e-14);
    ASSERT_NEAR(math::log(std::abs(x) + 1e-9), std::log(std::abs(x) + 1e-9), 1e-14);
  }
}

TEST(Math, RightAnglesAreExact) {
  EXPECT_EQ(math::cos(90), 0);
  EXPECT_EQ(math::sin(180), 0);
  EXPECT_EQ(math::sin(-450), -1);
  EXPECT_EQ(math::cos(360e9), 1);
}

TEST(Math, AnEndlessAngleHasNoSine) { EXPECT_TRUE(std::isnan(math::sin(INFINITY))); }

TEST(Easing, EachRunsFromZeroToOneAndIsFoundByItsName) {
  for (const Easing& easing : Easing::all()) {
    EXPECT_EQ(easing(-1), 0) << easing.name();
    EXPECT_EQ(easing(1), 1) << easing.name();
    EXPECT_NEAR(easing(1e-9), 0, 0.01) << easing.name();
    EXPECT_NEAR(easing(1 - 1e-9), 1, 0.01) << easing.name();
    EXPECT_EQ(Easing::named(easing.name()), easing);
  }
  EXPECT_DOUBLE_EQ(Easing::named("out_cubic")(0.5), 0.875);
  EXPECT_THROW(static_cast<void>(Easing::named("wobbly")), InvalidArgument);
}

TEST(Random, AnyNumberOfAStreamCanBeDrawnAlone) {
  Random stream(7);
  double sum = 0;
  for (int i = 0; i < 10'000; ++i) {
    const float number = stream.unit();
    ASSERT_EQ(number, Random(7).unit_at(i));
    sum += number;
  }
  EXPECT_NEAR(sum / 10'000, 0.5, 0.01);
  EXPECT_NE(Random(7).bits(), Random(8).bits());
}

}  // namespace
}  // namespace kagari
