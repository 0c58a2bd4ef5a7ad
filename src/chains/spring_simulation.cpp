#include "chains/spring_simulation.hpp"

#include <algorithm>

#include "chains/tridiagonal.hpp"

namespace kagari::chains {

SpringSimulation::SpringSimulation(const Spring& initial, const Placement& root,
                                   std::span<const double> angles)
    : def(initial),
      root_(root),
      speeds_(angles.size()),
      strays_(angles.size()),
      pose_(angles.begin(), angles.end()) {}

void SpringSimulation::keep_first(std::size_t links) {
  for (auto* column : {&speeds_, &strays_, &pose_}) column->resize(links);
}

void SpringSimulation::step(std::span<const Bone> bones, const Placement& root, std::span<const double> pose,
                            std::span<double> angles) {
  const std::size_t count = bones.size();
  const auto links = static_cast<double>(count);
  const double reach = std::max(total_length(bones), 1.0);

  // A jump of more than the chain's length is a teleport, not a pull.
  Point velocity = root.position - root_.position;
  if (length(velocity) > reach) velocity = root_velocity_;
  const Point felt = def.gravity - (velocity - root_velocity_) - velocity * def.damping;
  const Point force = to_local(root, root.position + felt);

  // The links keep their headings while the root and the pose turn under them.
  const double root_turn = root.mirrored == root_.mirrored ? wrap(root.angle - root_.angle) : 0;
  double was = 0;
  double now = 0;
  for (std::size_t i = 0; i < count; ++i) {
    double stray = strays_[i] - was - bones[i].way(pose_[i], pose[i]);
    if (i == 0) stray -= root.mirrored ? -root_turn : root_turn;
    was = strays_[i];
    strays_[i] = now += bones[i].way(0, stray);
  }

  // Scaled so that the slowest swing has the same period however many links there are.
  const double tie = 0.1 * def.stiffness * (links + 0.5) * (links + 0.5);
  diagonal_.assign(count, 1 + 2 * tie);
  diagonal_.back() = 1 + tie;
  coupling_.assign(count, -tie);
  double heading = 0;
  for (std::size_t i = 0; i < count; ++i) {
    heading += angles[i];
    const double inward = (i == 0 ? 0 : strays_[i - 1]) - strays_[i];
    const double outward = i + 1 == count ? 0 : strays_[i + 1] - strays_[i];
    const double push = std::clamp(cross(direction(heading), force) * 2 / (reach * radian), -20.0, 20.0);
    speeds_[i] = speeds_[i] * (1 - def.damping) + push + tie * (inward + outward);
  }
  solve_tridiagonal(diagonal_, coupling_, speeds_);

  double parent = 0;
  for (std::size_t i = 0; i < count; ++i) {
    angles[i] = bones[i].clamp(pose[i] + strays_[i] + speeds_[i] - parent);
    parent += angles[i] - pose[i];
    // A limit may take speed from a link, but never give it any.
    const double allowed = parent - strays_[i];
    speeds_[i] = std::clamp(allowed, std::min(speeds_[i], 0.0), std::max(speeds_[i], 0.0));
    strays_[i] = parent;
  }
  std::ranges::copy(pose, pose_.begin());
  root_ = root;
  root_velocity_ = velocity;
}

}  // namespace kagari::chains
