#include <random>

#include "kagari/render/binding.hpp"
#include "kagari/render/canvas.hpp"
#include "kagari/render/device.hpp"
#include "render/closeness.hpp"

namespace kagari::test {
namespace {

/// The CPU device, counting its passes, and if asked, running each step's shader as any other.
struct Watched final : Device {
  std::unique_ptr<Device> real = make_cpu_device();
  bool by_shader = false;
  int passes = 0;

  [[nodiscard]] std::string name() const override { return "Watched"; }
  [[nodiscard]] bool uses_opengl() const override { return false; }
  [[nodiscard]] Traffic traffic() const override { return {}; }
  void present(const Image& /*frame*/, Surface /*surface*/) override {}
  void draw(const RenderPass& pass) override {
    ++passes;
    DrawList list = pass.list;
    for (std::size_t i = pass.first; by_shader && i < pass.end; ++i) {
      if (!list[i].paint.shading) continue;
      Shading shading = *list[i].paint.shading;
      Binding::edit(shading).step.reset();
      list[i].paint.shading = std::make_shared<Shading>(shading);
    }
    real->draw({list, pass.first, pass.end, pass.target, pass.background, pass.filters});
  }
};

Image picture(int width, int height, const Shading& shading, bool opaque, bool by_shader = false) {
  std::mt19937 random(width);
  Canvas canvas(width, height, opaque ? colors::black : colors::clear);
  for (int i = 0; i < 40; ++i) {
    const Vec2 corner{static_cast<float>(random() % width) - 4, static_cast<float>(random() % height) - 4};
    canvas.draw(Image(1 + i % 13, 9, Color{static_cast<std::uint32_t>(random()) | 0x80000000U}), corner);
  }
  canvas.post_process(std::make_shared<Shading>(shading));
  auto device = std::make_unique<Watched>();
  device->by_shader = by_shader;
  Renderer renderer(std::move(device));
  canvas.render(renderer);

  // The colour of a pixel that is all but clear means little.
  Canvas shown(width, height, Color::from_rgb(20, 40, 60));
  shown.draw(canvas.image(), Vec2{});
  shown.render(renderer);
  return shown.image();
}

std::vector<Shading> filters() {
  return {Shading(Glow{}),
          Shading(Glow{.radius = 0}),
          Shading(Glow{.radius = 3, .threshold = 0}),
          Shading(Glow{.radius = 7, .color = colors::cyan}),
          Shading(Glow{.radius = 256, .threshold = 1}),
          Shading(Blur{}),
          Shading(Blur{0.1F}),
          Shading(Blur{3}),
          Shading(Blur{40})};
}

// The tolerance that docs/shaders.md states.
TEST(FilterSteps, StayCloseToTheirShaders) {
  for (const auto& [width, height] : {std::pair{128, 64}, {101, 75}, {1, 1}, {3, 40}}) {
    for (const Shading& shading : filters()) {
      for (const bool opaque : {true, false}) {
        const Difference difference(picture(width, height, shading, opaque),
                                    picture(width, height, shading, opaque, true));
        EXPECT_LE(difference.largest, 4) << width << " " << opaque;
        if (width > 100) {
          EXPECT_LE(difference.mean, 0.5) << width << " " << opaque;
        }
      }
    }
  }
}

TEST(FilterSteps, GiveTheSamePixelsEverywhere) {
  for (const Shading& shading : filters()) {
    for (const bool opaque : {true, false})
      expect_the_same_everywhere([&] { return picture(203, 151, shading, opaque); });
  }
}

TEST(FilterSteps, AnOpaqueSceneIsNotCopiedBeforeOrAfterItsGlow) {
  const auto passes_with = [](Blend blend) {
    Renderer renderer(std::make_unique<Watched>());
    Canvas canvas(32, 32, colors::black);
    canvas.draw(Image(32, 32, colors::white.with_alpha(100)), Vec2{}, {.blend = blend});
    canvas.post_process(std::make_shared<Shading>(Glow{}));
    canvas.render(renderer);
    return dynamic_cast<Watched&>(renderer.device()).passes;
  };
  EXPECT_EQ(passes_with(blends::alpha), 6);  // The scene, two halvings, two blurs and the sum.
  EXPECT_EQ(passes_with(blends::none), 7);
}

TEST(FilterSteps, APictureEditedAfterItsRenderNoLongerCountsAsOpaque) {
  Canvas scene(16, 16, colors::white);
  scene.render();
  Image edited = scene.image();
  for (int x = 0; x < 16; ++x) edited.set_pixel(x, 8, colors::red.with_alpha(0));
  const auto blurred = [](const Image& image) {
    Canvas canvas(16, 16, colors::black);
    canvas.draw(image, Vec2{}, {.shading = std::make_shared<Shading>(Blur{})});
    canvas.render();
    return canvas.image();
  };
  const Image first = blurred(edited);
  EXPECT_TRUE(same_pixels(first, blurred(edited.copy())));
}

}  // namespace
}  // namespace kagari::test
