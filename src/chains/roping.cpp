// A chain as a rope: how the simulation's points become its pose.
#include <algorithm>

#include "chains/chain_state.hpp"
#include "chains/checks.hpp"
#include "chains/rope/layout.hpp"
#include "kagari/core/error.hpp"

namespace kagari {

using namespace chains;

namespace {

constexpr double on_pin = 0.01;  ///< Pixels.
constexpr double near_pin = 0.5;

RopeFrame frame_of(ChainState& chain) {
  return {chain.bones, chain.shown, chain.compose_root(), chain.loose};
}

/// Hangs a rope that has just been pinned as it would come to rest, or else in an arc.
void drape(ChainState& chain, const Rope& rope, Point pin) {
  const Placement root = chain.root();
  if (rope.floor) pin.y = std::min(pin.y, *rope.floor);
  std::vector<Point> points(chain.bones.size() + 1, root.position);
  if (hang_between(chain.bones, pin, rope.gravity, points)) {
    const std::vector<double> before = chain.base;
    chain.lay_along(root, points);
    chain.show_base();
    if (distance(chain.world_joint(chain.bones.size()).position, pin) < near_pin) return;
    chain.base = before;
  }
  const bool clockwise = (cross(pin - root.position, rope.gravity) < 0) != root.mirrored;
  chain.reach(pin, {.side = clockwise ? BendSide::clockwise : BendSide::anticlockwise});
}

/// Making the lengths exact has moved the tip a little. One that an obstacle holds back is left there.
void settle_on_pin(ChainState& chain, const Placement& root, Point pin) {
  const RopeSimulation& rope = *chain.rope;
  if (rope.touching() && distance(rope.state.points.back(), pin) > near_pin) return;
  chain.show_base();
  const Point target = to_local(root, pin);
  if (distance(chain.local_joints().back(), target) < (rope.touching() ? near_pin / 2 : on_pin)) return;
  chain.ik.or_new().settle(chain.bones, {.target = target}, chain.base);
  for (std::size_t i = 0; i < chain.base.size(); ++i) chain.base[i] = chain.legal(i, chain.base[i]);
}

/// Makes the pose that of the rope's points, with exact lengths and limits.
void show_rope(ChainState& chain, Placement root) {
  const RopeSimulation& rope = *chain.rope;
  const Point first = rope.state.points[0];
  if (chain.loose) {
    root.position = {first.x, std::min(first.y, rope.def.floor.value_or(unbounded))};
    chain.origin.position = root.position;
  }
  chain.lay_along(root, rope.state.points);
  if (const std::optional<Point> pin = rope.held_at()) settle_on_pin(chain, root, *pin);
  const bool raised = chain.clear_floor(root, chain.base);
  chain.show_base();
  // Where limits have jammed it against the floor, it goes on from the pose that was found for it.
  if (raised && rope.state.stiff && !chain.wave) {
    chain.world_joints(root, chain.rope->state.points);
    chain.rope->shifted();
  }
}

}  // namespace

namespace chains {

void ChainState::swing() {
  const RopeFrame frame = frame_of(*this);
  if (rope->step(frame)) show_rope(*this, frame.root);
}

void ChainState::repose_rope() {
  if (!rope) return;
  world_joints(root(), rope->state.points);
  rope->repose();
}

void ChainState::choose_obstacles() {
  if (rope) rope->set_obstacles(rope->def.obstacles ? *rope->def.obstacles : default_obstacles);
}

}  // namespace chains

void Chain::rope(const Rope& rope) {
  check(rope);
  ChainState& chain = *state_;
  const std::optional<Anchor::Reading> pin = read_pin(rope.pin);
  chain.follow_anchor();
  stop(ChainMotion::spring);
  if (!chain.rope) {
    if (pin) drape(chain, rope, pin->exact());
    std::vector<Point> points;
    chain.world_joints(chain.root(), points);
    chain.rope.emplace(std::move(points));
  }
  chain.rope->def = rope;
  chain.rope->disturb();
  chain.set_pin(rope.pin, pin);
  chain.choose_obstacles();
  const bool raised = chain.clear_floor(chain.root(), chain.base);
  chain.show_base();
  if (raised) chain.repose_rope();
  if (const RopeFrame frame = frame_of(chain); chain.rope->prepare(frame)) show_rope(chain, frame.root);
}

void Chain::set_obstacles(std::vector<Obstacle> obstacles) {
  if (!state_->rope) throw InvalidArgument("only a rope has obstacles: call rope first");
  state_->rope->def.obstacles = std::move(obstacles);
  state_->choose_obstacles();
}

void Chain::set_default_obstacles(std::vector<Obstacle> obstacles) {
  state_->default_obstacles = std::move(obstacles);
  state_->choose_obstacles();
}

}  // namespace kagari
