#include "kagari/chains/chain.hpp"

#include <algorithm>
#include <cmath>

#include "chains/body.hpp"
#include "chains/checks.hpp"
#include "kagari/core/error.hpp"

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

Placement Joint::placement() const {
  return compose(socket_->body->root(), socket_->body->local_joint(socket_->index));
}

std::size_t Joint::index() const { return socket_->index; }
bool Joint::vanished() const { return socket_->body->vanished(); }

Chain::Chain(const ChainDef& def) : Chain(def.at, links_of(def)) {}

Chain::Chain(const Root& at, std::span<const Link> links) : body_(std::make_shared<Body>()) {
  check_link_count(std::ssize(links));
  Body& body = *body_;
  body.bones.resize(links.size());
  body.angles.resize(links.size());
  body.limits.resize(links.size());
  for (std::size_t i = 0; i < links.size(); ++i) {
    check(links[i], i);
    body.bones[i] = bone_of(links[i]);
    body.limits[i] = links[i].limit;
    body.any_limit |= links[i].limit.has_value();
    body.angles[i] = body.legal(i, links[i].angle);
  }
  body.length = total_length(body.bones);
  body.posed = body.base = body.angles;
  body.plain_width = std::clamp(0.65 * body.length / static_cast<double>(size()), 3.0, 16.0);
  attach(at);
  set_look({});
}

Chain Chain::clone() const {
  auto copy = std::make_shared<Body>(*body_);
  copy->sockets.clear();
  return Chain(std::move(copy));
}

std::size_t Chain::size() const { return body_->bones.size(); }
double Chain::length() const { return body_->length; }

Link Chain::link(std::size_t index) const {
  check("link", static_cast<double>(index), 0, static_cast<double>(size() - 1));
  const Bone& bone = body_->bones[index];
  return {bone.length, body_->angles[index], body_->limits[index], 1 - bone.mobility};
}

Joint Chain::joint(std::size_t index) const {
  check("joint", static_cast<double>(index), 0, static_cast<double>(size()));
  body_->sockets.resize(size() + 1);
  std::shared_ptr<Socket> socket = body_->sockets[index].lock();
  if (!socket) body_->sockets[index] = socket = std::make_shared<Socket>(Socket{body_, index});
  return Joint(std::move(socket));
}

std::vector<Point> Chain::positions() const {
  std::vector<Point> points;
  points.reserve(size() + 1);
  body_->world_joints(body_->root(), points);
  return points;
}

void Chain::attach(const Root& at, Point offset) {
  Body& body = *body_;
  check("offset", offset);
  if (const std::optional<Joint>& joint = at.joint) {
    // Only a chain whose joints are in use can be anyone's ancestor.
    for (const Body* up = joint->socket_->body.get(); up != nullptr && !body.sockets.empty();
         up = up->parent_body()) {
      if (up == &body) throw InvalidArgument("a chain cannot be attached to itself or to its own descendant");
    }
    body.parent = *joint;
  } else {
    const Placement& anchor = at.placement;
    check("at", anchor.position);
    check("the angle of at", anchor.angle);
    body.anchor = anchor;
    body.parent.reset();
  }
  body.offset = offset;
  if (std::exchange(body.loose, false)) body.life.reset();
}

Placement Chain::mount() const { return body_->root(); }

void Chain::set_mirror(bool mirror) {
  if (std::exchange(body_->mirror, mirror) != mirror) body_->show_pose();
}

bool Chain::mirror() const { return body_->mirror; }

std::span<const double> Chain::angles() const { return body_->angles; }

double Chain::angle() const { return body_->base[0]; }
double Chain::bend() const { return size() > 1 ? body_->base[1] : 0; }

void Chain::set_angles(std::span<const double> angles) {
  check_angles(angles, size());
  Body& body = *body_;
  for (std::size_t i = 0; i < angles.size(); ++i) body.posed[i] = body.base[i] = body.legal(i, angles[i]);
  body.show_pose();
}

void Chain::set_angle(double angle) {
  check("angle", angle);
  Body& body = *body_;
  body.posed[0] = body.base[0] = body.legal(0, angle);
  body.show_pose();
}

void Chain::set_bend(double bend) {
  check("bend", bend);
  Body& body = *body_;
  for (std::size_t i = 1; i < body.bones.size(); ++i) body.posed[i] = body.base[i] = body.legal(i, bend);
  body.show_pose();
}

bool Chain::reach(Point target, const Reach& how) {
  check("the target", target);
  check(how);
  Body& body = *body_;
  if (body.vanished()) return false;

  const Placement root = body.root();
  const Point local = to_local(root, target);
  Goal goal{.target = soften(local, body.length, how.softness),
            .side = how.side == BendSide::either      ? 0
                    : how.side == BendSide::clockwise ? 1
                                                      : -1};
  if (how.direction) goal.direction = (*how.direction - root.angle) * (root.mirrored ? -1 : 1);

  body.add_sway(body.posed, body.rest);
  body.add_sway(body.base, body.aim);
  body.reacher.or_new().reach(body.bones, goal, {how.weight, {how.max_step, how.max_turn}}, body.rest,
                              body.aim);
  for (std::size_t i = 0; i < body.aim.size(); ++i) {
    body.base[i] = body.legal(i, body.aim[i]) - (body.sway.empty() ? 0 : body.sway[i]);
  }
  body.trail.reset();
  body.show_base();
  if (body.cord) body.world_joints(root, body.cord->points);

  const Placement end = body.local_joint(size());
  return distance(end.position, local) <= tolerance &&
         std::abs(wrap(end.angle - goal.direction.value_or(end.angle))) <= tolerance;
}

void Chain::follow(Point head) {
  check("the head", head);
  Body& body = *body_;
  if (body.vanished()) return;

  Placement root = body.root();
  std::vector<Point> joints;
  body.world_joints(root, joints);
  if (!body.trail) body.trail.emplace(joints);
  attach(Placement{.position = head,
                   .angle = root.angle - (body.mirror ? 180 : 0),
                   .mirrored = root.mirrored != body.mirror});
  root = body.root();
  body.trail->lead(body.bones, head, joints);
  body.lay_along(root, joints);
  if (body.reacher) body.reacher->interrupt();
  body.show_base();
  if (body.cord) body.cord->points = joints;
}

void Chain::vanish() { body_->gone = true; }
bool Chain::vanished() const { return body_->vanished(); }

}  // namespace kagari
