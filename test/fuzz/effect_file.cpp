// Any bytes are either refused, or are an effect that survives being saved and that plays among obstacles.
// The presets in src/particles/presets are files to start from, as are any .plist and .pex.
#include <cstdlib>

#include "kagari/core/error.hpp"
#include "kagari/particles/world.hpp"

namespace {

using namespace kagari;

// Large effects are allowed, but would only slow the search.
Effect made_small(const Effect& effect) {
  return effect.with([](EffectDef& def) {
    def.count = std::min(def.count, 20);
    def.max_count = std::min(def.max_count, 40);
    def.warm_up = std::min(def.warm_up, 3);
    for (std::optional<Effect>* child : {&def.on_birth, &def.on_hit, &def.on_death}) {
      if (*child) *child = made_small(**child);
    }
  });
}

void play(const Effect& effect) {
  const auto map = std::make_shared<TileMap>(4, 4, Vec2{3, 3});
  map->set_solid(1, 2, true);
  World world;
  Emitter emitter = world.emit(
      effect, {.at = {4, 4},
               .obstacles = {Obstacle::tiles(map), Obstacle::box({8, 0}, {9, 9}), Obstacle::circle({}, 2)}});
  emitter.burst(5);
  emitter.move_to({5, 3});
  world.step(6);
  Canvas canvas(8, 8);
  world.draw(canvas);
  canvas.render();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::optional<Effect> effect;
  try {
    effect = Effect::parse({reinterpret_cast<const char*>(data), size});
  } catch (const Error&) {
    return 0;
  }
  if (Effect::parse(effect->to_json()) != *effect) std::abort();
  play(made_small(*effect));
  return 0;
}
