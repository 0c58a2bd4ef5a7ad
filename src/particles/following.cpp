// What an emitter rides, and what its attractors do.
#include <algorithm>
#include <utility>

#include "particles/checks.hpp"
#include "particles/emitter_state.hpp"

namespace kagari {
namespace particles {
namespace {

// Nobody may hold an emitter that was fired and forgotten, so one that cannot go on fails only once.
template <typename Read>
auto read_or_clear(EmitterState& emitter, const Read& read) {
  try {
    return read();
  } catch (...) {
    emitter.simulation.clear();
    emitter.settle(*emitter.owner());
    throw;
  }
}

bool read_leader(EmitterState& emitter) {
  Attachments& attached = *emitter.attachments;
  const Anchor leader = attached.leader;
  if (leader.fixed()) return true;
  if (leader.vanished()) {
    attached.leader = {};
    emitter.simulation.stop();
    return false;
  }
  emitter.simulation.ride(leader.read(), attached.turns);
  if (std::exchange(attached.jumps, false)) emitter.simulation.break_path();
  return true;
}

// It is read before the leader, so that a jump of that breaks the path of both.
bool read_tip(EmitterState& emitter) {
  Attachments& attached = *emitter.attachments;
  const Anchor tip = attached.tip;
  if (tip.fixed()) return true;
  if (tip.vanished()) {
    attached.tip = {};
    emitter.simulation.stop();
    return false;
  }
  emitter.simulation.set_tip(tip.locate("to").position);
  if (attached.leader.fixed() && std::exchange(attached.jumps, false)) emitter.simulation.break_path();
  return true;
}

// False if it has vanished, and so left the list.
bool read_attractor(Attachments& attached, std::size_t i) {
  const Anchor anchor = attached.attractor_anchors[i];
  if (anchor.fixed()) return true;
  const bool vanished = anchor.vanished();
  const Vec2 at = vanished ? Point{} : anchor.read("to").exact();
  check_point(at, "an attractor's place");
  if (i >= attached.attractors.size() || attached.attractor_anchors[i].source() != anchor.source())
    return true;
  attached.attractors[i].at = at;
  if (!vanished) return true;
  attached.attractors.erase(attached.attractors.begin() + static_cast<std::ptrdiff_t>(i));
  attached.attractor_anchors.erase(attached.attractor_anchors.begin() + static_cast<std::ptrdiff_t>(i));
  return false;
}

void check_attractor(const Attractor& attractor, std::size_t count) {
  check_number(static_cast<double>(count), "the number of attractors", 0, Emitter::max_attractors);
  check_point(attractor.at, "an attractor's place");
  check_number(attractor.pull, "pull", -1e6, 1e6);
  check_number(attractor.swirl, "swirl", -1e6, 1e6);
  check_number(attractor.radius, "radius", 0);
  check_number(attractor.absorb, "absorb", 0);
}

}  // namespace

bool EmitterState::follows() const {
  return attachments && !(attachments->leader.fixed() && attachments->tip.fixed() &&
                          std::ranges::all_of(attachments->attractor_anchors, &Anchor::fixed));
}

void EmitterState::enlist_follower(WorldState& owner) {
  if (!listed || follower_in == &owner || !follows()) return;
  owner.followers.push_back(shared_from_this());
  follower_in = &owner;
}

bool EmitterState::read_anchors() {
  if (!attachments) return true;
  return read_or_clear(*this, [&] {
    const bool was_finished = finished();
    // While it lay finished, its leader may have gone anywhere.
    attachments->jumps = attachments->jumps || was_finished;
    const bool reaches = read_tip(*this);
    const bool led = read_leader(*this) && reaches;
    // Once it finishes, nothing need keep what its anchors point at.
    for (std::size_t i = 0; i < attachments->attractors.size() && (was_finished || !finished());)
      i += read_attractor(*attachments, i) ? 1 : 0;
    return led;
  });
}

void EmitterState::read_leader_for_drawing() {
  const Anchor leader = attachments->leader;
  if (leader.fixed() || !look.visible || !CompiledEffect::of(simulation.effect()).has_local) return;
  read_or_clear(*this, [&] {
    if (!leader.vanished()) simulation.ride(leader.read(), attachments->turns);
  });
}

}  // namespace particles

void Emitter::follow(const Anchor& leader, bool turn) {
  const Anchor followed = leader;
  state_->simulation.ride(followed.read(), turn);
  state_->simulation.break_path();
  if (followed.fixed() && !state_->attachments) return;
  particles::Attachments& attached = state_->attach();
  attached.leader = followed;
  attached.turns = turn;
  attached.jumps = false;
  state_->enlist_follower(*state_->owner());
}

const Anchor& Emitter::leader() const {
  static const Anchor none;
  return state_->attachments ? state_->attachments->leader : none;
}

void Emitter::reach_to(const Anchor& tip) {
  const Anchor followed = tip;
  state_->simulation.set_tip(followed.locate("to").position);
  state_->simulation.break_path();
  if (followed.fixed() && !state_->attachments) return;
  state_->attach().tip = followed;
  state_->enlist_follower(*state_->owner());
}

const Anchor& Emitter::tip() const {
  static const Anchor none;
  return state_->attachments ? state_->attachments->tip : none;
}

void Emitter::move_to(Vec2 place) {
  EmitterPose moved = pose();
  moved.at = place;
  set_pose(moved);
  if (state_->attachments) state_->attachments->leader = {};
}

void Emitter::teleport(Vec2 place) {
  EmitterPose moved = pose();
  moved.at = place;
  set_pose(moved);
  state_->simulation.break_path();
  if (state_->attachments) state_->attachments->jumps = true;
}

void Emitter::set_attractors(std::span<const Attractor> attractors) {
  for (const Attractor& attractor : attractors) particles::check_attractor(attractor, attractors.size());
  particles::Attachments& attached = state_->attach();
  attached.attractors.assign(attractors.begin(), attractors.end());
  attached.attractor_anchors.clear();
  for (const Attractor& attractor : attractors) attached.attractor_anchors.emplace_back(attractor.at);
}

void Emitter::attract(const Anchor& to, const Attractor& attractor) {
  const Anchor followed = to;
  particles::Attachments& attached = state_->attach();
  // Those that have vanished give up their places.
  for (std::size_t i = 0; i < attached.attractors.size();)
    i += particles::read_attractor(attached, i) ? 1 : 0;
  if (followed.vanished()) return;
  Attractor added = attractor;
  added.at = followed.read("to").exact();
  particles::check_attractor(added, attached.attractors.size() + 1);
  attached.attractors.push_back(added);
  attached.attractor_anchors.push_back(followed);
  state_->enlist_follower(*state_->owner());
}

std::span<const Anchor> Emitter::attractor_anchors() const {
  return state_->attachments ? std::span<const Anchor>(state_->attachments->attractor_anchors)
                             : std::span<const Anchor>();
}

}  // namespace kagari
