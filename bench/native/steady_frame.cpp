// Counts the allocations in steady frames of a ParticleFactory, where particles are born and die all the
// time.
#include <iostream>

#include "allocations.hpp"
#include "kagari/core/random.hpp"
#include "particles/factory/cohort.hpp"

namespace {

double next_random() {
  static kagari::Random random(1);
  return random.unit();
}

}  // namespace

int main() {
  using kagari::factory::Cohort;
  std::pmr::unsynchronized_pool_resource pool(kagari::factory::pool_options);
  std::vector<Cohort> cohorts;
  kagari::Canvas canvas(640, 480);
  const kagari::Image spark(3, 3, kagari::colors::white);
  const auto run = [&](int frames) {
    const long before = bench::allocations;
    for (int frame = 0; frame < frames; ++frame) {
      cohorts.emplace_back(
          kagari::factory::Launch{
              .angle = {0, 360}, .speed = {0, 2}, .x = {320}, .y = {240}, .lifespan = 100},
          1000, next_random, pool);
      for (Cohort& cohort : cohorts) {
        cohort.age({.d_alpha = -2});
        cohort.place();
        cohort.draw(canvas, spark);
      }
      std::erase_if(cohorts, [](const Cohort& cohort) { return cohort.vanished(); });
      canvas.render();
    }
    return bench::allocations - before;
  };
  const long at_first = run(200);
  const long later = run(200);
  std::cout << "{\"at_first\": " << at_first << ", \"later\": " << later << "}\n";
}
