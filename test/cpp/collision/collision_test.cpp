#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <vector>

#include "kagari/collision/bodies.hpp"

namespace kagari::collision {
namespace {

// Of every kind, from a pixel to `largest`, within `spread` of the origin.
class RandomShapes {
 public:
  RandomShapes(float spread, float largest) : spread_(spread), largest_(largest) {}

  Shape next() {
    const float size = std::pow(largest_, std::abs(within(1)));
    Placement placement{.position = offset(spread_), .pivot = offset(size)};
    if (engine_() % 3 == 0) placement.angle = within(180);
    if (engine_() % 3 == 0) placement.scale = offset(2);
    switch (engine_() % 6) {
      case 0:
        return point(offset(size), placement);
      case 1:
        return circle(offset(size), size, placement);
      case 2:
        return box({}, offset(size), placement);
      case 3:
        return triangle({}, offset(size), offset(size), placement);
      case 4:
        return capsule(placement.position, Vec2(placement.position) + offset(size), size / 4);
      default:
        return box({}, {size, size}, placement);
    }
  }

  Bodies bodies(int count) {
    Bodies result;
    for (int i = 0; i < count; ++i) {
      std::vector<Shape> parts(engine_() % 4);
      for (Shape& part : parts) part = next();
      result.add(parts);
    }
    return result;
  }

 private:
  float within(float reach) { return (static_cast<float>(engine_() % 20001) / 10000 - 1) * reach; }
  Vec2 offset(float reach) { return {within(reach), within(reach)}; }

  std::mt19937 engine_{1};
  float spread_;
  float largest_;
};

using Found = std::vector<std::tuple<std::size_t, int, int>>;

Found by_testing_each(std::span<const Shape> probe, const Bodies& bodies, std::size_t first) {
  Found found;
  for (std::size_t i = first; i < bodies.size(); ++i) {
    if (const auto touch = first_touch(probe, bodies[i]))
      found.emplace_back(i, touch->own_shape, touch->other_shape);
  }
  return found;
}

TEST(HitFinder, FindsWhatTestingEveryBodyFinds) {
  for (const auto& [spread, largest] : {std::pair(20.0F, 20.0F), {500, 40}, {1e5, 1e5}, {2e9, 4e9}}) {
    const Bodies bodies = RandomShapes(spread, largest).bodies(300);
    HitFinder finder(bodies);
    std::size_t others_hit = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      const std::size_t first = i % 2 == 0 ? 0 : i + 1;
      Found found;
      for (const Hit& hit : finder.find(bodies[i], first)) {
        found.emplace_back(hit.body, hit.touch.own_shape, hit.touch.other_shape);
        others_hit += hit.body == i ? 0 : 1;
      }
      ASSERT_EQ(found, by_testing_each(bodies[i], bodies, first)) << "spread " << spread << ", body " << i;
    }
    EXPECT_GT(others_hit, 10U) << "spread " << spread;
  }
}

TEST(Overlap, BoxesIncludeBothCorners) {
  const Shape tile = box({0, 0}, {31, 31});
  EXPECT_TRUE(overlap(tile, box({0, 0}, {31, 31}, {.position = {31.9F, 0}})));
  EXPECT_FALSE(overlap(tile, box({0, 0}, {31, 31}, {.position = {32, 0}})));
}

TEST(Overlap, ACapsuleReachesItsRadiusFromItsSpine) {
  const Shape link = capsule({0, 0}, {30, 40}, 5);
  EXPECT_TRUE(overlap(link, circle({23, 14}, 5.1F)));
  EXPECT_FALSE(overlap(link, circle({23, 14}, 4.9F)));
  EXPECT_TRUE(overlap(link, capsule({0, 40}, {30, 0}, 0)));
  EXPECT_TRUE(overlap(link, box({-100, -100}, {100, 100})));
  EXPECT_FALSE(overlap(link, box({25, 0}, {40, 10})));
}

TEST(Overlap, MirroredCirclesThatJustTouchHit) {
  const Placement mirrored{.scale = {-1, 1}};
  EXPECT_TRUE(overlap(circle({0, 0}, 5, mirrored), circle({6, 8}, 5, mirrored)));
  EXPECT_FALSE(overlap(circle({0, 0}, 5, mirrored), circle({6, 8.01F}, 5, mirrored)));
}

TEST(Overlap, AShapeAtNoPlaceMeetsNothing) {
  const Placement nowhere{.position = {NAN, 0}};
  for (const Shape& lost : {point({}, nowhere), circle({}, 5, nowhere), box({}, {5, 5}, nowhere),
                            triangle({}, {5, 0}, {0, 5}, nowhere), capsule({NAN, 0}, {}, 5)}) {
    EXPECT_FALSE(overlap(lost, box({-1e20F, -1e20F}, {1e20F, 1e20F})));
    EXPECT_FALSE(overlap(lost, lost));
  }
}

TEST(Outline, FollowsAnEllipse) {
  for (const Vec2 p : outline(circle({}, 10, {.scale = {2, 1}})))
    EXPECT_NEAR(length({p.x / 2, p.y}), 10, 1e-4);
}

}  // namespace
}  // namespace kagari::collision
