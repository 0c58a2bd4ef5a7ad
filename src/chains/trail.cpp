#include "chains/trail.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr std::size_t points_per_link = 32;

/// How far from `inside` toward `outside`, as a share, the line leaves a circle about the origin.
double exit_share(Point inside, Point outside, double radius) {
  const Point along = outside - inside;
  const double a = dot(along, along);
  const double b = dot(inside, along);
  const double c = dot(inside, inside) - radius * radius;
  return a > 0 ? (std::sqrt(std::max(b * b - a * c, 0.0)) - b) / a : 0;
}

}  // namespace

// A slow head moves the newest point and adds none, so that the path's size does not depend on speed.
void Trail::extend(Point head, double spacing) {
  if (length(points_[0] - points_[1]) < spacing) points_.pop_front();
  points_.push_front(head);
}

void Trail::lead(std::span<const Bone> bones, Point head, std::span<Point> joints) {
  extend(head, 4 * total_length(bones) / static_cast<double>(bones.size() * points_per_link));

  joints[0] = head;
  std::size_t next = 1;
  Point from = head;
  for (std::size_t i = 0; i < bones.size(); ++i) {
    const double radius = bones[i].length;
    while (next + 1 < points_.size() && length(points_[next] - joints[i]) < radius) from = points_[next++];
    // Past the end of the path, this carries on along its last stretch.
    const double share = exit_share(from - joints[i], points_[next] - joints[i], radius);
    joints[i + 1] = from + (points_[next] - from) * share;
    if (share >= 1 && next + 1 == points_.size()) points_[next] = joints[i + 1] + (points_[next] - from);
    from = joints[i + 1];
  }
  points_.resize(next + 1);

  // A head that circles on the spot makes a long path that the body never enters.
  if (points_.size() > (bones.size() + 1) * points_per_link) points_.assign(joints.begin(), joints.end());
}

}  // namespace kagari::chains
