#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "kagari/core/error.hpp"
#include "kagari/render/device.hpp"
#include "kagari/render/shader.hpp"
#include "render/random_shader.hpp"

namespace kagari::test {

// The tolerance that docs/shaders.md states.
inline constexpr int small_difference = 4;
inline constexpr double most_pixels_beyond = 0.01;
inline constexpr double largest_mean_difference = 1;

class OpenGl : public testing::Test {
 protected:
  void SetUp() override {
    try {
      gl_ = make_gl_renderer();
    } catch (const Error& error) {
      if (std::string_view(error.what()).ends_with("KAGARI_OPENGL off")) GTEST_SKIP() << error.what();
      throw;
    }
  }

  void expect_a_match(std::uint64_t seed, const std::shared_ptr<const Shading>& shading, int rounds) {
    SCOPED_TRACE(seed);
    Canvas ours(RandomScene::width, RandomScene::height);
    Canvas theirs(RandomScene::width, RandomScene::height);
    for (Canvas* canvas : {&ours, &theirs}) {
      RandomScene scene(seed);
      scene.shading = shading;
      scene.most_particles = seed % 4 == 3 ? 120 : 30;  // Only the many are instanced.
      if (seed % 5 == 0) canvas->view = {{2.25F, -3}, 1.2F};
      if (seed % 7 == 1) canvas->view = {{-20, -30}, 0.4F, 25, Rect{7, 5, 40, 30}};
      scene.draw(*canvas, rounds);
      canvas->filters.min = canvas->filters.mag;
    }
    expect_a_match(ours, theirs);
  }

  void expect_a_match(Canvas& ours, Canvas& theirs) {
    ours.render(*cpu_);
    theirs.render(*gl_);
    int beyond = 0;
    double total = 0;
    for (int y = 0; y < ours.height(); ++y) {
      for (int x = 0; x < ours.width(); ++x) {
        const Color a = ours.image().pixel(x, y);
        const Color b = theirs.image().pixel(x, y);
        const std::array gaps{std::abs(a.alpha() - b.alpha()), std::abs(a.red() - b.red()),
                              std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())};
        beyond += std::ranges::max(gaps) > small_difference ? 1 : 0;
        total += gaps[0] + gaps[1] + gaps[2] + gaps[3];
      }
    }
    const double pixels = ours.width() * ours.height();
    EXPECT_LE(beyond / pixels, most_pixels_beyond);
    EXPECT_LE(total / 4 / pixels, largest_mean_difference);
  }

  std::unique_ptr<Renderer> cpu_ = make_cpu_renderer();
  std::unique_ptr<Renderer> gl_;
};

}  // namespace kagari::test
