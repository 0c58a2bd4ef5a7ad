#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "kagari/core/parallel.hpp"
#include "kagari/core/simd.hpp"
#include "kagari/image/image.hpp"

namespace kagari::test {

/// Over all the channels of two pictures of one size.
struct Difference {
  int largest = 0;
  double mean = 0;

  Difference(const Image& ours, const Image& theirs) {
    for (int y = 0; y < ours.height(); ++y) {
      for (int x = 0; x < ours.width(); ++x) {
        const Color a = ours.pixel(x, y);
        const Color b = theirs.pixel(x, y);
        for (const int gap :
             {a.alpha() - b.alpha(), a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue()}) {
          largest = std::max(largest, std::abs(gap));
          mean += std::abs(gap) / (4.0 * ours.width() * ours.height());
        }
      }
    }
  }
};

template <typename Draw>
void expect_the_same_everywhere(const Draw& draw) {
  const int usual_threads = thread_count();
  set_thread_count(1);
  const Image expected = draw();
  set_thread_count(5);
  for (const std::string& target : simd_targets()) {
    force_simd_target(target);
    EXPECT_TRUE(same_pixels(draw(), expected)) << target;
  }
  force_simd_target("");
  set_thread_count(usual_threads);
}

}  // namespace kagari::test
