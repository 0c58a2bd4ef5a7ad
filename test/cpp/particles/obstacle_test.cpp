#include <gtest/gtest.h>

#include "kagari/core/parallel.hpp"
#include "kagari/core/simd.hpp"
#include "kagari/particles/world.hpp"

namespace kagari {
namespace {

Obstacle wall(float x, std::uint64_t id) {
  Obstacle line = Obstacle::line({x, -9}, {x, 9});
  line.set_id(id);
  return line;
}

TEST(Obstacle, AStuckParticleFollowsItsIdThroughAnyList) {
  World world;
  world.set_obstacles(std::array{wall(90, 1), wall(20, 2)});
  const Emitter arrow = world.burst(Effect({.angle = 0, .speed = 10, .collision = Response::stick}), 1, {});
  for (int frame = 0; frame < 5; ++frame) world.step();
  world.set_obstacles(std::array{wall(50, 2), wall(21, 3), wall(90, 1)});
  world.step();
  EXPECT_NEAR(arrow.positions().at(0).x, 50, 0.05);
}

// Some lie, slide and are blown into corners, and some stick, while tiles go and a paddle turns.
std::vector<Vec2> places_after_a_stir() {
  const auto map = std::make_shared<TileMap>(20, 6, Vec2{16, 12}, Vec2{-160, -30});
  for (int column = 0; column < 20; ++column) map->set_solid(column, 5, true);
  for (int column = 0; column < 20; column += 6) map->set_solid(column, 4, true);
  World world;
  EffectDef def{
      .speed = {0, 5}, .gravity = 1, .wind = 0.1F, .collision = Response::bounce, .bounce = {0, 0.3F}};
  const Emitter sand = world.burst(Effect(def), 33'000, {.seed = 1});
  def.collision = Response::stick;
  const Emitter glue = world.burst(Effect(def), 500, {.seed = 2});
  for (int frame = 0; frame < 24; ++frame) {
    const Vec2 pivot{30, 22};
    const Vec2 arm = rotated(Vec2{8, 0}, 20.0F * static_cast<float>(frame));
    world.set_obstacles(std::array{Obstacle::tiles(map), Obstacle::line(pivot - arm, pivot + arm)});
    if (frame == 18) map->set_solid(9, 5, false);
    world.step();
  }
  std::vector<Vec2> places = sand.positions();
  for (const Vec2 place : glue.positions()) places.push_back(place);
  return places;
}

TEST(Obstacle, RestingAndRidingAreTheSameOnEveryTargetAndAtAnyThreadCount) {
  const int usual_threads = thread_count();
  set_thread_count(1);
  const std::vector<Vec2> expected = places_after_a_stir();
  for (const std::string& target : simd_targets()) {
    force_simd_target(target);
    set_thread_count(3);
    EXPECT_TRUE(places_after_a_stir() == expected) << target;
  }
  force_simd_target("");
  set_thread_count(usual_threads);
}

}  // namespace
}  // namespace kagari
