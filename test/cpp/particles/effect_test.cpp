#include <gtest/gtest.h>

#include <bit>
#include <cmath>

#include "kagari/core/error.hpp"
#include "kagari/core/parallel.hpp"
#include "kagari/core/simd.hpp"
#include "kagari/particles/world.hpp"

namespace kagari {
namespace {

std::string refusal(const EffectDef& def) {
  try {
    return Effect(def).to_json();
  } catch (const InvalidArgument& error) {
    return error.what();
  }
}

TEST(Effect, FieldsAreCheckedLikeKeywords) {
  EXPECT_EQ(refusal({.life = -1}), "life must be from 0 to 1000000, not -1");
  EXPECT_EQ(refusal({.friction = NAN}), "friction must be from 0 to 1, not nan");
  EXPECT_EQ(refusal({.image = "glwo"}), R"(unknown image "glwo"; did you mean "glow"?)");
  EXPECT_EQ(refusal({.image = {Image(4, 4), 0, 1}}), "image.columns must be from 1 to 4, not 0");
  EXPECT_TRUE(refusal({.shape = birth::Pixels{}}).starts_with("shape.pixels must be an image"));
  EXPECT_TRUE(refusal({.color = ColorSpread::one_of({})}).starts_with("color must be"));
}

TEST(Effect, IsTheSameAsItsFile) {
  const Effect sparks({.life = {30, 60}, .gravity = 0.1F, .color = {{0, colors::yellow}, {1, colors::red}}});
  EXPECT_TRUE(sparks == Effect::parse(R"({"kagari_effect": 1, "life": "30..60", "gravity": 0.1,
                                          "color": {"0": "#ff0", "1": "#f00"}})"));
}

TEST(Effect, WithChangesEachLayer) {
  const Effect changed = Effect::preset("explosion").with([](EffectDef& def) { def.z = 3; });
  EXPECT_TRUE(changed == Effect({.z = 3, .layers = {Effect::preset("explosion")}}));
  EXPECT_EQ(changed.def().layers.at(1).def().z, 3);
}

TEST(World, AnEmitterOutlivesItsWorldAndAWorldItsHandles) {
  const Effect effect({.life = 5, .angle = 0, .speed = 2});
  auto world = std::make_unique<World>();
  Emitter kept = world->burst(effect, 1, {});
  world->burst(effect, 2, {});
  world->step();
  EXPECT_EQ(world->count(), 3U);
  world.reset();
  kept.step();
  EXPECT_EQ(kept.positions().at(0).x, 4);
}

TEST(World, GivesBackTheMemoryOfWhatHasFinished) {
  World world;
  world.burst(Effect({.life = 2}), 1000, {});
  EXPECT_GE(world.bytes(), 24'000U);
  EXPECT_LE(world.bytes(), 26'000U);
  world.step(2);
  EXPECT_EQ(world.bytes(), 0U);
}

TEST(World, RemovingTheDeadKeepsTheOrder) {
  World world;
  constexpr int count = 50'003;
  const Effect effect(
      {.life = {1, 9}, .shape = birth::Line{{0, 0}, {count - 1, 0}}, .even = true, .speed = 0});
  const Emitter emitter = world.burst(effect, count, {});
  world.step(5);
  EXPECT_NEAR(static_cast<double>(emitter.count()), count / 2.0, 500);
  const std::vector<Vec2> places = emitter.positions();
  EXPECT_EQ(std::ranges::adjacent_find(places, std::greater_equal(), &Vec2::x), places.end());
}

TEST(World, ALargeEmitterIsDrawnAsItWasAtTheCall) {
  World world;
  Emitter emitter = world.burst(Effect({.angle = 0, .speed = 1}), 100'000, {});

  for (const int frames_before : {0, 2}) {
    Canvas canvas(8, 8);
    world.draw(canvas);
    world.step(2);
    EXPECT_EQ(canvas.queue().batch(canvas.queue()[0]).x.back(), frames_before);
  }
  EXPECT_EQ(emitter.positions().back().x, 4);
}

TEST(World, AListenerHearsOfHitsAfterTheStep) {
  World world;
  Emitter emitter =
      world.burst(Effect({.angle = 0, .speed = 10, .collision = Response::die}), 3,
                  {.obstacles = {Obstacle::circle({0, 99}, 1), Obstacle::box({15, -1}, {16, 1})}});
  std::vector<std::size_t> heard;
  emitter.on_hit([&](std::span<const ParticleHit> hits) {
    heard = {hits.size(), hits[0].obstacle, emitter.count()};
  });
  world.step(5);
  EXPECT_EQ(heard, (std::vector<std::size_t>{3, 1, 0}));
}

// Every preset, and one emitter that is large enough to be shared between threads.
std::uint64_t fingerprint_of_a_busy_world() {
  std::uint64_t hash = 0;
  const auto mix = [&](std::uint32_t bits) { hash = (hash ^ bits) * 0x100000001B3U; };
  const auto mix_point = [&](Vec2 point) {
    mix(std::bit_cast<std::uint32_t>(point.x));
    mix(std::bit_cast<std::uint32_t>(point.y));
  };
  const auto map = std::make_shared<TileMap>(20, 15, Vec2{8, 8});
  for (int column = 0; column < 20; column += 3) map->set_solid(column, column / 2, true);
  World world(1);
  world.set_obstacles(std::array{Obstacle::tiles(map), Obstacle::line({0, 100}, {160, 110})});
  for (const std::string& name : Effect::preset_names())
    world.emit(Effect::preset(name), {.at = {80, 60}, .scale = 0.3F});
  const Effect crowd({.life = {3, 30},
                      .count = 45'001,
                      .rate = 777.7,
                      .shape = birth::Circle{50},
                      .speed = {{0, {0, 3}}, {1, 0, Easing::named("out_sine")}},
                      .gravity = 0.1F,
                      .friction = {0, 0.1F},
                      .radial = 0.1F,
                      .orbit = {-2, 2},
                      .turbulence = 1,
                      .image = "square",
                      .size = 1,
                      .alpha = {{0, 9}, {1, 0}},
                      .collision = Response::bounce});
  Emitter large = world.emit(crowd, {.at = {80, 60}});
  large.on_hit([&](std::span<const ParticleHit> hits) {
    for (const ParticleHit& hit : hits) mix_point(hit.position);
  });
  world.step(8);

  for (const Emitter& emitter : world.emitters()) std::ranges::for_each(emitter.positions(), mix_point);
  Canvas canvas(160, 120);
  world.draw(canvas);
  const DrawList& queue = canvas.queue();
  for (std::size_t i = 0; i < queue.size(); ++i) {
    if (queue[i].kind != Command::Kind::particles) continue;
    const ParticleBatch& batch = queue.batch(queue[i]);
    for (const auto column : {batch.angle, batch.scale_x, batch.scale_y})
      std::ranges::for_each(column, [&](float value) { mix(std::bit_cast<std::uint32_t>(value)); });
    for (const Color color : batch.color) mix(color.argb);
    for (const std::uint8_t alpha : batch.alpha) mix(alpha);
  }
  return hash;
}

TEST(World, GivesTheSameBitsOnEveryTargetAndAtAnyThreadCount) {
  const int usual_threads = thread_count();
  const std::uint64_t expected = fingerprint_of_a_busy_world();
  for (const std::string& target : simd_targets()) {
    force_simd_target(target);
    for (const int threads : {1, 2, 5}) {
      set_thread_count(threads);
      EXPECT_EQ(fingerprint_of_a_busy_world(), expected) << target << " on " << threads << " threads";
    }
  }
  force_simd_target("");
  set_thread_count(usual_threads);
}

}  // namespace
}  // namespace kagari
