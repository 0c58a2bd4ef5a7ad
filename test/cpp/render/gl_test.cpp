#include <thread>

#include "render/gl_fixture.hpp"

namespace kagari::test {
namespace {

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
  // The rest have no size, and only make the batch large enough to be instanced.
  const std::array<float, 99> x{5, 25, 45, 65};
  const std::array<float, 99> scales{0.9F, 0.55F, 0.3F, 0.14F};
  const std::array<std::uint16_t, 99> frames{0, 1, 0, 1};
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
  EXPECT_EQ(gl_->device().traffic().waits, before.waits);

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
