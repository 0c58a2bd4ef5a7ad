#include "chains/pacer.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr int route_samples = 10;
constexpr double shortest_flip = 3.5;  ///< Chain lengths that the tip travels.

}  // namespace

/// How far the joint that goes farthest is from `before_`, at `share` of the way between two poses.
double Pacer::move_to(std::span<const Bone> bones, Pose from, Pose to, double share) {
  mix(from, to, share, pose_);
  place_joints(bones, pose_, after_);
  double farthest = 0;
  for (std::size_t i = 0; i < after_.size(); ++i) {
    const Point move = after_[i] - before_[i];
    farthest = std::max(farthest, dot(move, move));
  }
  return std::sqrt(farthest);
}

double Pacer::route_length(std::span<const Bone> bones, Pose from, Pose to) {
  place_joints(bones, from, before_);
  double sum = 0;
  for (int sample = 1; sample <= route_samples; ++sample) {
    sum += move_to(bones, from, to, static_cast<double>(sample) / route_samples);
    std::swap(before_, after_);
  }
  return sum;
}

// Turning every joint evenly takes a flip through full stretch, where the tip has farthest to go. Keeping
// the outer two thirds curled until half way saves about a fifth of the time.
void Pacer::plan_tuck(std::span<const Bone> bones, Pose angles) {
  const double flip = shortest_flip * total_length(bones);
  if (tuck_.empty()) {
    if (travel(bones, angles, goal_) <= flip || route_length(bones, angles, goal_) <= flip) return;
    double turn = 0;
    for (std::size_t i = 0; i < bones.size(); ++i) turn += goal_[i] - angles[i];
    const double curl = std::copysign(480 / static_cast<double>(bones.size()), -turn);
    tuck_.resize(bones.size());
    mix(angles, goal_, 0.5, tuck_);
    for (std::size_t i = (bones.size() + 2) / 3; i < bones.size(); ++i)
      tuck_[i] += (bones[i].clamp(curl) - tuck_[i]) * bones[i].mobility;
  }
  const double detour = route_length(bones, angles, tuck_) + route_length(bones, tuck_, goal_);
  if (detour >= 0.99 * route_length(bones, angles, goal_)) tuck_.clear();
}

double Pacer::allowed_share(std::span<const Bone> bones, Caps caps, Pose from, Pose to) {
  double share = 1;
  for (std::size_t i = 0; i < bones.size(); ++i) {
    const double turn = std::abs(to[i] - from[i]);
    if (turn * share > caps.turn) share = caps.turn / turn;
  }

  // This bound is always safe but often loose, so look for a longer step that is safe too.
  const double bound = travel(bones, from, to);
  if (bound * share <= caps.step) return share;
  const double safe = caps.step / bound;
  share = std::min(share, safe * 8);
  place_joints(bones, from, before_);
  for (int attempt = 0; share > safe; ++attempt) {
    const double farthest = move_to(bones, from, to, share);
    if (farthest <= caps.step) break;
    share = attempt < 8 ? share * 0.998 * caps.step / farthest : safe;
  }
  return share;
}

bool Pacer::advance(std::span<const Bone> bones, Caps caps, std::span<const double> wanted,
                    std::span<double> angles) {
  const bool may_tuck = caps.turn == unbounded && caps.step < unbounded && caps.step < total_length(bones);
  if (!may_tuck) tuck_.clear();
  if (caps.turn < unbounded || caps.step < unbounded) {
    goal_.assign(wanted.begin(), wanted.end());
    take_short_way(bones, angles, goal_);
    pose_.resize(bones.size());
    before_.resize(bones.size() + 1);
    after_.resize(bones.size() + 1);
    if (may_tuck) plan_tuck(bones, angles);

    const Pose next = tuck_.empty() ? goal_ : tuck_;
    const double share = allowed_share(bones, caps, angles, next);
    if (share < 1 || !tuck_.empty()) {
      mix(angles, next, share, angles);
      if (share == 1) tuck_.clear();
      return false;
    }
  }
  std::ranges::copy(wanted, angles.begin());
  return true;
}

}  // namespace kagari::chains
