#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <thread>

#include "kagari/core/error.hpp"
#include "kagari/render/device.hpp"
#include "kagari/render/shader.hpp"
#include "render/random_shader.hpp"

namespace kagari::test {
namespace {

// The tolerance that docs/shaders.md states.
constexpr int small_difference = 4;
constexpr double most_pixels_beyond = 0.01;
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

  void expect_a_match(std::uint64_t seed, const std::shared_ptr<const Shading>& shading, int rounds) {
    SCOPED_TRACE(seed);
    Canvas ours(RandomScene::width, RandomScene::height);
    Canvas theirs(RandomScene::width, RandomScene::height);
    for (Canvas* canvas : {&ours, &theirs}) {
      RandomScene scene(seed);
      scene.shading = shading;
      scene.most_particles = 30;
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

TEST_F(OpenGl, RandomDrawListsMatchTheCpuRenderer) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) expect_a_match(seed, nullptr, 2);
}

TEST_F(OpenGl, RandomShadersMatchTheCpuRenderer) {
  for (std::uint64_t seed = 0; seed < 16; ++seed) expect_a_match(seed, random_shading(seed), 1);
}

TEST_F(OpenGl, ParticlesMatchWithAndWithoutAClearRim) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    ParticleBatch batch = RandomScene(seed).upright_batch(300);
    if (seed % 2 == 0) batch.image = with_clear_border(batch.image, batch.sheet_columns);
    if (seed % 4 < 2) batch.common_angle = 20;
    Canvas ours(RandomScene::width, RandomScene::height);
    Canvas theirs(RandomScene::width, RandomScene::height);
    for (Canvas* canvas : {&ours, &theirs}) canvas->draw_particles(batch);
    expect_a_match(ours, theirs);
  }
}

TEST_F(OpenGl, ParticlesTakeTheSameMipmaps) {
  Image sheet(64, 32);
  for (int x = 0; x < 64; ++x) sheet.set_pixel(x, x / 3, x < 32 ? colors::red : colors::cyan);
  const std::array<float, 4> x{5, 25, 45, 65};
  const std::array<float, 4> scales{0.9F, 0.55F, 0.3F, 0.14F};
  const std::array<std::uint16_t, 4> frames{0, 1, 0, 1};
  Canvas ours(100, 100);
  Canvas theirs(100, 100);
  for (Canvas* canvas : {&ours, &theirs}) {
    canvas->draw_particles(
        {.image = sheet, .sheet_columns = 2, .x = x, .y = x, .scale_x = scales, .frame = frames},
        {.smooth = true});
  }
  ours.render(*cpu_);
  theirs.render(*gl_);
  for (int i = 0; i < 100 * 100; ++i) {
    EXPECT_NEAR(ours.image().pixel(i % 100, i / 100).green(), theirs.image().pixel(i % 100, i / 100).green(),
                4);
  }
}

TEST_F(OpenGl, FiltersPostProcessesAndFeedbackMoveNoFrame) {
  const Image star(16, 16, colors::yellow);
  Canvas inset(64, 64);
  Canvas screen(128, 96);
  const auto frame = [&] {
    inset.draw(inset.image(), Vec2{1, 0});
    inset.draw(star, Vec2{});
    inset.render(*gl_);
    screen.view.zoom = 0.3F;
    screen.draw(inset.image(), Vec2{}, {.shading = std::make_shared<Shading>(Blur{})});
    inset.render(*gl_);
    screen.view = {};
    screen.draw(screen.keep_picture(*gl_), Vec2{64, 0});
    screen.post_process(std::make_shared<Shading>(Glow{}));
    screen.post_process(std::make_shared<Shading>(Ripple{}));
    screen.render(*gl_);
  };
  frame();
  const Traffic before = gl_->device().traffic();
  frame();
  EXPECT_EQ(gl_->device().traffic().uploaded_bytes, before.uploaded_bytes);
  EXPECT_EQ(gl_->device().traffic().read_back_bytes, before.read_back_bytes);

  EXPECT_GT(screen.image().pixel(2, 2).red(), 100);
  EXPECT_EQ(gl_->device().traffic().read_back_bytes - before.read_back_bytes, 128 * 96 * 4);
}

TEST_F(OpenGl, ADeviceThatDrawsTheTestPictureWronglyIsFoundOut) {
  struct Forgetful final : Device {
    std::unique_ptr<Device> real = make_cpu_device();
    std::size_t forgotten = 0;

    [[nodiscard]] std::string name() const override { return "Forgetful"; }
    [[nodiscard]] bool uses_opengl() const override { return false; }
    [[nodiscard]] Traffic traffic() const override { return {}; }
    void present(const Image& /*frame*/, Surface /*surface*/) override {}
    void draw(const RenderPass& pass) override {
      DrawList list = pass.list;
      if (forgotten < list.size()) list[forgotten].clip = {};
      real->draw({list, pass.first, pass.end, pass.target, pass.background, pass.filters});
    }
  } device;
  for (; device.forgotten < 6; ++device.forgotten)
    EXPECT_THROW(check_test_picture(device), Error) << device.forgotten;
  EXPECT_NO_THROW(check_test_picture(device));
  EXPECT_NO_THROW(check_test_picture(gl_->device()));
}

TEST_F(OpenGl, NumbersThatAreHugeOrNotFiniteRaiseNoError) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Canvas canvas(RandomScene::width, RandomScene::height);
    RandomScene(seed, true).draw(canvas, 2);
    EXPECT_NO_THROW(canvas.render(*gl_)) << seed;
  }
}

TEST_F(OpenGl, TheFilterFollowsWhetherAnImageShrinks) {
  Image image(2, 1, colors::black);
  image.set_pixel(1, 0, colors::white);
  for (Renderer* renderer : {cpu_.get(), gl_.get()}) {
    for (const Paint& paint : {Paint{}, Paint{.shading = std::make_shared<Shading>(Flash{.amount = 0})}}) {
      Canvas canvas(8, 2);
      canvas.filters = {.min = Filter::linear, .mag = Filter::point};
      canvas.draw(image, Affine{{4, 0}, {0, 1}, {0, 0}}, paint);
      canvas.draw(image, Affine{{0.5F, 0}, {0, 1}, {0, 1}}, paint);
      canvas.render(*renderer);
      EXPECT_EQ(canvas.image().pixel(3, 0), colors::black);
      EXPECT_NEAR(canvas.image().pixel(0, 1).red(), 128, 1);
    }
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
}  // namespace kagari::test
