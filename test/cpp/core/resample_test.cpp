#include "kagari/core/resample.hpp"

#include <gtest/gtest.h>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

TEST(Resample, RunsStraightBetweenKeysInAnyOrderAndIsLevelBeyondThem) {
  const std::vector<Keyframe> keys{{0.75, 2}, {0.25, 10}};
  EXPECT_EQ(resample(keys, 5), (std::vector<double>{10, 10, 6, 2, 2}));
  EXPECT_EQ(resample(keys, 1), std::vector<double>{10});
  EXPECT_TRUE(resample(keys, 0).empty());
}

TEST(Resample, RefusesNoKeysAndOneOutOfRange) {
  EXPECT_THROW((void)resample({}, 2), InvalidArgument);
  EXPECT_THROW((void)resample(std::vector<Keyframe>{{1.5, 0}}, 2), InvalidArgument);
}

}  // namespace
}  // namespace kagari
