#include "chains/bones.hpp"

#include <cmath>

namespace kagari::chains {

double total_length(std::span<const Bone> bones) {
  double sum = 0;
  for (const Bone& bone : bones) sum += bone.length;
  return sum;
}

double place_joints(std::span<const Bone> bones, std::span<const double> angles, std::span<Point> joints) {
  double heading = 0;
  Point end;
  Point ahead{1, 0};
  Point turn;
  joints[0] = end;
  for (std::size_t i = 0; i < bones.size(); ++i) {
    // An even bend is common, and costs one sine for the whole chain.
    if (i == 0 || angles[i] != angles[i - 1]) turn = direction(angles[i]);
    heading += angles[i];
    ahead = rotate(ahead, turn);
    end = end + ahead * bones[i].length;
    joints[i + 1] = end;
  }
  return heading;
}

void mix(std::span<const double> from, std::span<const double> to, double share, std::span<double> out) {
  for (std::size_t i = 0; i < from.size(); ++i) out[i] = from[i] + (to[i] - from[i]) * share;
}

void take_short_way(std::span<const Bone> bones, std::span<const double> from, std::span<double> to) {
  double turn = 0;
  double swept = 0;
  for (std::size_t i = 0; i < bones.size(); ++i) {
    if (!bones[i].limited() && std::abs(to[i] - from[i]) > 180) to[i] = from[i] + wrap(to[i] - from[i]);
    turn += to[i] - from[i];
    swept += turn * bones[i].length;
  }
  // The root carries every link, so its short way is the one that turns them least on average.
  const double length = total_length(bones);
  if (!bones[0].limited() && std::abs(swept) > 180 * length) to[0] -= 360 * std::round(swept / length / 360);
}

double travel(std::span<const Bone> bones, std::span<const double> from, std::span<const double> to) {
  double turn = 0;
  double sum = 0;
  for (std::size_t i = 0; i < bones.size(); ++i) {
    turn += to[i] - from[i];
    sum += std::abs(turn) * bones[i].length;
  }
  return sum * radian;
}

}  // namespace kagari::chains
