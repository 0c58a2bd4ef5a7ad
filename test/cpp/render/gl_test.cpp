#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <thread>

#include "kagari/core/error.hpp"
#include "render/random_drawing.hpp"

namespace kagari {
namespace {

// The tolerance that docs/shaders.md states.
constexpr int small_difference = 4;
constexpr double most_pixels_beyond = 0.02;
constexpr double largest_mean_difference = 1;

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

  template <typename Draw>
  void expect_a_match(const Draw& draw) {
    Canvas ours = draw();
    Canvas theirs = draw();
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

TEST_F(OpenGl, RandomDrawListsMatchTheCpuRenderer) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    expect_a_match([&] { return RandomDrawing(seed).canvas(96, 64, 12); });
  }
}

TEST_F(OpenGl, RandomShadersMatchTheCpuRenderer) {
  for (unsigned seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    const auto shading = RandomDrawing(seed).shading();
    expect_a_match([&] { return RandomDrawing(seed).canvas(96, 64, 6, shading); });
  }
}

TEST_F(OpenGl, EveryParticleOfALargeBatchIsDrawnOnce) {
  std::vector<float> x;
  std::vector<float> y;
  for (int i = 0; i < 101 * 101; ++i) {
    x.push_back(static_cast<float>(i % 101));
    y.push_back(std::floor(static_cast<float>(i) / 101));
  }
  x.insert(x.end(), {std::nanf(""), 1e30F});
  y.insert(y.end(), {0, 0});
  Canvas canvas(101, 101);
  canvas.draw_particles({.image = Image(1, 1, Color::from_rgb(100, 0, 0)), .x = x, .y = y},
                        {.blend = blends::add});
  canvas.render(*gl_);
  EXPECT_TRUE(same_pixels(canvas.image(), Image(101, 101, Color::from_rgb(100, 0, 0))));
}

TEST_F(OpenGl, PicturesPassBetweenRenderersEditsAndThreads) {
  Canvas first(2, 1, colors::red);
  first.render(*gl_);
  Image edited = first.image();
  edited.set_pixel(1, 0, colors::blue);

  Canvas second(2, 1);
  second.draw(edited, Vec2{});
  std::thread([&] { second.render(*gl_); }).join();
  gl_.reset();
  Canvas third(2, 1);
  third.draw(second.image(), Vec2{});
  third.render(*cpu_);
  EXPECT_EQ(third.image().pixel(0, 0), colors::red);
  EXPECT_EQ(third.image().pixel(1, 0), colors::blue);
}

TEST_F(OpenGl, CanBeMadeTheDefault) {
  const Renderer* chosen = gl_.get();
  set_default_renderer(std::move(gl_));
  EXPECT_EQ(&default_renderer(), chosen);
  set_default_renderer(nullptr);
  EXPECT_THROW(static_cast<void>(make_renderer("vulkan")), Error);
}

}  // namespace
}  // namespace kagari
