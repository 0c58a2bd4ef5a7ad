#include "kagari/chains/chain.hpp"

#include <algorithm>
#include <cmath>

#include "chains/chain_state.hpp"
#include "chains/checks.hpp"

namespace kagari {

using namespace chains;

namespace {

std::vector<Link> links_of(const ChainDef& def) {
  check_link_count(def.links);
  std::vector<Link> links(def.links, Link{.length = def.length, .angle = def.bend, .limit = def.limit});
  links[0] = {.length = def.length, .angle = def.angle, .limit = def.root_limit};
  return links;
}

Bone bone_of(const Link& link) {
  Bone bone{.length = link.length, .mobility = 1 - link.stiffness};
  if (link.limit && link.limit->max - link.limit->min < 360) {
    bone.low = link.limit->min;
    bone.high = link.limit->max;
  }
  return bone;
}

}  // namespace

Chain::Chain(const ChainDef& def) : Chain(def.at, links_of(def)) {}

Chain::Chain(const Root& at, std::span<const Link> links) : state_(std::make_shared<ChainState>()) {
  check_link_count(std::ssize(links));
  ChainState& chain = *state_;
  chain.bones.resize(links.size());
  chain.angles.resize(links.size());
  chain.limits.resize(links.size());
  for (std::size_t i = 0; i < links.size(); ++i) {
    check(links[i], i);
    chain.bones[i] = bone_of(links[i]);
    chain.limits[i] = links[i].limit;
    chain.any_limit |= links[i].limit.has_value();
    chain.angles[i] = chain.legal(i, links[i].angle);
  }
  chain.length = total_length(chain.bones);
  chain.posed = chain.base = chain.angles;
  chain.plain_width = std::clamp(0.65 * chain.length / static_cast<double>(size()), 3.0, 16.0);
  attach(at);
  set_look({});
}

Chain Chain::clone() const {
  auto copy = std::make_shared<ChainState>(*state_);
  copy->joint_states.clear();
  copy->reading = false;
  if (copy->rope) {
    copy->rope->state.loads.clear();
    copy->rope->disturb();
  }
  return Chain(std::move(copy));
}

std::size_t Chain::size() const { return state_->bones.size(); }
double Chain::length() const { return state_->length; }

Link Chain::link(std::size_t index) const {
  check("link", static_cast<double>(index), 0, static_cast<double>(size() - 1));
  const Bone& bone = state_->bones[index];
  return {bone.length, state_->angles[index], state_->limits[index], 1 - bone.mobility};
}

Joint Chain::joint(std::size_t index) const {
  check("joint", static_cast<double>(index), 0, static_cast<double>(size()));
  state_->joint_states.resize(size() + 1);
  std::shared_ptr<JointState> joint = state_->joint_states[index].lock();
  if (!joint) state_->joint_states[index] = joint = std::make_shared<JointState>(state_, index);
  return Joint(std::move(joint));
}

std::vector<Point> Chain::positions() const {
  state_->follow_anchor();
  std::vector<Point> points;
  points.reserve(size() + 1);
  state_->world_joints(state_->root(), points);
  return points;
}

void Chain::set_mirror(bool mirror) {
  if (std::exchange(state_->mirror, mirror) != mirror) state_->show_pose();
}

bool Chain::mirror() const { return state_->mirror; }

std::span<const double> Chain::angles() const { return state_->angles; }

double Chain::angle() const { return state_->base[0]; }
double Chain::bend() const { return size() > 1 ? state_->base[1] : 0; }

void Chain::set_angles(std::span<const double> angles) {
  check_angles(angles, size());
  ChainState& chain = *state_;
  for (std::size_t i = 0; i < angles.size(); ++i) chain.posed[i] = chain.base[i] = chain.legal(i, angles[i]);
  chain.show_pose();
}

void Chain::set_angle(double angle) {
  check("angle", angle);
  ChainState& chain = *state_;
  chain.posed[0] = chain.base[0] = chain.legal(0, angle);
  chain.show_pose();
}

void Chain::set_bend(double bend) {
  check("bend", bend);
  ChainState& chain = *state_;
  for (std::size_t i = 1; i < chain.bones.size(); ++i) chain.posed[i] = chain.base[i] = chain.legal(i, bend);
  chain.show_pose();
}

bool Chain::reach(Point target, const Reach& how) {
  check("the target", target);
  check(how);
  state_->follow_anchor();
  return state_->reach(target, how);
}

bool ChainState::reach(Point target, const Reach& how) {
  if (stopped()) return false;

  const Placement axes = root();
  const Point local = to_local(axes, target);
  Goal goal{.target = soften(local, length, how.softness),
            .side = how.side == BendSide::either      ? 0
                    : how.side == BendSide::clockwise ? 1
                                                      : -1};
  if (how.direction) goal.direction = (*how.direction - axes.angle) * (axes.mirrored ? -1 : 1);

  add_sway(posed, rest);
  add_sway(base, aim);
  ik.or_new().reach(bones, goal, {how.weight, {how.max_step, how.max_turn}}, rest, aim);
  for (std::size_t i = 0; i < aim.size(); ++i) base[i] = legal(i, aim[i]) - (sway.empty() ? 0 : sway[i]);
  trail.reset();
  show_base();
  repose_rope();

  const Placement end = local_joint(bones.size());
  return distance(end.position, local) <= Chain::tolerance &&
         std::abs(wrap(end.angle - goal.direction.value_or(end.angle))) <= Chain::tolerance;
}

void Chain::follow(Point head) {
  check("the head", head);
  ChainState& chain = *state_;
  chain.follow_anchor();
  if (chain.stopped()) return;

  Placement root = chain.root();
  std::vector<Point> joints;
  chain.world_joints(root, joints);
  if (!chain.trail) chain.trail.emplace(joints);
  attach(Placement{.position = head,
                   .angle = root.angle - (chain.mirror ? 180 : 0),
                   .mirrored = root.mirrored != chain.mirror});
  root = chain.root();
  chain.trail->lead(chain.bones, head, joints);
  chain.lay_along(root, joints);
  if (chain.ik) chain.ik->interrupt();
  chain.show_base();
  chain.repose_rope();
}

std::size_t Chain::memory_size() const {
  // Bytes that each part needs for a link, counting the buffers that it fills on first use.
  constexpr std::size_t pose = 200;
  constexpr std::size_t looks = 2 * sizeof(LinkLook) + 100;
  constexpr std::size_t solver = 200;
  constexpr std::size_t trail = 200;
  constexpr std::size_t spring = 120;
  constexpr std::size_t rope = 700;
  const ChainState& chain = *state_;
  const std::size_t keys = chain.playback ? chain.playback->keys.size() : 0;
  const std::size_t each = pose + looks + (chain.ik ? solver : 0) + (chain.trail ? trail : 0) +
                           (chain.spring ? spring : 0) + (chain.rope ? rope : 0) + keys * sizeof(double);
  return sizeof(ChainState) + size() * each + keys * sizeof(KeyPose) + chain.texture_bytes +
         (chain.skin ? Skin::memory_size(size(), chain.length) : 0);
}

}  // namespace kagari
