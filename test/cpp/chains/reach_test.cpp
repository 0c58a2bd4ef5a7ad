// What one call to `reach` achieves from any pose.
#include <gtest/gtest.h>

#include <iostream>
#include <map>
#include <utility>

#include "chains/arms.hpp"

namespace kagari::test {
namespace {

Point target_of_a_pose(Chain chain, Random& random) {
  pose_at_random(chain, random);
  return chain.tip().position();
}

/// One reachable point from each 6 px square that has any, so that they cover the area evenly.
std::vector<Point> spread_targets(Chain chain, Random& random, int poses) {
  std::map<std::pair<long, long>, Point> squares;
  for (int i = 0; i < poses; ++i) {
    pose_in_curls(chain, random);
    const Point tip = chain.tip().position();
    squares.emplace(std::pair(std::lround(tip.x / 6), std::lround(tip.y / 6)), tip);
  }
  std::vector<Point> targets;
  targets.reserve(squares.size());
  for (const auto& [square, tip] : squares) targets.push_back(tip);
  return targets;
}

class Tally {
 public:
  void attempt(Chain& chain, Point target, Random& random, const Reach& how = {}) {
    pose_at_random(chain, random);
    const bool claimed = chain.reach(target, how);
    const bool there = distance(chain.tip().position(), target) <= 0.5;
    ASSERT_TRUE(how.direction ? there || !claimed : there == claimed);
    strain_.measure(chain);
    reached_ += claimed ? 1 : 0;
    ++attempts_;
  }

  void attempt_both_kinds(const std::vector<Link>& links, Random& random, int count, int poses) {
    Chain chain({}, links);
    const std::vector<Point> spread = spread_targets(chain, random, poses);
    for (int i = 0; i < count / 2; ++i) {
      attempt(chain, target_of_a_pose(chain, random), random);
      attempt(chain, spread[random.bits() % spread.size()], random);
    }
  }

  void expect_share(double least) const {
    std::cout << "reached " << reached_ << " of " << attempts_ << '\n';
    EXPECT_GE(reached_, least * attempts_);
    EXPECT_LT(strain_.degrees, 0.01);
    EXPECT_LT(strain_.pixels, 0.001);
  }

 private:
  int attempts_ = 0;
  int reached_ = 0;
  Strain strain_;
};

TEST(Reach, GetsToWhatCanBeReached) {
  for (const double limit : {60, 30, 10}) {
    Random random(1);
    Tally tally;
    tally.attempt_both_kinds(even_links(limit), random, cases(2000), 50'000);
    tally.expect_share(0.999);
  }
}

TEST(Reach, GetsThereWithALimitedRoot) {
  for (const auto& [limit, root] : {std::pair{60.0, 60.0}, {30, 30}, {30, 0}, {30, 90}, {15, 15}}) {
    Random random(2);
    Tally tally;
    tally.attempt_both_kinds(even_links(limit, Limit{-root, root}), random, cases(2000), 50'000);
    tally.expect_share(0.995);
  }
}

TEST(Reach, GetsThereWithUnevenLimitsAndLengths) {
  Random random(3);
  Tally tally;
  for (int arm = 0; arm < cases(40); ++arm) tally.attempt_both_kinds(uneven_links(random), random, 50, 1000);
  tally.expect_share(0.995);
}

TEST(Reach, PointsTheTipWhereAsked) {
  for (const double limit : {60, 30}) {
    Random random(4);
    Tally tally;
    Chain chain({}, even_links(limit));
    for (int i = 0; i < cases(500); ++i) {
      pose_in_curls(chain, random);
      const Placement tip = chain.tip().placement();
      tally.attempt(chain, tip.position, random, {.direction = tip.angle});
    }
    tally.expect_share(0.99);
  }
}

TEST(Reach, GetsThereWithFewLinksOrMany) {
  for (const int count : {1, 2, 3, 4, 200}) {
    Random random(5);
    Tally tally;
    const double limit = std::min(600.0 / count, 100.0);
    std::vector<Link> links(count, {.length = 264.0 / count, .limit = Limit{-limit, limit}});
    tally.attempt_both_kinds(links, random, cases(count > 100 ? 100 : 1000), 2000);
    tally.expect_share(0.99);
  }
}

TEST(Reach, BucklesAStraightChainTowardItsOwnLine) {
  for (const double limit : {30, 60, 180}) {
    for (int x = -264; x <= 264; x += 3) {
      Chain chain({}, even_links(limit));
      EXPECT_TRUE(chain.reach({static_cast<double>(x), 0})) << "limit " << limit << ", x " << x;
    }
  }
}

TEST(Reach, CurlsANearlyStraightChainToOneSide) {
  Random random(7);
  for (int i = 0; i < 2000; ++i) {
    Chain chain({.links = 12, .length = 22, .bend = random.between(0.1F, 4), .limit = Limit{-30, 30}});
    ASSERT_TRUE(chain.reach(polar(random.between(60, 320), random.between(22, 250))));
    ASSERT_GT(std::ranges::min(chain.angles().subspan(1)), 0) << "case " << i;
  }
}

TEST(Reach, MirroredInputGivesTheMirroredPose) {
  Random random(6);
  for (int i = 0; i < cases(500); ++i) {
    std::vector<Link> links = i % 2 == 0 ? even_links(30) : uneven_links(random);
    Chain chain({}, links);
    pose_at_random(chain, random);
    const Point target = polar(random.between(-180, 180), random.between(0, 320));

    // Top for bottom by negating every angle, and left for right by turning the root about as well.
    const double root_turn = i % 4 == 0 ? 180 : 0;
    for (std::size_t k = 0; k < links.size(); ++k) {
      links[k].angle = (k == 0 ? root_turn : 0) - chain.angles()[k];
      if (const std::optional<Limit> limit = links[k].limit) links[k].limit = {-limit->max, -limit->min};
    }
    const auto flip = [&](Point p) { return root_turn == 0 ? Point{p.x, -p.y} : Point{-p.x, p.y}; };
    Chain twin({}, links);
    chain.reach(target);
    twin.reach(flip(target));

    std::vector<Point> expected = chain.positions();
    std::ranges::transform(expected, expected.begin(), flip);
    ASSERT_LT(farthest_move(expected, twin.positions()), 0.001) << "case " << i;
  }
}

}  // namespace
}  // namespace kagari::test
