// Where a Simulation stands, and how it is turned and mirrored.
#include <cmath>

#include "particles/checks.hpp"
#include "particles/simulation/simulation.hpp"

namespace kagari::particles {
namespace {

Affine turn_of(const EmitterPose& pose) {
  const Vec2 ahead = rotated({1, 0}, pose.angle);
  const Vec2 right{-ahead.y, ahead.x};
  return {ahead, pose.mirrored ? -right : right, {}};
}

// An angle and a mirroring fit a flip about either of the world's axes. Most things flip left for right, so
// only one that pointed to the right, and still does, is taken to be upside down.
Vec2 flip_after(const EmitterContext& before, float angle_before, bool mirrored, float angle) {
  if (!mirrored) return unflipped;
  if (before.pose.mirrored) return before.flip;
  const auto points_right = [](float degrees) { return std::abs(std::remainder(degrees, 360.0F)) <= 45; };
  return points_right(angle_before) && points_right(angle) ? Vec2{1, -1} : Vec2{-1, 1};
}

}  // namespace

void Simulation::set_pose(const EmitterPose& pose) {
  check_point(pose.at, "at");
  check_number(pose.angle, "angle");
  check_number(pose.scale, "scale", 0.001, 1000);
  const EmitterPose& old = context_.pose;
  if (pose.angle != old.angle || pose.mirrored != old.mirrored) {
    context_.flip = flip_after(context_, old.angle, pose.mirrored, pose.angle);
    mount_ = {.own_angle = pose.angle, .fraction = mount_.fraction};
  }
  if (pose.at != old.at) {
    mount_.fraction = {};
    context_.pixel_grid.reset();
  }
  stand(pose);
}

void Simulation::ride(const Anchor::Reading& leader, bool turn) {
  EmitterPose pose = context_.pose;
  pose.at = leader.placement.position;
  check_point(pose.at, "at");
  if (turn || mount_.turns) {
    const double angle = turn ? leader.placement.angle : 0;
    check_number(angle, "angle");
    pose.mirrored = turn && leader.placement.mirrored;
    pose.angle = static_cast<float>(angle + (pose.mirrored ? -mount_.own_angle : mount_.own_angle));
    context_.flip = flip_after(context_, mount_.leader_angle, pose.mirrored, static_cast<float>(angle));
    mount_.turns = turn;
    mount_.leader_angle = static_cast<float>(angle);
  }
  mount_.fraction = leader.fraction;
  context_.pixel_grid = leader.pixel_grid();
  stand(pose);
}

void Simulation::set_angle(float degrees) {
  check_number(degrees, "angle");
  EmitterPose pose = context_.pose;
  pose.angle = mount_.leader_angle + (mount_.turns && pose.mirrored ? -degrees : degrees);
  mount_.own_angle = degrees;
  stand(pose);
}

void Simulation::stand(const EmitterPose& pose) {
  const EmitterContext old = context_;
  const bool same_turn = pose.angle == old.pose.angle && pose.mirrored == old.pose.mirrored;
  if (same_turn && pose.at == old.pose.at && pose.scale == old.pose.scale) return;
  context_.pose = pose;
  Affine change = Affine::translation(pose.at);
  if (!same_turn) {
    context_.turn = turn_of(pose);
    change.x_axis = context_.turn({old.turn.x_axis.x, old.turn.y_axis.x});
    change.y_axis = context_.turn({old.turn.x_axis.y, old.turn.y_axis.y});
  }
  change.x_axis = change.x_axis * (pose.scale / old.pose.scale);
  change.y_axis = change.y_axis * (pose.scale / old.pose.scale);
  carry_local(old.stance(), change);
}

void Simulation::carry_local(const Stance& old, Affine change) {
  for (Layer& layer : layers_) {
    const LayerSpec& spec = layer.spec();
    if (!spec.def.local) continue;
    change.origin = context_.stance().point_of(spec, 0);
    layer.carry(old.point_of(spec, 0), change, context_.pose.scale);
  }
}

void Simulation::set_mirror(bool mirror) {
  if (mirror == context_.mirror) return;
  const Stance old = context_.stance();
  context_.mirror = mirror;
  const Vec2 ahead = context_.turn.x_axis;
  carry_local(old, {Vec2{1, 0} - ahead * (2 * ahead.x), Vec2{0, 1} - ahead * (2 * ahead.y), {}});
  break_path();
}

void Simulation::set_tip(Vec2 tip) {
  check_point(tip, "to");
  context_.tip = tip;
  path_.keep(1);
  keeps_path_ = true;
}

void Simulation::break_path() {
  last_place_ = context_.pose.at;
  last_fraction_ = mount_.fraction;
  if (keeps_path_) path_.start_at(context_.stance());
  ++context_.strand;
}

}  // namespace kagari::particles
