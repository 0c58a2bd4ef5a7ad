#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

#include "kagari/chains/chain.hpp"
#include "kagari/core/random.hpp"

/// Random arms, poses and targets for the property tests.
namespace kagari::test {

/// How many cases a property tries. KAGARI_THOROUGH=1 makes it 20 times as many.
inline int cases(int quick) { return std::getenv("KAGARI_THOROUGH") != nullptr ? 20 * quick : quick; }

/// 12 links of 22 px.
inline std::vector<Link> even_links(double limit, std::optional<Limit> root_limit = {}) {
  std::vector<Link> links(12, {.length = 22, .limit = Limit{-limit, limit}});
  links[0].limit = root_limit;
  return links;
}

/// Some joints bend further one way than the other, and some cannot straighten.
inline std::vector<Link> uneven_links(Random& random) {
  std::vector<Link> links(12);
  for (Link& link : links) {
    const double middle = random.between(-25, 25);
    const double half = random.between(5, 60);
    link = {.length = random.between(4, 40), .limit = Limit{middle - half, middle + half}};
  }
  if (random.unit() < 0.5) links[0].limit.reset();
  return links;
}

inline void pose_at_random(Chain& chain, Random& random) {
  std::vector<double> angles;
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const Limit limit = chain.link(i).limit.value_or(Limit{});
    angles.push_back(limit.min + (limit.max - limit.min) * random.unit());
  }
  chain.set_angles(angles);
}

/// A pose of up to three stretches that each bend evenly, often as far as they can. Unlike joints drawn one
/// by one, which mostly cancel out, these take the tip to every edge of what it can reach.
inline void pose_in_curls(Chain& chain, Random& random) {
  std::vector<double> angles;
  double share = 0;
  for (std::size_t i = 0; i < chain.size(); ++i) {
    if (i < 2 || random.unit() < 0.15) share = std::clamp(random.between(-0.3F, 1.3F), 0.0F, 1.0F);
    const std::optional<Limit> limit = chain.link(i).limit;
    angles.push_back(limit ? limit->min + (limit->max - limit->min) * share : random.between(-180, 180));
  }
  chain.set_angles(angles);
}

inline double farthest_move(const std::vector<Point>& before, const std::vector<Point>& after) {
  double farthest = 0;
  for (std::size_t i = 0; i < before.size(); ++i)
    farthest = std::max(farthest, distance(before[i], after[i]));
  return farthest;
}

/// How far the joints are beyond their limits, in degrees, and the links from their lengths, in pixels.
/// It looks only at where the joints are.
struct Strain {
  double degrees = 0;
  double pixels = 0;

  void measure(const Chain& chain) {
    const std::vector<Point> joints = chain.positions();
    const Placement mount = chain.mount();
    double parent = mount.angle;
    for (std::size_t i = 0; i < chain.size(); ++i) {
      const Link link = chain.link(i);
      const double heading = angle_to(joints[i], joints[i + 1]);
      const double turn = turn_toward(0, heading - parent, 180) * (mount.mirrored ? -1 : 1);
      if (link.limit) worsen(degrees, std::max(link.limit->min - turn, turn - link.limit->max));
      worsen(pixels, std::abs(distance(joints[i], joints[i + 1]) - link.length));
      parent = heading;
    }
  }

 private:
  static void worsen(double& worst, double value) {
    if (std::isnan(value) || value > worst) worst = value;
  }
};

}  // namespace kagari::test
