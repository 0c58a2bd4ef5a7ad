// Counts the allocations in steady frames of some effects, and the bytes that a simple particle takes.
#include <iostream>

#include "allocations.hpp"
#include "kagari/particles/world.hpp"

namespace {

using namespace kagari;

const Effect& simple() {
  static const Effect effect({.life = 100,
                              .rate = 1000,
                              .image = Image(3, 3, colors::white),
                              .alpha = {{0, 255}, {1, 0}},
                              .snap = true});
  return effect;
}

// Its state, and the copy of its looks that is drawn.
double bytes_for_each(Canvas& canvas) {
  constexpr std::size_t count = 1'000'000;
  World world;
  const std::size_t before = bench::allocated_bytes;
  world.burst(simple(), count, {.at = {320, 240}});
  world.step();
  world.draw(canvas);
  canvas.drop_queue();
  return static_cast<double>(bench::allocated_bytes - before) / count;
}

}  // namespace

int main() {
  Canvas canvas(640, 480);
  World world;
  world.set_obstacles(std::array{Obstacle::line({0, 470}, {640, 470})});
  world.emit(simple(), {.at = {320, 240}});
  for (const char* name : {"fire", "portal", "fountain"})
    world.emit(Effect::preset(name), {.at = {320, 460}});
  world.emit(Effect::preset("rain"), {.at = {320, 0}}).on_hit([](auto /*hits*/) {});
  const auto run = [&](int frames) {
    const long before = bench::allocations;
    for (int frame = 0; frame < frames; ++frame) {
      world.step();
      world.draw(canvas);
      canvas.render();
    }
    return bench::allocations - before;
  };
  const long at_first = run(600);
  const long later = run(200);
  std::cout << "{\"at_first\": " << at_first << ", \"later\": " << later
            << ", \"bytes\": " << bytes_for_each(canvas) << "}\n";
}
