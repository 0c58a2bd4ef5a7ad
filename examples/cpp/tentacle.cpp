// A tentacle with a burning tip reaches for the mouse. A click throws sparks, and Escape ends it.
#include <kagari/kagari.hpp>

int main() {
  using namespace kagari;

  const Effect sparks({.life = {30, 60},
                       .speed = {2, 6},
                       .gravity = 0.1F,
                       .color = {{0, colors::yellow}, {1, colors::red}},
                       .alpha = {{0, 255}, {1, 0}},
                       .blend = blends::add});

  Window window({.title = "Tentacle"});
  Chain arm({.at = {320, 470}, .links = 16, .length = 24, .angle = -90, .limit = Limit{-30, 30}});
  World world;
  Emitter fire = world.emit(Effect::preset("fire"), {.at = arm.tip().position()});

  window.run([&] {
    if (window.input().pushed(Key::escape)) window.close();
    if (window.input().pushed(MouseButton::left)) world.burst(sparks, 100, {.at = arm.tip().position()});

    arm.reach(window.pointer(), {.max_step = 12});
    fire.move_to(arm.tip().position());
    world.step();

    arm.draw(window.canvas());
    world.draw(window.canvas());
  });
}
