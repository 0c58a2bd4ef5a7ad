#include <gtest/gtest.h>

#include <stdexcept>

#include "kagari/particles/world.hpp"

namespace kagari {
namespace {

struct Ship {
  Placement place;
  bool sunk = false;

  [[nodiscard]] Anchor anchor() const {
    return Anchor::following([this] { return place; }, [this] { return sunk; });
  }
};

Effect drip() { return Effect({.life = 3, .speed = 0}); }

TEST(Following, EmitFollowsUntilItsLeaderVanishesAndABurstDoesNot) {
  World world;
  Ship ship;
  const Emitter stream = world.emit(drip(), {.at = ship.anchor().offset({1, 2})});
  const Emitter once = world.burst(drip(), 1, {.at = ship});
  ship.place.position = {50, 0};
  world.step();
  EXPECT_EQ(stream.positions(), (std::vector<Vec2>{{51, 2}}));
  EXPECT_EQ(once.pose().at, Vec2());

  ship.sunk = true;
  world.step();
  EXPECT_FALSE(stream.emitting());
  EXPECT_EQ(stream.count(), 1U);
}

TEST(Following, ItsOwnAngleCountsOnTheAxesOfALeaderThatItTurnsWith) {
  World world;
  Ship ship{{.angle = 180, .mirrored = true}};
  Emitter emitter = world.emit(drip(), {.at = ship, .turn = true, .angle = 30});
  EXPECT_EQ(emitter.pose().angle, 150);
  ship.place = {.angle = 10};
  world.step();
  EXPECT_EQ(emitter.pose().angle, 40);
  emitter.follow(ship);
  EXPECT_EQ(emitter.pose().angle, 30);
}

TEST(Following, GoesOnInAnotherWorldAndInACopyAndEndsAtMoveTo) {
  Ship ship;
  World second;
  Emitter emitter = World().emit(drip(), {.at = ship});
  second.add(emitter);
  const Emitter twin = emitter.copy();
  Emitter loose = emitter.copy();
  loose.move_to({3, 0});
  ship.place.position = {7, 0};
  second.step();
  EXPECT_EQ((std::vector{emitter.pose().at.x, twin.pose().at.x, loose.pose().at.x}),
            (std::vector<float>{7, 7, 3}));
}

TEST(Following, AnAttractorStaysWithItsThingUntilThatVanishes) {
  World world;
  Ship ship{{.position = {100, 0}}};
  Emitter emitter = world.burst(Effect({.speed = 0}), 1, {});
  emitter.attract(ship, {.pull = 1});
  ship.place.position = {0, 100};
  world.step();
  ship.sunk = true;
  world.step();
  EXPECT_EQ(emitter.positions(), (std::vector<Vec2>{{0, 2}}));
  EXPECT_TRUE(emitter.attractor_anchors().empty());
}

TEST(Following, ALeaderThatThrowsDoesSoOnce) {
  World world;
  bool broken = false;
  world.emit(
      drip(),
      {.at = Anchor::following([&] { return broken ? throw std::runtime_error("lost") : Placement{}; })});
  broken = true;
  EXPECT_THROW(world.step(), std::runtime_error);
  world.step();
  EXPECT_EQ(world.count(), 0U);
}

TEST(World, PassesOverAnEmitterThatHasSteppedEarly) {
  World world;
  Emitter emitter = world.burst(Effect({.angle = 0}), 1, {});
  emitter.step_early();
  emitter.step_early();
  world.step(2);
  EXPECT_EQ(emitter.positions().at(0).x, 2);
}

TEST(ObstacleSet, AChangeReachesAllWhoShareItAndNobodyElse) {
  World world;
  const Effect shot({.angle = 0, .speed = 10, .collision = Response::die});
  std::array sets{ObstacleSet(std::array{Obstacle::circle({0, 99}, 1)}), ObstacleSet()};
  Emitter sharing = world.burst(shot, 1, {});
  sharing.share_obstacles(sets);
  Emitter apart = sharing.copy();
  apart.set_obstacles({});
  std::vector<std::size_t> hit;
  sharing.on_hit([&](std::span<const ParticleHit> hits) { hit.push_back(hits[0].obstacle); });
  sets[1].assign(std::array{Obstacle::line({5, -1}, {5, 1})});
  world.step();
  EXPECT_EQ(hit, std::vector<std::size_t>{1});
  EXPECT_EQ(apart.count(), 1U);
}

}  // namespace
}  // namespace kagari
