#include "chains/rope/limits.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr double slop = 1e-4;        ///< Radians.
constexpr double most_return = 0.5;  ///< Radians per frame, of a joint that is beyond its limit.

Point turning(Point link) { return perpendicular(link) / std::max(dot(link, link), 1e-9); }

}  // namespace

void JointLimits::gather(const RopeState& rope, const Substep& step, std::span<const Point> moves) {
  bends_.resize(rope.stiff ? rope.links() : 0);
  if (rope.stiff) mount_ = direction(step.angle);
  for (std::size_t i = 0; i < bends_.size(); ++i) {
    Bend& bend = bends_[i];
    const Bone& bone = rope.bones[i];
    bend.limited = bone.limited() && (i > 0 || rope.rooted);
    if (!bend.limited) continue;
    const Point before = i > 0 ? rope.points[i] - rope.points[i - 1] : mount_;
    const double turn = turn_between(before, rope.points[i + 1] - rope.points[i]);
    const double half = (bone.high - bone.low) / 2 * radian;
    bend.start = wrap(turn - rope.sense * (bone.low + bone.high) / 2) * radian;
    bend.low = std::min(-half, bend.start + most_return * step.time);
    bend.high = std::max(half, bend.start - most_return * step.time);
    bend.lever = std::min(bone.length, rope.bones[i > 0 ? i - 1 : 0].length);
    bend.stiffness = hardness * rope.mass * bend.lever * bend.lever;
    const double recovery = std::min(std::abs(bend.start) - half, most_return * step.time);
    if (recovery > 0)
      bend.stiffness = std::min(bend.stiffness, most_recovery * rope.mass * rope.arcs.back() / recovery);
    const double angle = follow(rope, i, moves);
    if (angle < bend.low - slop) bend.stop = -1;
    if (angle > bend.high + slop) bend.stop = 1;
  }
}

double JointLimits::angle_after(std::size_t joint, std::span<const Point> moves) const {
  const Bend& bend = bends_[joint];
  const double angle = bend.base + dot(bend.after, moves[joint + 1] - moves[joint]);
  return joint > 0 ? angle - dot(bend.before, moves[joint] - moves[joint - 1]) : angle;
}

/// Makes the joint's angle a straight function of the moves, which is right at these. Returns it.
double JointLimits::follow(const RopeState& rope, std::size_t joint, std::span<const Point> moves) {
  Bend& bend = bends_[joint];
  const auto turned = [&](std::size_t link, Point& rate) {
    const Point was = rope.points[link + 1] - rope.points[link];
    const Point now = was + moves[link + 1] - moves[link];
    rate = turning(now);
    return turn_between(was, now) * radian;
  };
  const double angle =
      bend.start + turned(joint, bend.after) - (joint > 0 ? turned(joint - 1, bend.before) : 0);
  bend.base = 0;
  bend.base = angle - angle_after(joint, moves);
  return angle;
}

void JointLimits::add_to(BlockSystem& system) const {
  system.wide.assign(bends_.size(), {});
  for (std::size_t i = 0; i < bends_.size(); ++i) {
    const Bend& bend = bends_[i];
    if (!bend.limited || bend.stop == 0) continue;
    const Point before = i > 0 ? bend.before : Point{};
    const std::array<Point, 3> rates{before, -before - bend.after, bend.after};
    const double wanted = (bend.stop < 0 ? bend.low : bend.high) - bend.base;
    for (std::size_t k = i > 0 ? 0 : 1; k < 3; ++k) {
      BlockSystem::Row& row = system.rows[i + k - 1];
      const Point rate = rates.at(k) * bend.stiffness;
      row.force += rate * wanted;
      row.own += Block::outer(rate, rates.at(k));
      if (k < 2) row.next += Block::outer(rate, rates.at(k + 1));
      if (k < 1) system.wide[i - 1] += Block::outer(rate, rates[2]);
    }
  }
}

bool JointLimits::review(const RopeState& rope, std::span<const Point> moves, bool may_part) {
  bool again = false;
  for (std::size_t i = 0; i < bends_.size(); ++i) {
    Bend& bend = bends_[i];
    if (!bend.limited) continue;
    const double expected = angle_after(i, moves);
    const double angle = follow(rope, i, moves);
    bend.torque = bend.stop * (expected - (bend.stop < 0 ? bend.low : bend.high)) * bend.stiffness;
    if (bend.stop == 0) {
      bend.stop = angle < bend.low - slop ? -1 : angle > bend.high + slop ? 1 : 0;
      again |= bend.stop != 0;
    } else if (bend.torque < 0 && may_part) {
      again = true;
      bend.stop = 0;
    } else {
      again |= std::abs(angle - expected) > 10 * slop;
    }
  }
  return again;
}

double JointLimits::shear(std::size_t link) const {
  const auto at = [&](std::size_t joint) {
    const bool presses = joint < bends_.size() && bends_[joint].limited;
    return presses ? bends_[joint].stop * bends_[joint].torque / bends_[joint].lever : 0;
  };
  return std::abs(at(link) - at(link + 1));
}

}  // namespace kagari::chains
