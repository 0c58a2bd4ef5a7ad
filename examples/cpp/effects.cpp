// A flame that follows the mouse, and sparks that bounce on the floor. Click for an explosion.
#include "kagari/particles/world.hpp"
#include "kagari/platform/window.hpp"

int main() {
  using namespace kagari;
  const Effect sparks({.life = {40, 90},
                       .rate = 3,
                       .speed = {1, 5},
                       .inherit = 0.3F,
                       .gravity = 0.15F,
                       .size = 3,
                       .color = {{0, colors::yellow}, {1, colors::red}},
                       .alpha = {{0.6F, 255}, {1, 0}},
                       .stretch = 2,
                       .blend = blends::add,
                       .collision = Response::bounce});

  Window window({.title = "Effects"});
  World world;
  world.set_obstacles(std::array{Obstacle::line({0, 440}, {640, 440})});
  Emitter flame = world.emit(Effect::preset("fire") + sparks, {.at = {320, 240}});

  window.run([&] {
    if (window.input().pushed(Key::escape)) window.close();
    if (window.pointer() != Vec2{}) flame.move_to(window.pointer());
    if (window.input().pushed(MouseButton::left))
      world.burst(Effect::preset("explosion"), {.at = window.pointer()});
    world.step();
    world.draw(window.canvas());
    window.canvas().draw_line(0, 440, 640, 440, colors::white);
  });
}
