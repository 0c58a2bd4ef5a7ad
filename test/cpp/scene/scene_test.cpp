#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "kagari/core/error.hpp"
#include "kagari/levels/sheet.hpp"
#include "kagari/particles/world.hpp"
#include "kagari/platform/window.hpp"
#include "kagari/scene/gauge.hpp"
#include "kagari/scene/menu.hpp"
#include "kagari/scene/scene_stack.hpp"
#include "kagari/scene/sprite.hpp"

namespace kagari {
namespace {

using Log = std::vector<std::string>;

struct Logging : Scene {
  Logging(Log& log, std::string name) : log(log), name(std::move(name)) {}

  void setup() override { log.push_back(name + " setup"); }
  void update() override { log.push_back(name + " update"); }
  void suspend() override { log.push_back(name + " suspend"); }
  void resume() override { log.push_back(name + " resume"); }
  void leave() override { log.push_back(name + " leave"); }

  Log& log;
  std::string name;
};

struct Walker : Sprite {
  using Sprite::Sprite;
  void update() override { x += 1.25; }
};

struct SceneTest : testing::Test {
  SceneTest() { stack.settle(); }

  void play(int frames = 1) {
    for (int i = 0; i < frames; ++i) ASSERT_TRUE(stack.tick());
  }
  void press(Key key) {
    for (const int down : {1, 0}) {
      window.inject({.code = static_cast<int>(key), .value = down});
      play();
    }
  }
  Color pixel(int x, int y) { return window.screenshot().pixel(x, y); }

