#include "kagari/text/graphemes.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace kagari {
namespace {

TEST(Graphemes, StepOverWholeClustersInBothDirections) {
  const std::vector<std::string> clusters{"a",
                                          "b",
                                          "e\u0301",
                                          "か\u3099",
                                          "葛\U000E0100",
                                          "\r\n",
                                          "\U0001F1EF\U0001F1F5",
                                          "\U0001F1EB\U0001F1F7",
                                          "\U0001F469\u200D\U0001F680",
                                          "\xFF",
                                          "z"};
  std::string text;
  for (const std::string& cluster : clusters) text += cluster;

  std::size_t start = 0;
  for (const std::string& cluster : clusters) {
    EXPECT_EQ(next_grapheme(text, start), start + cluster.size()) << cluster;
    EXPECT_EQ(previous_grapheme(text, start + cluster.size()), start) << cluster;
    start += cluster.size();
  }
}

TEST(Graphemes, StopAtTheEnds) {
  EXPECT_EQ(next_grapheme("ab", 9), 2U);
  EXPECT_EQ(previous_grapheme("ab", 9), 1U);
  EXPECT_EQ(previous_grapheme("ab", 0), 0U);
  EXPECT_EQ(previous_grapheme("", 1), 0U);
}

}  // namespace
}  // namespace kagari
