#include "chains/least_squares.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr int max_limit_passes = 6;
constexpr double relaxation_per_pixel = 0.01;

/// A symmetric 3x3 matrix.
struct Normal {
  double xx = 0, xy = 0, xz = 0, yy = 0, yz = 0, zz = 0;
};

}  // namespace

void DampedLeastSquares::aim(std::span<const Bone> bones, const Goal& goal) {
  const double length = total_length(bones);
  bones_ = bones;
  goal_ = goal;
  tolerance_ = std::clamp(length * 2e-4, 1e-9, 0.05);
  direction_arm_ = goal.direction ? std::max(length / 4, 1.0) : 0;
  start_.resize(bones.size());
  for (Pose* pose : {&best_, &trial_}) {
    pose->angles.resize(bones.size());
    pose->joints.resize(bones.size() + 1);
  }
}

void DampedLeastSquares::measure(Pose& pose) const {
  const double heading = place_joints(bones_, pose.angles, pose.joints);
  const Point offset = goal_.target - pose.joints.back();
  const double turn = goal_.direction ? wrap(*goal_.direction - heading) * radian * direction_arm_ : 0;
  pose.offset = {offset.x, offset.y, turn};
  pose.error = std::sqrt(dot(offset, offset) + turn * turn);
}

// Imagine a force on the tip that turns each joint by its torque. This finds the force that closes the
// offset when joints stop at their limits: each pass solves for the joints that the last one left free.
void DampedLeastSquares::step(double damping) {
  const std::size_t count = bones_.size();
  const Point tip = best_.joints.back();
  std::ranges::copy(start_, trial_.angles.begin());
  const auto stopped = [&](std::size_t i) {
    return trial_.angles[i] < bones_[i].low || trial_.angles[i] > bones_[i].high;
  };

  for (int pass = 0; pass < max_limit_passes; ++pass) {
    Normal m{.xx = damping, .yy = damping, .zz = damping};
    Offset left = best_.offset;
    for (std::size_t i = 0; i < count; ++i) {
      const Point lever = perpendicular(tip - best_.joints[i]);
      const bool held = stopped(i);
      const double known =
          ((held ? bones_[i].clamp(trial_.angles[i]) : start_[i]) - best_.angles[i]) * radian;
      const double weight = held ? 0 : bones_[i].mobility;
      left = {left.x - lever.x * known, left.y - lever.y * known, left.z - direction_arm_ * known};
      const Point pull = lever * weight;
      m = {m.xx + pull.x * lever.x,        m.xy + pull.x * lever.y,
           m.xz + pull.x * direction_arm_, m.yy + pull.y * lever.y,
           m.yz + pull.y * direction_arm_, m.zz + weight * direction_arm_ * direction_arm_};
    }

    const Normal inverse{m.yy * m.zz - m.yz * m.yz, m.xz * m.yz - m.xy * m.zz, m.xy * m.yz - m.xz * m.yy,
                         m.xx * m.zz - m.xz * m.xz, m.xy * m.xz - m.xx * m.yz, m.xx * m.yy - m.xy * m.xy};
    const double determinant = m.xx * inverse.xx + m.xy * inverse.xy + m.xz * inverse.xz;
    if (!(determinant > 0)) break;
    const double scale = 1 / (determinant * radian);
    const Point force{(inverse.xx * left.x + inverse.xy * left.y + inverse.xz * left.z) * scale,
                      (inverse.xy * left.x + inverse.yy * left.y + inverse.yz * left.z) * scale};
    const double torque =
        (inverse.xz * left.x + inverse.yz * left.y + inverse.zz * left.z) * scale * direction_arm_;

    bool changed = false;
    for (std::size_t i = 0; i < count; ++i) {
      const bool held = stopped(i);
      trial_.angles[i] = start_[i] + bones_[i].mobility * (cross(tip - best_.joints[i], force) + torque);
      changed |= held != stopped(i);
    }
    if (!changed) break;
  }
  for (std::size_t i = 0; i < count; ++i) trial_.angles[i] = bones_[i].clamp(trial_.angles[i]);
}

double DampedLeastSquares::run(std::span<double> angles, Effort effort, std::span<const double> rest) {
  std::ranges::copy(angles, best_.angles.begin());
  measure(best_);

  double caution = 0.5;
  int slow_steps = 0;
  for (int iteration = 0; iteration < effort.iterations && best_.error > tolerance_; ++iteration) {
    start_ = best_.angles;
    if (iteration == 0 && !rest.empty()) {
      const double rate = relaxation_per_pixel * std::min(best_.error, 4.0);
      for (std::size_t i = 1; i < start_.size(); ++i) {
        start_[i] += bones_[i].way(start_[i], rest[i]) * rate * bones_[i].mobility;
      }
    }
    // Damping in proportion to the squared error bounds the turn, and fades as the tip arrives.
    step(caution * best_.error * best_.error);
    measure(trial_);

    const double gain = best_.error - trial_.error;
    // A change as small as rounding must not steer the search, or mirrored input would part ways.
    if (std::abs(gain) <= 1e-9 * best_.error) break;
    if (gain > 0) {
      std::swap(best_, trial_);
      caution = std::max(caution * 0.4, 1e-3);
      slow_steps = gain < effort.least_gain * best_.error ? slow_steps + 1 : 0;
    } else {
      caution *= 6;
    }
    if (slow_steps == 3 || caution > 1e9) break;
  }
  std::ranges::copy(best_.angles, angles.begin());
  return best_.error;
}

}  // namespace kagari::chains
