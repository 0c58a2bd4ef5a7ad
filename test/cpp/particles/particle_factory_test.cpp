#include "kagari/particles/particle_factory.hpp"

#include <gtest/gtest.h>

#include "kagari/core/error.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari {
namespace {

std::shared_ptr<ParticleFactory> dots() {
  return std::make_shared<ParticleFactory>(
      ParticleFactory{.x = {2}, .y = {1}, .speed = {3}, .lifespan = 3, .image = Image(1, 1, colors::white)});
}

TEST(ParticleFactory, ParticlesKeepTheirLaunchAndReadTheRestLive) {
  const auto factory = dots();
  FactoryParticles particles;
  particles.generate(factory, 1);
  factory->speed = {};
  factory->gravity = 1;
  particles.update();
  particles.update();
  Canvas canvas(12, 12);
  particles.draw(canvas);
  canvas.render();
  EXPECT_EQ(canvas.image().pixel(8, 4), colors::white);
}

TEST(ParticleFactory, VanishedParticlesLetGoOfTheirFactory) {
  const auto factory = dots();
  FactoryParticles particles;
  particles.generate(factory, 10'000);
  for (int frame = 0; frame < 3; ++frame) {
    EXPECT_EQ(particles.count(), 10'000U);
    particles.update();
  }
  EXPECT_EQ(particles.count(), 0U);
  EXPECT_EQ(factory.use_count(), 1);
}

TEST(ParticleFactory, AnImpossibleValueChangesNothing) {
  const auto good = dots();
  const auto bad = dots();
  good->lifespan = 1;
  bad->friction = 2;
  FactoryParticles particles;
  particles.generate(good, 1);
  particles.generate(bad, 1);
  EXPECT_THROW(particles.update(), InvalidArgument);
  EXPECT_THROW(particles.generate(good, FactoryParticles::max_particles), InvalidArgument);
  EXPECT_EQ(particles.count(), 2U);
}

}  // namespace
}  // namespace kagari
