#include "chains/initial_guesses.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

void set(const Bone& bone, double& angle, double value) {
  if (bone.mobility > 0) angle = bone.clamp(value);
}

/// Turns the whole chain about its root so that the tip lies toward the target.
void swing_root(std::span<const Bone> bones, Point target, std::span<double> angles) {
  Point tip;
  for (std::size_t i = bones.size(); i-- > 0;)
    tip = rotate(tip + Point{bones[i].length, 0}, direction(angles[i]));
  const bool is_ring = length(tip) < 1e-6;
  if (bones[0].mobility > 0 && !is_ring) angles[0] = bones[0].nearest(angles[0] + turn_between(tip, target));
}

/// An even curve whose ends are about as far apart as the root and the target.
void arc(std::span<const Bone> bones, Point target, int side, std::span<double> angles) {
  const double slack = std::clamp(1 - length(target) / total_length(bones), 1e-4, 1.0);
  const double turn = std::sqrt(slack) * (280 + 70 * slack * slack);
  double mobility = 0;
  for (const Bone& bone : bones.subspan(1)) mobility += bone.mobility;
  const double each =
      turn / (mobility * (1 + 1.0 / static_cast<double>(std::max<std::size_t>(bones.size(), 2) - 1)));
  for (std::size_t i = 1; i < bones.size(); ++i) set(bones[i], angles[i], side * each * bones[i].mobility);
  swing_root(bones, target, angles);
}

/// Each joint in turn points at the target as far as it can: the best pose for one that is far away.
void point(std::span<const Bone> bones, Point target, int side, bool long_way, std::span<double> angles) {
  for (std::size_t i = 0; i < bones.size(); ++i) {
    const Bone& bone = bones[i];
    // Without the lean, rounding would pick the side to turn back on once a link has passed the target.
    const double wanted = heading(target) + side * 0.01;
    if (i > 0) {
      // The long way round keeps turning until the target comes into view.
      long_way = long_way && (wanted * side < 0 || std::abs(wanted) > 90);
      set(bone, angles[i], long_way && bone.limited() ? side * 180 : wanted);
    } else if (bone.mobility > 0) {
      angles[0] = bone.nearest(angles[0] + wrap(wanted - angles[0]));
      long_way = long_way && bone.limited();
      if (long_way) {
        side = angles[0] - bone.low < bone.high - angles[0] ? 1 : -1;
        angles[0] = side > 0 ? bone.high : bone.low;
      }
    }
    target = rotate(target, direction(-angles[i])) - Point{bone.length, 0};
  }
}

/// Evenly spread fractions: the additive recurrence of an irrational step.
double fraction(int index, double step) {
  const double value = 0.5 + index * step;
  return value - std::floor(value);
}

/// Three stretches, each curled or straight. The edge of what a limited chain can reach is made of these.
void curls(std::span<const Bone> bones, Point target, int side, int index, std::span<double> angles) {
  const auto count = static_cast<double>(bones.size());
  const double first = fraction(index, 0.7548776662) * count;
  const double second = first + fraction(index, 0.5698402910) * (count - first);
  const double middle = index % 3 == 2 ? -1 : 0;
  const double last = index % 2 == 0 ? -1 : 1;
  const double tightest = std::min(170.0, 720 / count);
  for (std::size_t i = 1; i < bones.size(); ++i) {
    const auto place = static_cast<double>(i);
    set(bones[i], angles[i], side * tightest * (place < first ? 1 : place < second ? middle : last));
  }
  if (bones[0].limited() && index % 4 < 2) {
    const double lean = side * (index % 4 == 0 ? 0.5 : fraction(index, 0.6180339887) - 0.5);
    set(bones[0], angles[0], (bones[0].low + bones[0].high) / 2 + (bones[0].high - bones[0].low) * lean);
  } else {
    swing_root(bones, target, angles);
  }
}

}  // namespace

void make_guess(std::span<const Bone> bones, const Goal& goal, int side, int index,
                std::span<double> angles) {
  const int way = index % 2 == 0 ? side : -side;
  if (index < pointing_guess) {
    arc(bones, goal.target, way, angles);
  } else if (index < natural_guesses) {
    point(bones, goal.target, side, index % 2 == 1, angles);
  } else {
    curls(bones, goal.target, way, (index - natural_guesses) / 2, angles);
  }
}

}  // namespace kagari::chains
