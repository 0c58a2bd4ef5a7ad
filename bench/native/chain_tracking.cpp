// Chain::reach against textbook FABRIK: the time to track targets that move 2 px a frame, and how often one
// call reaches a far target within the limits.
#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <vector>

#include "kagari/chains/chain.hpp"
#include "kagari/core/random.hpp"
#include "timing.hpp"

namespace {

using kagari::Point;

constexpr int arms = 1000;
constexpr int frames = 201;
constexpr int links = 12;
constexpr double link_length = 22;
constexpr double limit = 30;
constexpr double tight = 0.05;  ///< Pixels from the target at which Chain::reach stops.
constexpr int most_iterations = 100;

using Joints = std::array<Point, links + 1>;

Point target_of(int arm, int frame) {
  return kagari::polar(arm, 150) + kagari::polar(arm * 7 + frame * 1.5, 76);
}

/// Moves `joint` to a link's length from `from`. Given the unit direction of the link before, it also holds
/// the turn to the limit. Returns the link's direction.
Point pull(Point& joint, Point from, const Point* before) {
  static const Point edge = kagari::polar(limit);
  Point along = (joint - from) * (1 / distance(from, joint));
  if (before != nullptr && dot(*before, along) < edge.x)
    along = *before * edge.x + Point{-before->y, before->x} * std::copysign(edge.y, cross(*before, along));
  joint = from + along * link_length;
  return along;
}

template <bool Limited>
void fabrik(Joints& joints, Point target, double tolerance) {
  for (int iteration = 0; iteration < most_iterations && distance(joints[links], target) > tolerance;
       ++iteration) {
    Point along;
    joints[links] = target;
    for (int i = links - 1; i >= 0; --i)
      along = pull(joints[i], joints[i + 1], Limited && i < links - 1 ? &along : nullptr);
    joints[0] = {};
    for (int i = 1; i <= links; ++i)
      along = pull(joints[i], joints[i - 1], Limited && i > 1 ? &along : nullptr);
  }
}

/// `track` moves one arm and returns its tip. Prints the median time of a frame, and the mean error.
template <typename Track>
void measure(const char* name, const Track& track) {
  std::vector<double> times;
  std::vector<Point> targets(arms);
  double error = 0;
  for (int frame = 0; frame < frames; ++frame) {
    for (int arm = 0; arm < arms; ++arm) targets[arm] = target_of(arm, frame);
    times.push_back(bench::milliseconds([&] {
      for (int arm = 0; arm < arms; ++arm) error += distance(track(arm, targets[arm]), targets[arm]);
    }));
  }
  std::cout << '"' << name << "_ms\": " << bench::median(times) << ", \"" << name
            << "_error\": " << error / arms / frames;
}

/// Any pose within the limits: two stretches that each bend evenly.
void pose_at_random(kagari::Chain& chain, kagari::Random& random) {
  std::vector<double> angles(links, random.between(-limit, limit));
  const double outer = random.between(-limit, limit);
  std::fill(angles.begin() + 1 + static_cast<int>(random.bits() % links), angles.end(), outer);
  angles[0] = random.between(-180, 180);
  chain.set_angles(angles);
}

/// Prints the percentage of calls that put the tip within half a pixel of where another pose has it.
void measure_reach(kagari::Chain chain) {
  constexpr int trials = 5000;
  kagari::Random random(1);
  int ours = 0;
  int theirs = 0;
  for (int trial = 0; trial < trials; ++trial) {
    pose_at_random(chain, random);
    const Point target = chain.tip().position();
    pose_at_random(chain, random);
    Joints joints;
    std::ranges::copy(chain.positions(), joints.begin());
    fabrik<true>(joints, target, tight);
    theirs += distance(joints.back(), target) <= kagari::Chain::tolerance ? 1 : 0;
    ours += chain.reach(target) ? 1 : 0;
  }
  std::cout << "\"kagari_reached\": " << 100.0 * ours / trials
            << ", \"fabrik_reached\": " << 100.0 * theirs / trials;
}

}  // namespace

int main() {
  std::vector<kagari::Chain> chains;
  std::vector<kagari::Joint> tips;
  std::vector<Joints> free(arms);
  for (int arm = 0; arm < arms; ++arm) {
    kagari::Chain& chain = chains.emplace_back(
        kagari::ChainDef{.links = links, .length = link_length, .limit = kagari::Limit{-limit, limit}});
    chain.reach(target_of(arm, 0));
    tips.push_back(chain.tip());
    std::ranges::copy(chain.positions(), free[arm].begin());
  }
  std::vector<Joints> limited = free;
  std::vector<Joints> loose = free;

  std::cout << '{';
  measure("kagari", [&](int arm, Point target) {
    chains[arm].reach(target);
    return tips[arm].position();
  });
  std::cout << ", ";
  measure("fabrik", [&](int arm, Point target) {
    fabrik<false>(free[arm], target, tight);
    return free[arm].back();
  });
  std::cout << ", ";
  measure("limited_fabrik", [&](int arm, Point target) {
    fabrik<true>(limited[arm], target, tight);
    return limited[arm].back();
  });
  std::cout << ", ";
  measure("loose_fabrik", [&](int arm, Point target) {
    fabrik<false>(loose[arm], target, kagari::Chain::tolerance);
    return loose[arm].back();
  });
  std::cout << ", ";
  measure_reach(chains[0]);
  std::cout << "}\n";
}
