// Counts the allocations in steady frames of a ParticleFactory, where particles are born and die all the
// time.
#include <iostream>

#include "allocations.hpp"
#include "kagari/particles/particle_factory.hpp"
#include "kagari/render/canvas.hpp"

int main() {
  kagari::Canvas canvas(640, 480);
  kagari::FactoryParticles particles(1);
  const auto factory = std::make_shared<const kagari::ParticleFactory>(
      kagari::ParticleFactory{.x = {320},
                              .y = {240},
                              .angle = {0, 360},
                              .speed = {0, 2},
                              .lifespan = 100,
                              .d_alpha = -2,
                              .image = kagari::Image(3, 3, kagari::colors::white)});
  const auto run = [&](int frames) {
    const long before = bench::allocations;
    for (int frame = 0; frame < frames; ++frame) {
      particles.generate(factory, 1000);
      particles.update();
      particles.draw(canvas);
      particles.clean();
      canvas.render();
    }
    return bench::allocations - before;
  };
  const long at_first = run(200);
  const long later = run(200);
  std::cout << "{\"at_first\": " << at_first << ", \"later\": " << later << "}\n";
}
