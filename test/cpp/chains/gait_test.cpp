#include "kagari/chains/gait.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "arms.hpp"

namespace kagari::test {
namespace {

constexpr double pit = std::numeric_limits<double>::infinity();
constexpr double stride = 60;

/// Two legs of 100 px under a hip that the test moves.
struct Biped {
  Biped(Point start, const std::function<double(double)>& ground, std::optional<Limit> knee = {})
      : hip(start), legs{leg(knee), leg(knee)}, gait(legs, {.ground = ground}) {}

  Chain leg(std::optional<Limit> knee) {
    const Anchor at = Anchor::following([this] { return Placement{.position = hip}; });
    return Chain({.at = at, .links = 2, .length = 50, .angle = 60, .bend = 60, .limit = knee});
  }

  Point hip;
  std::vector<Chain> legs;
  Gait gait;
};

TEST(Gait, PlantsFeetOnTheGround) {
  Biped biped({0, 0}, [](double) { return 80; });
  biped.gait.update();
  EXPECT_TRUE(biped.gait.planted(1) && biped.gait.landed(1));
  EXPECT_NEAR(biped.legs[1].tip().position().y, 80, 1e-6);
}

TEST(Gait, StepsOverAnyGapThatTheStrideSpans) {
  Random random(1);
  for (int trial = 0; trial < cases(150); ++trial) {
    const double near = random.between(100, 220);
    const double far = near + random.between(1, stride);
    const double depth = trial % 2 == 0 ? pit : 600;
    const double speed = random.between(0.5F, 4) * (trial % 3 == 0 ? -1 : 1);
    const auto ground = [&](double x) { return std::abs(x) >= near && std::abs(x) <= far ? depth : 400; };
    Biped biped({0, 400 - random.between(70, 86)}, ground);
    for (int frame = 0; std::abs(biped.hip.x) < far + 100; ++frame) {
      const std::array before{biped.legs[0].tip().position(), biped.legs[1].tip().position()};
      biped.hip.x += speed;
      biped.gait.update();
      ASSERT_TRUE(biped.gait.planted(0) || biped.gait.planted(1)) << "frame " << frame << ", trial " << trial;
      for (std::size_t leg = 0; leg < 2; ++leg) {
        const Point foot = biped.legs[leg].tip().position();
        ASSERT_LE(foot.y, 400.05) << "frame " << frame << ", trial " << trial;
        ASSERT_TRUE(!biped.gait.planted(leg) || ground(foot.x) == 400);
        ASSERT_LT(distance(before.at(leg), foot), 15 + 10 * std::abs(speed)) << "trial " << trial;
      }
    }
  }
}

TEST(Gait, NoFootEntersTheGroundOnAnyTerrain) {
  Random random(2);
  for (int trial = 0; trial < cases(60); ++trial) {
    // Blocks of any height, some with a slope, and pits of any width.
    std::vector<double> heights(64);
    for (double& height : heights) height = random.unit() < 0.25 ? pit : 400 + random.between(-35, 35);
    const double width = random.between(15, 150);
    const double slope = trial % 2 == 0 ? 0 : random.between(-0.3F, 0.3F);
    const auto ground = [&](double x) {
      const double block = std::floor(x / width);
      return heights[static_cast<std::size_t>(block + 640) % 64] + slope * (x - block * width);
    };
    Biped biped({0, 320}, ground, trial % 3 == 0 ? std::optional(Limit{0, 120}) : std::nullopt);
    const double speed = random.between(-6, 6);
    const double bounce = random.between(0, 30);
    for (int frame = 0; frame < 200; ++frame) {
      biped.hip = {biped.hip.x + speed, 305 + bounce * math::sin(frame * 5.0)};
      biped.gait.update();
      for (const Chain& leg : biped.legs) {
        const Point foot = leg.tip().position();
        ASSERT_LE(foot.y, ground(foot.x) + 0.05) << "frame " << frame << ", trial " << trial;
      }
    }
  }
}

}  // namespace
}  // namespace kagari::test
