#include "kagari/scene/body.hpp"

#include <gtest/gtest.h>

#include "collision/levels.hpp"
#include "kagari/core/error.hpp"
#include "kagari/platform/window.hpp"
#include "kagari/scene/chain_sprite.hpp"
#include "kagari/scene/scene_stack.hpp"

namespace kagari {
namespace {

Sprite slab(double x, double y, int width, int height) {
  return Sprite(x, y, Image(width, height, colors::white));
}

struct Hero : Sprite {
  Hero() : Sprite(slab(20, 0, 10, 10)) {}
  void update() override { body.update(); }
  Body body{*this, {.obstacles = {"lifts"}}};
};

struct Lift : Sprite {
  Lift() : Sprite(slab(0, 10, 50, 5)) {}
  void update() override { move_to({x + 2, y - 3}); }
};

TEST(Body, WalksUpASlopeOfATerrainAndTellsWhichCellIsUnderIt) {
  const auto terrain = std::make_shared<collision::Terrain>(collision::level({"...", "./#", "###"}));
  Sprite sprite = slab(0, 0, 10, 10);
  Body body(sprite, {.obstacles = {terrain}});
  for (int frame = 0; frame < 38; ++frame) {
    body.velocity.x = 1;
    body.update();
  }
  EXPECT_NEAR(sprite.x, 38, 0.01);
  EXPECT_EQ(sprite.y, 6);
  ASSERT_TRUE(body.on_floor());
  EXPECT_EQ(body.floor()->part.column, 2);
  EXPECT_TRUE(Barrier(terrain).made(*body.floor()));
  EXPECT_EQ(thing_of(*body.floor()), nullptr);
}

TEST(Body, AsAFieldOfItsSpriteItKeepsUpWithAPlatformThatMovesAfterIt) {
  Window window({.width = 64, .height = 64, .headless = true});
  const auto scene = std::make_shared<Scene>();
  SceneStack stack(window, scene);
  stack.tick();
  const auto hero = scene->add(Hero());
  const auto lift = scene->add(Lift(), {.groups = {"lifts"}});
  for (int frame = 0; frame < 20; ++frame) {
    stack.tick();
    ASSERT_EQ(Point(hero->x - lift->x, hero->y - lift->y), Point(20, -10)) << frame;
  }
  EXPECT_EQ(thing_of(*hero->body.floor()), lift.get());
}

TEST(Body, OutlivesItsObstaclesAndVanishesWithItsSprite) {
  auto sprite = std::make_unique<Sprite>(slab(0, 0, 10, 10));
  auto ground = std::make_shared<Sprite>(slab(0, 10, 10, 10));
  Body body(*sprite, {.obstacles = {ground}});
  body.update();
  EXPECT_TRUE(body.on_floor());
  ground.reset();
  body.update();
  EXPECT_FALSE(body.on_floor());
  sprite.reset();
  body.update();
  EXPECT_TRUE(body.vanished());
  EXPECT_THROW((void)body.sprite(), Error);
}

TEST(Body, RefusesImpossibleSettings) {
  Sprite sprite = slab(0, 0, 10, 10);
  EXPECT_THROW(Body(sprite, {.bounce = 2}), InvalidArgument);
  EXPECT_THROW(Body(sprite, {.obstacles = {"walls"}}).update(), Error);
}

TEST(Cast, MeetsSpritesChainsAndObstacles) {
  const Sprite wall = slab(50, -5, 5, 10);
  const Chain chain({.at = {30, -25}, .links = 5, .length = 10, .angle = 90});
  const ChainSprite in_scene(chain);
  EXPECT_EQ(cast({}, {99, 0}, {wall})->point, Point(50, 0));
  EXPECT_EQ(cast({}, {99, 0}, {wall}, {.shape = Convex::circle({}, 4)})->distance, 46);
  EXPECT_EQ(cast({}, {99, 0}, {wall, chain})->shape, 2);
  EXPECT_EQ(thing_of(*cast({}, {99, 0}, {wall, in_scene})), &in_scene);
  EXPECT_FALSE(cast({}, {99, 0}, {Obstacle::line({0, 1}, {99, 1})}));
}

}  // namespace
}  // namespace kagari