  Log log;
  Image block{10, 10, colors::white};
  Window window{{.width = 160, .height = 120, .headless = true}};
  std::shared_ptr<Logging> game = std::make_shared<Logging>(log, "a");
  SceneStack stack{window, game};
};

TEST_F(SceneTest, APushedSceneFreezesTheOneBeneathAndHandsBackAResult) {
  const auto above = std::make_shared<Logging>(log, "b");
  game->push(above, {}, [&](const std::any& result) { log.push_back(std::any_cast<const char*>(result)); });
  play();
  above->pop("done");
  play();

  EXPECT_EQ(log,
            (Log{"a setup", "a suspend", "b setup", "b update", "b leave", "a resume", "done", "a update"}));
  EXPECT_FALSE(above->running());
  EXPECT_THROW(above->pop(), Error);
}

TEST_F(SceneTest, AMapIsDrawnBehindAndBoundsTheCameraAndStopsParticles) {
  game->add(Sprite(0, 0, block));
  game->world().set_obstacles(std::vector{Obstacle::circle({}, 1)});
  const auto map = game->add(TileMap::from_text("#.\n.#", {100, 100}, {{'#', {.color = colors::green}}}));
  play();

  EXPECT_EQ(pixel(5, 5), colors::white);
  EXPECT_EQ(pixel(50, 50), colors::green);
  EXPECT_EQ(game->camera().bounds, (CameraBounds{0, 0, 200, 200}));
  EXPECT_EQ(game->world().obstacles().size(), 2U);
  game->remove(*map);
  play();

  EXPECT_EQ(pixel(50, 50), colors::black);
  EXPECT_FALSE(game->camera().bounds);
  EXPECT_EQ(game->world().obstacles().size(), 1U);
}

TEST_F(SceneTest, ATagPlaysWithItsDurationsAndPivots) {
  const Sheet sheet{{{"a", Image(1, 1), 1, {}}, {"b", Image(2, 2), 2, Vec2{2, 1}}},
                    {{"Back", {1, 0}, false}}};
  const auto sprite = game->add(Sprite());
  std::vector<int> widths;
  for (int i = 0; i < 5; ++i, play()) {
    game->animate(*sprite, sheet, "back");
    widths.push_back(sprite->image.width());
  }

  EXPECT_EQ(widths, (std::vector{2, 2, 1, 1, 1}));
  EXPECT_EQ(sprite->center_x, 2);
  EXPECT_THROW(game->animate(*sprite, sheet, "forth"), InvalidArgument);
}

TEST_F(SceneTest, RunReturnsWhatTheLastScenePops) {
  game->after(3, [&] { game->pop(42); });

  EXPECT_EQ(std::any_cast<int>(stack.run()), 42);
  EXPECT_EQ(log.back(), "a leave");
}

TEST_F(SceneTest, AnExceptionEndsTheGameWithoutLeave) {
  game->after(1, [] { throw Error("boom"); });

  EXPECT_THROW(stack.run(), Error);
  EXPECT_EQ(log, Log{"a setup"});
  EXPECT_FALSE(game->running());
}

TEST_F(SceneTest, TickSaysWhenTheGameHasEnded) {
  game->after(2, [&] { game->quit(); });
  play(2);

  EXPECT_FALSE(stack.tick());
}

TEST_F(SceneTest, GroupsGoByNameAndClassAndLoseWhatVanishes) {
  const auto walker = game->add(Walker(), {.groups = {"foes"}});
  const auto plain = game->add(Sprite(), {.groups = {"foes"}});
  game->add(walker);
  play(2);

  EXPECT_EQ(walker->x, 2.5);
  EXPECT_EQ(game->group<Walker>(), std::vector{walker});
  EXPECT_EQ(game->group("foes").size(), 2U);
  walker->vanish();
  game->remove(*plain);
  play();

  EXPECT_TRUE(game->group().empty());
  EXPECT_EQ(walker.use_count() + plain.use_count(), 2);
  EXPECT_THROW((void)plain->scene(), Error);
}

TEST_F(SceneTest, ARuleGivesEachPairOnceAndEndsWithItsSprite) {
  const auto shot = game->add(Walker(0, 0, block));
  for (const int x : {5, 6, 50}) game->add(Sprite(x, 0, block), {.groups = {"foes"}});
  std::vector<double> hit;
  const auto rule = game->collide<Walker, Sprite>(shot, "foes", [&](Walker& walker, Sprite& foe) {
    walker.vanish();
    hit.push_back(foe.x);
  });
  game->collide<Sprite>([&](Sprite& a, Sprite& b) { hit.push_back(a.x * 10 + b.x); });
  play(2);

  EXPECT_EQ(hit, (std::vector<double>{5, 56, 56}));
  EXPECT_TRUE(rule->vanished());
  EXPECT_EQ(shot.use_count(), 3);  // This test and the two sides of the handle that it keeps.
}

TEST_F(SceneTest, ALaterTweenTakesOverOnlyItsOwnAttributes) {
  const auto box = game->add(Sprite());
  game->tween(*box, {to(box->x, 100), between(box->tint, colors::black, colors::red)}, {4, "linear"});
  game->tween(*box, {to(box->x, -1)}, {.frames = 1});
  play(2);

  EXPECT_EQ(box->x, -1);
  EXPECT_EQ(box->tint, Color::from_rgb(128, 0, 0));
}

TEST_F(SceneTest, WhatWorksForAThingEndsWhenThatIsDestroyed) {
  auto box = std::make_unique<Sprite>(20, 30, block);
  const Anchor anchor = *box;
  const std::vector<std::shared_ptr<Task>> tasks{game->tween(*box, {to(box->x, 100)}),
                                                 game->animate(*box, {block}),
                                                 game->every(1, {}, {.owner = *box})};
  const auto gauge = game->add(Gauge(WidgetDef{.at = *box}));
  box.reset();
  play();

  for (const auto& task : tasks) EXPECT_TRUE(task->stopped());
  EXPECT_TRUE(gauge->vanished());
  EXPECT_EQ(anchor.locate().position, Point(25, 35));
}

TEST_F(SceneTest, AnAnchorGoesWithASpriteThatIsMovedIntoAScene) {
  Walker walker(0, 0, block);
  const Anchor anchor = walker;
  game->add(std::move(walker));
  play(2);

  EXPECT_EQ(anchor.locate().position, Point(7, 5));
  EXPECT_EQ(anchor.read().exact(), Point(7.5, 5));
}

TEST_F(SceneTest, TheCameraKeepsItsTargetOnTheSamePixels) {
  const auto hero = game->add(Walker(500, 300, block));
  game->camera().follow(*hero);
  game->camera().zoom = 3;
  for (int frame = 0; frame < 8; ++frame) {
    play();
    EXPECT_EQ(pixel(64, 60), colors::black);
    EXPECT_EQ(pixel(66, 60), colors::white);
  }
  game->camera().zoom = 0;

  EXPECT_THROW(stack.tick(), InvalidArgument);
}

TEST_F(SceneTest, AMenuTakesKeysOnceItHasBeenDrawn) {
  const auto menu = game->add(Menu({{"One"}, {"Two", [&] { log.emplace_back("two"); }}}, {.at = {80, 20}}));
  press(Key::enter);
  press(Key::up);
  log.clear();
  press(Key::enter);

  EXPECT_EQ(menu->index(), 1U);
  EXPECT_EQ(log, (Log{"a update", "two", "a update"}));
  menu->items.clear();
  press(Key::enter);
  EXPECT_THROW(menu->select(0), InvalidArgument);
}

}  // namespace
}  // namespace kagari
