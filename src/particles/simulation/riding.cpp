#include "particles/simulation/riding.hpp"

#include <array>
#include <numbers>

#include "kagari/core/math.hpp"

namespace kagari::particles {
namespace {

// What has become of one obstacle.
struct Fate {
  float stuck_before = 0;
  float stuck = 0;
  Shift shift;
  float degrees = 0;
  const TileMap* map = nullptr;
};

Fate fate_of(const Ride& ride, float stuck) {
  const std::size_t was = static_cast<std::size_t>(stuck) - 1;
  const std::optional<std::size_t> found = ride.now.find(ride.before, was);
  if (!found) return {stuck};
  Fate fate{stuck, stuck_to(*found), {ride.before[was].frame, ride.now[*found].frame}};
  const Affine& change = fate.shift.change;
  if (fate.shift.any && cross(change.x_axis, change.y_axis) > 0)
    fate.degrees = static_cast<float>(math::atan2(change.x_axis.y, change.x_axis.x));
  std::size_t index = *found;
  auto terrain = ride.terrains.begin();
  while (index >= (*terrain)->size()) index -= (*terrain++)->size();
  fate.map = (*terrain)->obstacles()[index].map();
  return fate;
}

// It keeps just enough of its velocity to face as it did.
void let_go(const Store& store, std::size_t i) {
  store[State::stuck][i] = 0;
  const Pair velocities = store.pair(State::velocity_x);
  velocities.set(i, velocities[i] * 1e-7F);
  if (store.has(State::free_x)) store.pair(State::free_x).set(i, velocities[i]);
  if (store.has(State::heading_x)) store.pair(State::heading_x).set(i, {});
  if (store.has(State::depth)) store[State::depth_speed][i] = 0;
}

bool is_held_by(const TileMap& map, Vec2 point, float radius) {
  return touches(map, point, (radius + 4 * Sweep(point, {}, 0).skin) * std::numbers::sqrt2_v<float>);
}

}  // namespace

void carry_stuck(const Ride& ride, const Layer& layer, const EmitterContext& context, Slice slice) {
  const Store& store = layer.store();
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  float* stuck = store[State::stuck];
  float* turned = store.has(State::turned) && !layer.spec().look.faces ? store[State::turned] : nullptr;
  std::array<Fate, 32> known;
  for (std::size_t i = slice.begin; i < slice.end; ++i) {
    if (stuck[i] == 0) continue;
    Fate& fate = known[static_cast<std::size_t>(stuck[i]) % known.size()];
    if (fate.stuck_before != stuck[i]) fate = fate_of(ride, stuck[i]);
    stuck[i] = fate.stuck;
    if (fate.shift.any) {
      positions.set(i, fate.shift(positions[i]));
      velocities.set(i, fate.shift.turned(velocities[i]));
      const Vec2 flip = layer.flip_of(i, context);
      if (turned != nullptr) turned[i] += fate.degrees * flip.x * flip.y;
    }
    if (fate.stuck == 0 || (fate.map != nullptr && !is_held_by(*fate.map, positions[i], ride.radius)))
      let_go(store, i);
  }
}

}  // namespace kagari::particles
