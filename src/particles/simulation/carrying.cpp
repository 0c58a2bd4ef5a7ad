// How `local` particles move with their emitter.
#include "particles/simulation/layer.hpp"
#include "particles/simulation/motion.hpp"

namespace kagari::particles {
namespace {

// What lies on the ground turns on it. Only the height above it, which gravity and the like give, does not.
void carry_on_ground(const Layer& layer, Slice slice, Vec2 center, const Affine& change, const Affine& seen,
                     float scale) {
  const Store& store = layer.store();
  const float growth = length(change.x_axis);
  const Plane before = layer.spec().plane.scaled(scale / growth);
  const Plane after = layer.spec().plane.scaled(scale);
  const auto turn = [&](Vec2 offset, float& depth) {
    const float height = offset.y - depth * before.squash;
    const Vec2 turned = change.x_axis * offset.x + change.y_axis * depth;
    depth = turned.y;
    return Vec2{turned.x, turned.y * before.squash + height * growth};
  };
  for (std::size_t i = slice.begin; i < slice.end; ++i) {
    if (store.bits(State::stuck, i) != 0) continue;
    const Vec2 home = store.pair(State::home_x)[i];
    const Vec2 new_home = seen(home - center);
    const auto place = [&](Pair points, float& depth) {
      const Vec2 offset = turn((points[i] - home) / before.magnification(depth), depth);
      points.set(i, new_home + offset * after.magnification(depth));
    };
    store.pair(State::home_x).set(i, new_home);
    place(store.pair(State::x), store[State::depth][i]);
    for (int past = 0; past < layer.spec().def.trail; ++past)
      place(store.path(past), store.path_depth(past)[i]);
    const Pair free = store.pair(State::free_x);
    free.set(i, turn(free[i], store[State::depth_speed][i]));
  }
}

}  // namespace

void Layer::carry(Vec2 center, const Affine& change, float scale) {
  if (size() == 0) return;
  own();
  const float growth = length(change.x_axis);
  const float squash = spec_->plane.squash;
  const Affine seen{{change.x_axis.x, change.x_axis.y * squash},
                    {change.y_axis.x / squash, change.y_axis.y},
                    change.origin};
  if (common_home_) common_home_ = seen(*common_home_ - center);
  const Affine turn{seen.x_axis, seen.y_axis, {}};
  const bool turns = turn.x_axis != Vec2{1, 0} || turn.y_axis != Vec2{0, 1};
  const float* stuck = store_.has(State::stuck) ? store_[State::stuck] : nullptr;
  ground_ = {};
  Slice{0, size()}.share([&](Slice slice, std::size_t /*task*/) {
    const auto place = [&](Pair points) { transform(points, slice, center, seen, stuck); };
    const auto aim = [&](State x, const Affine& how) {
      if (turns && store_.has(x)) transform(store_.pair(x), slice, {}, how, stuck);
    };
    aim(State::velocity_x, turn);
    aim(State::heading_x, {turn.x_axis / growth, turn.y_axis / growth, {}});
    if (turns && store_.has(State::depth)) return carry_on_ground(*this, slice, center, change, seen, scale);
    aim(State::free_x, turn);
    place(store_.pair(State::x));
    if (store_.has(State::home_x)) place(store_.pair(State::home_x));
    for (int past = 0; past < spec_->def.trail; ++past) place(store_.path(past));
  });
}

}  // namespace kagari::particles
