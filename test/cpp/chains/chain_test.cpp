// What only C++ callers meet. The Ruby tests cover the behaviour that both share.
#include "kagari/chains/chain.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <vector>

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

TEST(Chain, FollowsItsAnchorAndVanishesWithIt) {
  Placement hero;
  bool gone = false;
  Chain arm({.links = 1, .length = 10});
  arm.attach(Anchor::following([&] { return hero; }, [&] { return gone; }), {5, 0});
  const Anchor beyond_tip = Anchor(arm.tip()).offset({2, 0});
  const Chain finger({.at = beyond_tip, .links = 1, .length = 1});
  hero = {.position = {100, 0}, .angle = 90};
  EXPECT_EQ(beyond_tip.locate().position, Point(100, 17));
  EXPECT_EQ(finger.tip().position(), Point(100, 18));
  gone = true;
  EXPECT_TRUE(finger.vanished() && beyond_tip.vanished());
}

TEST(Chain, IsRootedOnThePivotOfAPlacementAndFlipsWithIt) {
  const Placement sprite{.position = {100, 100}, .pivot = {8, 4}, .angle = 90, .scale = {-1, 1}};
  Chain arm({.links = 1, .length = 10, .angle = 90});
  arm.attach(sprite, {3, 0});
  EXPECT_EQ(arm.root().position(), to_world(sprite, {11, 4}));
  EXPECT_EQ(arm.tip().position(), to_world(sprite, {11, 14}));
}

TEST(Chain, ARopeFollowsItsPinUntilThatVanishes) {
  Chain crane({.at = {60, 0}, .links = 1, .length = 30});
  Chain rope({.links = 12, .length = 10});
  rope.rope({.pin = crane.tip()});
  crane.set_angle(20);
  for (int frame = 0; frame < 60; ++frame) rope.update();
  EXPECT_LT(distance(rope.tip().position(), crane.tip().position()), 0.5);
  crane.vanish();
  rope.update();
  EXPECT_FALSE(rope.pinned_to());
}

}  // namespace
}  // namespace kagari
