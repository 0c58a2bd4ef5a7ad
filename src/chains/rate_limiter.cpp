#include "chains/rate_limiter.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr int route_samples = 10;
constexpr double shortest_flip = 3.5;  ///< Chain lengths that the tip travels.

}  // namespace

/// How far the joint that goes farthest is from `before_`, at `share` of the way between two poses.
double RateLimiter::move_to(std::span<const Bone> bones, Pose from, Pose to, double share) {
  mix(from, to, share, pose_);
  place_joints(bones, pose_, after_);
  double farthest = 0;
  for (std::size_t i = 0; i < after_.size(); ++i) {
    const Point move = after_[i] - before_[i];
    farthest = std::max(farthest, dot(move, move));
  }
  return std::sqrt(farthest);
}

double RateLimiter::route_length(std::span<const Bone> bones, Pose from, Pose to) {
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
void RateLimiter::plan_waypoint(std::span<const Bone> bones, Pose angles) {
  const double flip = shortest_flip * total_length(bones);
  if (waypoint_.empty()) {
    if (travel(bones, angles, goal_) <= flip || route_length(bones, angles, goal_) <= flip) return;
    double turn = 0;
    for (std::size_t i = 0; i < bones.size(); ++i) turn += goal_[i] - angles[i];
    const double curl = std::copysign(480 / static_cast<double>(bones.size()), -turn);
    waypoint_.resize(bones.size());
    mix(angles, goal_, 0.5, waypoint_);
    for (std::size_t i = (bones.size() + 2) / 3; i < bones.size(); ++i)
      waypoint_[i] += (bones[i].clamp(curl) - waypoint_[i]) * bones[i].mobility;
  }
  const double detour = route_length(bones, angles, waypoint_) + route_length(bones, waypoint_, goal_);
  if (detour >= 0.99 * route_length(bones, angles, goal_)) waypoint_.clear();
}

double RateLimiter::allowed_share(std::span<const Bone> bones, Caps caps, Pose from, Pose to) {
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

bool RateLimiter::advance(std::span<const Bone> bones, Caps caps, std::span<const double> wanted,
                          std::span<double> angles) {
  const bool may_detour = caps.turn == unbounded && caps.step < unbounded && caps.step < total_length(bones);
  if (!may_detour) waypoint_.clear();
  if (caps.turn < unbounded || caps.step < unbounded) {
    goal_.assign(wanted.begin(), wanted.end());
    take_short_way(bones, angles, goal_);
    pose_.resize(bones.size());
    before_.resize(bones.size() + 1);
    after_.resize(bones.size() + 1);
    if (may_detour) plan_waypoint(bones, angles);

    const Pose next = waypoint_.empty() ? goal_ : waypoint_;
    const double share = allowed_share(bones, caps, angles, next);
    if (share < 1 || !waypoint_.empty()) {
      mix(angles, next, share, angles);
      if (share == 1) waypoint_.clear();
      return false;
    }
  }
  std::ranges::copy(wanted, angles.begin());
  return true;
}

}  // namespace kagari::chains
