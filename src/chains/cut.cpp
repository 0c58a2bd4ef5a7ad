#include <algorithm>
#include <cmath>

#include "chains/body.hpp"
#include "chains/checks.hpp"
#include "kagari/chains/chain.hpp"

namespace kagari {

using namespace chains;

namespace {

constexpr Point usual_gravity{0, 0.3};

/// How each joint was moving: exactly for a rope, and otherwise as its two ends were.
std::vector<Point> velocities_of(const Body& body) {
  if (body.cord) return body.cord->velocities;
  std::vector<Point> velocities(body.bones.size() + 1);
  for (std::size_t i = 0; i < velocities.size(); ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(body.bones.size());
    velocities[i] = body.end_velocities[0] * (1 - share) + body.end_velocities[1] * share;
  }
  return velocities;
}

void let_fall(Body& loose, std::vector<Point> joints, std::span<const Point> velocities, Rope rope,
              const Fall& fall) {
  rope.gravity = fall.gravity.value_or(rope.gravity);
  if (fall.floor) rope.floor = fall.floor;
  const Point middle = (joints.front() + joints.back()) * 0.5;
  Cord& cord = loose.cord.emplace(rope, std::move(joints));
  for (std::size_t i = 0; i < velocities.size(); ++i) {
    const Point spin = perpendicular(cord.points[i] - middle) * (fall.spin * radian);
    cord.velocities[i] = velocities[i] + fall.velocity + spin;
  }
  loose.loose = true;
  if (!rope.pin) loose.life = fall.life;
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

void hand_over_joints(Body& from, const std::shared_ptr<Body>& to, std::size_t index) {
  if (from.sockets.empty()) return;
  to->sockets.resize(to->bones.size() + 1);
  for (std::size_t i = index == 0 ? 0 : index + 1; i < from.sockets.size(); ++i) {
    if (const auto socket = std::exchange(from.sockets[i], {}).lock()) {
      *socket = {to, i - index};
      to->sockets[i - index] = socket;
    }
  }
}

void keep_first(Body& body, std::size_t count) {
  body.bones.resize(count);
  body.limits.resize(count);
  for (auto* layer : {&body.posed, &body.base, &body.angles}) layer->resize(count);
  if (!body.sway.empty()) body.sway.resize(count);
  if (!body.sockets.empty()) body.sockets.resize(count + 1);
  body.length = total_length(body.bones);
  body.reacher.reset();
  body.ends.reset();
  if (body.rod) body.rod->keep_first(count);
  if (body.cord) {
    body.cord->points.resize(count + 1);
    body.cord->velocities.resize(count + 1);
    body.cord->rope.pin.reset();
  }
  if (body.playback) {
    body.playback->from.resize(count);
    for (KeyPose& key : body.playback->keys) key.angles.resize(count);
  }
  body.moved();
}

}  // namespace

Chain Chain::cut(std::size_t index, const Fall& fall) {
  check("the joint to cut at", static_cast<double>(index), 0, static_cast<double>(size() - 1));
  check(fall);
  Body& body = *body_;

  std::vector<Link> links;
  for (std::size_t i = index; i < size(); ++i) links.push_back(link(i));
  links[0] = {.length = links[0].length};
  Chain part(compose(body.root(), body.local_joint(index)), links);
  Body& loose = *part.body_;
  loose.gone = body.gone;
  loose.plain_width = body.plain_width;
  let_fall(loose, part.positions(), std::span<const Point>(velocities_of(body)).subspan(index),
           body.cord ? body.cord->rope : Rope{.gravity = usual_gravity}, fall);

  ChainLook look = body.look;
  const double share = body.length > 0 ? 1 - loose.length / body.length : 0;
  part.set_look(split(look, static_cast<std::ptrdiff_t>(index), share));
  hand_over_joints(body, part.body_, index);
  if (index == 0) {
    vanish();
  } else {
    keep_first(body, index);
    set_look(std::move(look));
  }
  return part;
}

}  // namespace kagari
