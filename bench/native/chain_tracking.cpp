// Times Chain::reach against ten iterations of textbook FABRIK, on targets that move 2 px a frame.
#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <numbers>
#include <vector>

#include "kagari/chains/chain.hpp"
#include "timing.hpp"

namespace {

using kagari::Point;

constexpr int arms = 1000;
constexpr int frames = 201;
constexpr int links = 12;
constexpr double link_length = 22;
constexpr double limit = 30;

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
void fabrik(Joints& joints, Point target) {
  for (int iteration = 0; iteration < 10; ++iteration) {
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

  std::cout << '{';
  measure("kagari", [&](int arm, Point target) {
    chains[arm].reach(target);
    return tips[arm].position();
  });
  std::cout << ", ";
  measure("fabrik", [&](int arm, Point target) {
    fabrik<false>(free[arm], target);
    return free[arm].back();
  });
  std::cout << ", ";
  measure("limited_fabrik", [&](int arm, Point target) {
    fabrik<true>(limited[arm], target);
    return limited[arm].back();
  });
  std::cout << "}\n";
}
