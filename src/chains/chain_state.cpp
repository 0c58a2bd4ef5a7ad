#include "chains/chain_state.hpp"

#include <numeric>

#include "chains/checks.hpp"
#include "chains/rope/floor.hpp"

namespace kagari::chains {
namespace {

/// `inner`, which is given on the axes of `outer`, on the axes that `outer` is given on.
Placement compose(const Placement& outer, const Placement& inner) {
  return {.position = to_world(outer, inner.position),
          .angle = outer.angle + (outer.mirrored ? -inner.angle : inner.angle),
          .mirrored = outer.mirrored != inner.mirrored};
}

}  // namespace

// Lets go of ancestors one by one, since a deep skeleton would overflow the stack by recursion.
ChainState::~ChainState() {
  while (parent && parent.use_count() == 1 && parent->chain.use_count() == 1) {
    std::shared_ptr<JointState> grandparent = std::move(parent_chain()->parent);
    parent = std::move(grandparent);
  }
}

// The root of a rope may move between two updates, and must not take it through the floor.
Placement ChainState::root() {
  const Placement result = compose_root();
  if (rope && rope->def.floor && rope->shown_from != result) {
    rope->shown_from = result;
    add_sway(base, angles);
    if (rope->state.stiff && !loose && result.position != rope->state.points[0] &&
        below_floor(bones, result, *rope->def.floor, angles)) {
      // Limits leave few poses above the floor, and only the simulation finds the one that is near.
      aim_along(result, rope->eased_to({bones, shown, result}), rest);
      add_sway(rest, angles);
    }
    clear_floor(result, angles);
    moved();
  }
  return result;
}

Placement ChainState::world_joint(std::size_t index) {
  const Placement axes = root();
  return compose(axes, local_joint(index));
}

bool ChainState::clear_floor(const Placement& root, std::vector<double>& pose) const {
  if (!rope->def.floor || !raise_pose(bones, root, *rope->def.floor, pose)) return false;
  for (std::size_t i = 0; i < pose.size(); ++i) pose[i] = legal(i, pose[i]);
  return true;
}

Placement ChainState::compose_root() {
  const auto mount = [](const ChainState& chain) {
    return Placement{.position = chain.offset,
                     .angle = chain.mirror && !chain.parent ? 180.0 : 0.0,
                     .mirrored = chain.mirror};
  };
  if (!parent && !mirror && offset == Point{}) return origin;
  Placement result = mount(*this);
  const ChainState* chain = this;
  for (; chain->parent; chain = chain->parent_chain()) {
    const JointState& joint = *chain->parent;
    result = compose(mount(*joint.chain), compose(joint.chain->local_joint(joint.index), result));
  }
  return compose(chain->origin, result);
}

std::span<const Point> ChainState::local_joints() {
  if (!placed) {
    joints.resize(bones.size() + 1);
    place_joints(bones, angles, joints);
    placed = true;
  }
  return joints;
}

Placement ChainState::local_joint(std::size_t index) {
  const Point position = local_joints()[index];
  if (!std::exchange(headed, true)) {
    headings.resize(bones.size());
    std::partial_sum(angles.begin(), angles.end(), headings.begin());
  }
  return {.position = position, .angle = headings[std::min(index, bones.size() - 1)]};
}

void ChainState::world_joints(const Placement& root, std::vector<Point>& out) {
  const Point along = direction(root.angle);
  const Point across = perpendicular(along) * (root.mirrored ? -1 : 1);
  out.clear();
  for (const Point& joint : local_joints()) out.push_back(root.position + along * joint.x + across * joint.y);
}

void ChainState::add_sway(std::span<const double> pose, std::vector<double>& out) const {
  out.assign(pose.begin(), pose.end());
  for (std::size_t i = 0; i < sway.size(); ++i) out[i] = legal(i, bones[i].clamp(pose[i] + sway[i]));
}

void ChainState::show_base() {
  if (spring) return;
  add_sway(base, angles);
  if (rope) rope->shown_from.reset();
  moved();
}

void ChainState::show_pose() {
  if (ik) ik->interrupt();
  trail.reset();
  show_base();
  repose_rope();
}

void ChainState::aim_along(const Placement& root, std::span<const Point> points,
                           std::vector<double>& pose) const {
  pose.resize(bones.size());
  const double sense = root.mirrored ? -1 : 1;
  double parent_heading = root.angle;
  for (std::size_t i = 0; i < bones.size(); ++i) {
    const Point link = points[i + 1] - points[i];
    const bool has_direction = bones[i].length > 0 && dot(link, link) > 1e-18;
    const double turn = has_direction ? wrap(sense * (heading(link) - parent_heading)) : 0;
    pose[i] = legal(i, bones[i].nearest(turn));
    parent_heading += sense * pose[i];
  }
}

}  // namespace kagari::chains
