#include <algorithm>
#include <cmath>

#include "chains/chain_state.hpp"
#include "chains/checks.hpp"
#include "kagari/chains/chain.hpp"

namespace kagari {

using namespace chains;

namespace {

constexpr Point usual_gravity{0, 0.3};

/// How each joint was moving: exactly for a rope, and otherwise as its two ends were.
std::vector<Point> velocities_of(const ChainState& chain) {
  if (chain.rope) return chain.rope->state.velocities;
  std::vector<Point> velocities(chain.bones.size() + 1);
  for (std::size_t i = 0; i < velocities.size(); ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(chain.bones.size());
    velocities[i] = chain.end_velocities[0] * (1 - share) + chain.end_velocities[1] * share;
  }
  return velocities;
}

void let_fall(ChainState& loose, std::vector<Point> joints, std::span<const Point> velocities, Rope def,
              const Fall& fall) {
  def.gravity = fall.gravity.value_or(def.gravity);
  if (fall.floor) def.floor = fall.floor;
  if (fall.obstacles) def.obstacles = fall.obstacles;
  const Point middle = (joints.front() + joints.back()) * 0.5;
  RopeState& rope = loose.rope.emplace(std::move(joints)).state;
  for (std::size_t i = 0; i < velocities.size(); ++i) {
    const Point spin = perpendicular(rope.points[i] - middle) * (fall.spin * radian);
    rope.velocities[i] = velocities[i] + fall.velocity + spin;
  }
  loose.loose = true;
  if (!def.pin) loose.life = fall.life;
  loose.rope->def = std::move(def);
  loose.choose_obstacles();
}

/// Leaves `look` with what comes before link `index`, which is `share` of the way along, and returns the
/// rest.
ChainLook split(ChainLook& look, std::ptrdiff_t index, double share) {
  ChainLook rest{
      .links = {look.links.begin() + index, look.links.end()}, .skin = look.skin, .snap = look.snap};
  look.links.resize(index);
  if (index > 0 && look.skin && look.skin->width() > 1) {
    const Image skin = *look.skin;
    const int column = std::clamp(static_cast<int>(std::lround(share * skin.width())), 1, skin.width() - 1);
    look.skin = skin.view({0, 0, column, skin.height()});
    rest.skin = skin.view({column, 0, skin.width() - column, skin.height()});
  }
  return rest;
}

void hand_over_joints(ChainState& from, const std::shared_ptr<ChainState>& to, std::size_t index) {
  if (from.joint_states.empty()) return;
  to->joint_states.resize(to->bones.size() + 1);
  for (std::size_t i = index == 0 ? 0 : index + 1; i < from.joint_states.size(); ++i) {
    if (const auto joint = std::exchange(from.joint_states[i], {}).lock()) {
      joint->chain = to;
      joint->index = i - index;
      to->joint_states[i - index] = joint;
    }
  }
}

void hand_over_loads(ChainState& from, const std::shared_ptr<ChainState>& to, std::size_t index,
                     Point velocity) {
  if (!from.rope) return;
  const double kept = total_length(std::span(from.bones).first(index));
  std::erase_if(from.rope->state.loads, [&](const std::shared_ptr<LoadState>& load) {
    if (index > 0 && load->along <= kept) return false;
    load->along -= kept;
    load->velocity += velocity;
    load->chain = to;
    to->rope->state.loads.push_back(load);
    return true;
  });
}

void keep_first(ChainState& chain, std::size_t count) {
  chain.bones.resize(count);
  chain.limits.resize(count);
  for (auto* layer : {&chain.posed, &chain.base, &chain.angles}) layer->resize(count);
  if (!chain.sway.empty()) chain.sway.resize(count);
  if (!chain.joint_states.empty()) chain.joint_states.resize(count + 1);
  chain.length = total_length(chain.bones);
  chain.ik.reset();
  chain.ends.reset();
  if (chain.spring) chain.spring->keep_first(count);
  if (chain.rope) {
    chain.rope->state.points.resize(count + 1);
    chain.rope->state.velocities.resize(count + 1);
    chain.rope->disturb();
    chain.set_pin({}, {});
  }
  if (chain.playback) {
    chain.playback->from.resize(count);
    for (KeyPose& key : chain.playback->keys) key.angles.resize(count);
  }
  chain.moved();
}

}  // namespace

Chain Chain::cut(std::size_t index, const Fall& fall) {
  state_->follow_anchor();
  check("the joint to cut at", static_cast<double>(index), 0, static_cast<double>(size() - 1));
  check(fall);
  ChainState& chain = *state_;

  const Placement start = chain.world_joint(index);
  std::vector<Link> links;
  for (std::size_t i = index; i < size(); ++i) links.push_back(link(i));
  links[0] = {.length = links[0].length};
  Chain part(start, links);
  ChainState& loose = *part.state_;
  loose.gone = chain.gone;
  loose.default_obstacles = chain.default_obstacles;
  loose.plain_width = chain.plain_width;
  let_fall(loose, part.positions(), std::span<const Point>(velocities_of(chain)).subspan(index),
           chain.rope ? chain.rope->def : Rope{.gravity = usual_gravity}, fall);
  if (chain.rope && chain.rope->pin) {
    loose.rope->pin = chain.rope->pin;
    loose.tip_fraction = chain.tip_fraction;
  }

  ChainLook look = chain.look;
  const double share = chain.length > 0 ? 1 - loose.length / chain.length : 0;
  part.set_look(split(look, static_cast<std::ptrdiff_t>(index), share));
  hand_over_joints(chain, part.state_, index);
  hand_over_loads(chain, part.state_, index, fall.velocity);
  if (index == 0) {
    vanish();
  } else {
    keep_first(chain, index);
    set_look(std::move(look));
  }
  return part;
}

}  // namespace kagari
