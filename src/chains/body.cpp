#include "chains/body.hpp"

#include <numeric>

namespace kagari::chains {

Placement compose(const Placement& outer, const Placement& inner) {
  return {.position = to_world(outer, inner.position),
          .angle = outer.angle + (outer.mirrored ? -inner.angle : inner.angle),
          .mirrored = outer.mirrored != inner.mirrored};
}

// Lets go of ancestors one by one, since a deep skeleton would overflow the stack by recursion.
Body::~Body() {
  while (parent && parent->socket_.use_count() == 1 && parent->socket_->body.use_count() == 1) {
    std::optional<Joint> grandparent = std::exchange(parent_body()->parent, std::nullopt);
    parent = std::move(grandparent);
  }
}

bool Body::vanished() const {
  for (const Body* body = this; body != nullptr; body = body->parent_body()) {
    if (body->gone) return true;
  }
  return false;
}

Placement Body::root() {
  const auto mount = [](const Body& body) {
    return Placement{
        .position = body.offset, .angle = body.mirror && !body.parent ? 180.0 : 0.0, .mirrored = body.mirror};
  };
  if (!parent && !mirror && offset == Point{}) return anchor;
  Placement result = mount(*this);
  const Body* body = this;
  for (; body->parent; body = body->parent_body()) {
    const Socket& socket = *body->parent->socket_;
    result = compose(mount(*socket.body), compose(socket.body->local_joint(socket.index), result));
  }
  return compose(body->anchor, result);
}

std::span<const Point> Body::local_joints() {
  if (!placed) {
    joints.resize(bones.size() + 1);
    place_joints(bones, angles, joints);
    placed = true;
  }
  return joints;
}

Placement Body::local_joint(std::size_t index) {
  const Point position = local_joints()[index];
  if (!std::exchange(headed, true)) {
    headings.resize(bones.size());
    std::partial_sum(angles.begin(), angles.end(), headings.begin());
  }
  return {.position = position, .angle = headings[std::min(index, bones.size() - 1)]};
}

void Body::world_joints(const Placement& root, std::vector<Point>& out) {
  const Point along = direction(root.angle);
  const Point across = perpendicular(along) * (root.mirrored ? -1 : 1);
  out.clear();
  for (const Point& joint : local_joints()) out.push_back(root.position + along * joint.x + across * joint.y);
}

void Body::add_sway(std::span<const double> pose, std::vector<double>& out) const {
  out.assign(pose.begin(), pose.end());
  for (std::size_t i = 0; i < sway.size(); ++i) out[i] = legal(i, bones[i].clamp(pose[i] + sway[i]));
}

void Body::show_base() {
  if (rod) return;
  add_sway(base, angles);
  moved();
}

void Body::show_pose() {
  if (reacher) reacher->interrupt();
  trail.reset();
  show_base();
  if (cord) world_joints(root(), cord->points);
}

void Body::lay_along(const Placement& root, std::span<const Point> points) {
  const double sense = root.mirrored ? -1 : 1;
  double parent_heading = root.angle;
  for (std::size_t i = 0; i < bones.size(); ++i) {
    const Point link = points[i + 1] - points[i];
    const bool has_direction = bones[i].length > 0 && dot(link, link) > 1e-18;
    const double turn = has_direction ? wrap(sense * (heading(link) - parent_heading)) : 0;
    base[i] = legal(i, bones[i].nearest(turn));
    parent_heading += sense * base[i];
  }
}

}  // namespace kagari::chains
