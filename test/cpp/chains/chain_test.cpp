// What only C++ callers meet. The Ruby tests cover the behaviour that both share.
#include "kagari/chains/chain.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <vector>

#include "kagari/chains/gait.hpp"
#include "kagari/core/error.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari {
namespace {

TEST(Chain, CopiesShareOneChainAndClonesDoNot) {
  const Chain arm({.at = {10, 20}, .links = 2, .length = 5});
  Chain copy = arm;
  const Chain clone = arm.clone();
  copy.set_angle(90);
  EXPECT_EQ(arm.tip().position(), Point(10, 30));
  EXPECT_EQ(clone.tip().position(), Point(20, 20));
}

TEST(Chain, AJointKeepsItsChainAlive) {
  const Joint tip = Chain({.at = Chain({.links = 1, .length = 3}).tip(), .links = 1, .length = 4}).tip();
  EXPECT_EQ(tip.position(), Point(7, 0));
}

TEST(Chain, ADeepSkeletonNeedsNoDeepStack) {
  Chain leaf({.links = 1, .length = 1});
  for (int i = 1; i < 50'000; ++i) leaf = Chain({.at = leaf.tip(), .links = 1, .length = 1});
  EXPECT_EQ(leaf.tip().position(), Point(50'000, 0));
}

TEST(Chain, RefusesWhatCannotBe) {
  EXPECT_THROW(Chain({.links = 0}), InvalidArgument);
  EXPECT_THROW(Chain({}, std::vector<Link>{}), InvalidArgument);
  EXPECT_THROW(Chain({.length = -1}), InvalidArgument);
  EXPECT_THROW(Chain({.limit = Limit{5, -5}}), InvalidArgument);

  Chain arm({.links = 3});
  EXPECT_THROW(arm.reach({std::numeric_limits<double>::quiet_NaN(), 0}), InvalidArgument);
  EXPECT_THROW(arm.attach(Chain({.at = arm.tip()}).tip()), InvalidArgument);
  EXPECT_THROW(arm.set_look({.links = {{}, {}}}), InvalidArgument);
  EXPECT_THROW(static_cast<void>(arm.joint(4)), InvalidArgument);
  EXPECT_EQ(arm.tip().position(), Point(60, 0));
}

TEST(Chain, TellsWhichLinkAShapeTouches) {
  const Chain arm({.links = 4, .length = 20});
  EXPECT_EQ(arm.link_touching(collision::circle({50, 8}, 3)), 2);
  EXPECT_FALSE(arm.link_touching(collision::circle({50, 20}, 3)));
}

TEST(Chain, LikeLinksAreOneDrawCommand) {
  Canvas canvas(64, 64);
  Chain arm({.at = {4, 32}, .links = 100, .length = 10});
  arm.set_look({.links = {{.image = Image(14, 6, colors::white)}}});
  arm.draw(canvas);
  EXPECT_EQ(canvas.queue().size(), 1);
  canvas.render();
  EXPECT_EQ(canvas.image().row(32)[40], colors::white);
}

TEST(Gait, PlantsFeetOnTheGround) {
  const ChainDef leg{.at = {0, 0}, .links = 2, .length = 50, .angle = 60, .bend = 60};
  const std::vector legs{Chain(leg), Chain(leg)};
  Gait gait(legs, {.ground = [](double) { return 80; }});
  gait.update();
  EXPECT_TRUE(gait.planted(1) && gait.landed(1));
  EXPECT_NEAR(legs[1].tip().position().y, 80, 1e-6);
}

}  // namespace
}  // namespace kagari
