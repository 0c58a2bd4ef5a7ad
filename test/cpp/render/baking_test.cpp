#include "render/cpu/baking.hpp"

#include <cmath>
#include <random>

#include "kagari/render/canvas.hpp"
#include "render/closeness.hpp"

namespace kagari::test {
namespace {

std::shared_ptr<const Shading> shading_of(const std::string& body, const std::string& states = "") {
  return std::make_shared<Shading>(Shader(
      "sampler image; float4 f(float2 uv : TEXCOORD0, float4 tint : COLOR0, float2 at : VPOS) : COLOR0 {"
      "float4 c = tex2D(image, uv); " +
      body + " } technique T { pass { PixelShader = compile ps_3_0 f(); " + states + " } }"));
}

std::shared_ptr<const Shading> flash(float amount) {
  return std::make_shared<Shading>(Flash{colors::cyan, amount});
}

/// Each bit of `features` adds one.
struct Swarm {
  static constexpr int all_features = 32;
  static constexpr int count = 1500;
  static constexpr int side = 400;

  std::vector<float> x, y, angles, scales;
  std::vector<Color> colors;
  std::vector<std::uint8_t> alphas;
  std::vector<std::uint16_t> frames;
  ParticleBatch batch;

  explicit Swarm(int features, int hues = 8) {
    std::mt19937 random(features);
    for (int i = 0; i < count; ++i) {
      const auto between = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 1000) / 1000;
      };
      x.push_back(between(0, side));
      y.push_back(between(0, side));
      angles.push_back(between(0, 360));
      scales.push_back(between(0.4F, 1.4F));
      colors.push_back(Color::from_rgb(250, i % hues * 255 / hues, 90));
      alphas.push_back(static_cast<std::uint8_t>(random()));
      frames.push_back(static_cast<std::uint16_t>(i % 3));
    }
    Image sheet(24, 12);
    for (int i = 0; i < 24 * 12; ++i) {
      const int row = i / 24;
      const int alpha = std::max(
          0, static_cast<int>((i % 24 < 12 ? 255 : 150) * (1 - std::hypot(i % 12 - 5.5, row - 5.5) / 6)));
      sheet.set_pixel(i % 24, row,
                      (features & 1) != 0 ? Color::from_argb(alpha, i % 12 * 20, 200, row * 20)
                                          : colors::white.with_alpha(alpha));
    }
    batch = {.image = with_clear_border(sheet, 2),
             .sheet_columns = 2,
             .anchor = {7, 7},
             .pivot = {6, 7},
             .snap = (features & 2) != 0,
             .x = x,
             .y = y,
             .alpha = alphas,
             .frame = frames};
    if ((features & 4) != 0) batch.color = colors;
    if ((features & 8) != 0) {
      batch.angle = angles;
      batch.scale_x = scales;
    }
    if ((features & 16) != 0) batch.zoom = 0.9F;
  }

  /// One at a time, particles are too few to bake.
  [[nodiscard]] Image picture(const Paint& paint, Renderer& renderer, bool singly = false) const {
    Canvas canvas(side, side, Color::from_rgb(10, 20, 30));
    if (!singly) canvas.draw_particles(batch, paint);
    for (int i = 0; singly && i < count; ++i) {
      ParticleBatch one = batch;
      const auto cut = [&](auto&... columns) {
        ((columns = columns.empty() ? columns : columns.subspan(i, 1)), ...);
      };
      cut(one.x, one.y, one.color, one.alpha, one.angle, one.scale_x, one.frame);
      canvas.draw_particles(one, paint);
    }
    canvas.render(renderer);
    return canvas.image();
  }

  [[nodiscard]] bool is_baked(const Paint& paint) const {
    return cpu::Baker().bake(batch, paint, {}) != nullptr;
  }
};

class Baking : public testing::Test {
 protected:
  Difference from_exact(const Swarm& swarm, const Paint& paint) {
    EXPECT_TRUE(swarm.is_baked(paint));
    return {swarm.picture(paint, *renderer_), swarm.picture(paint, *renderer_, true)};
  }

  std::unique_ptr<Renderer> renderer_ = make_cpu_renderer();
};

// The tolerances are those that docs/shaders.md states.
TEST_F(Baking, ShadersThatMixColoursStayCloseToExactShading) {
  const std::array shadings{flash(0.5F), shading_of("return float4(dot(c.rgb, 0.33).xxx, c.a);"),
                            shading_of("return float4(1 - c.rgb * tint.rgb, c.a);"),
                            shading_of("return c.bgra * tint;")};
  for (int features = 0; features < Swarm::all_features; ++features) {
    const Paint paint{.tint = features % 3 == 0 ? Color{0xE0FFC0FF} : colors::white,
                      .blend = features % 5 == 0 ? blends::add : blends::alpha,
                      .shading = shadings.at((features + features / 4) % shadings.size()),
                      .smooth = true};
    const Difference difference = from_exact(Swarm(features), paint);
    EXPECT_LE(difference.largest, 8) << features;
    EXPECT_LE(difference.mean, 0.5) << features;
  }
}

TEST_F(Baking, ManyColoursShareCopies) {
  for (const int features : {4, 5, 12, 13}) {
    const Paint paint{.shading = shading_of("return float4(1 - c.rgb * tint.rgb * 0.7, c.a * tint.a);"),
                      .smooth = true};
    const Difference difference = from_exact(Swarm(features, 250), paint);
    EXPECT_LE(difference.largest, 8) << features;
    EXPECT_LE(difference.mean, 0.5) << features;
  }
}

TEST_F(Baking, ARampNeedsNoCopiesHoweverManyTheColours) {
  const auto grey = shading_of("c *= tint; return float4(dot(c.rgb, 0.3).xxx + 0.05, c.a * 0.9);");
  for (const int features : {5, 7, 13, 29}) {
    Swarm swarm(features);
    std::mt19937 random(features);
    for (Color& color : swarm.colors) color = {static_cast<std::uint32_t>(random())};
    const auto expect_close = [&](const std::shared_ptr<const Shading>& shading) {
      const Paint paint{.tint = {0xE0FFC0FF}, .shading = shading, .smooth = true};
      const Difference difference = from_exact(swarm, paint);
      EXPECT_LE(difference.largest, 8) << features;
      EXPECT_LE(difference.mean, 0.5) << features;
    };
    expect_close(flash(0.4F));
    EXPECT_FALSE(swarm.is_baked({.shading = grey}));

    Image& image = swarm.batch.image;
    for (int i = 0; i < image.width() * image.height(); ++i) {
      const int x = i % image.width();
      const Color old = image.pixel(x, i / image.width());
      image.set_pixel(x, i / image.width(), Color::from_argb(old.alpha(), old.red(), old.red(), old.red()));
    }
    expect_close(grey);
    for (const char* body :
         {"return float4(1 - c.rgb * tint.rgb, c.a);", "return float4(c.rgb + tint.rgb, c.a);",
          "return float4(c.rgb * tint.rgb + 0.5, c.a);", "return float4(c.rgb * c.a * tint.gbr, c.a);"})
      EXPECT_FALSE(swarm.is_baked({.shading = shading_of(body)})) << body;
  }
}

TEST_F(Baking, ShadersThatBendOrCutTheImageStayCloseOnTheWhole) {
  for (const char* body :
       {"uv.x += sin(uv.y * 9) * 0.02; return tex2D(image, uv) * tint;", "return c * c * tint;",
        "return c * tint * 3;", "clip(c.a - 0.3); return c;", "return float4(uv, tint.b, c.a * tint.a);"}) {
    for (const int features : {1, 7, 12, 31}) {
      if (std::string_view(body).ends_with("* 3;") && features != 7) continue;  // Each alpha needs a copy.
      Swarm swarm(features, 2);
      for (std::uint8_t& alpha : swarm.alphas) alpha |= 0x3F;
      EXPECT_LE(from_exact(swarm, {.shading = shading_of(body)}).mean, 1) << body << features;
    }
  }
}

TEST_F(Baking, UprightParticlesGetACopyForEachStepOfAPixel) {
  for (const int features : {0, 3, 5}) {
    Swarm swarm(features, 2);
    swarm.batch.offset = {-2.3F, 0.6F};
    swarm.x[0] = std::nanf("");
    const Paint paint{
        .shading = shading_of("return float4(uv.x * uv.x, tint.r, tint.g, tint.a * (0.2 + c.a / 2));")};
    EXPECT_LE(from_exact(swarm, paint).largest, 4) << features;
  }
}

TEST_F(Baking, AShaderThatNeedsEachPixelIsLeftExact) {
  const Swarm swarm(13);
  for (const auto& shading :
       {shading_of("return c * frac(at.x / 9);"), shading_of("return c + ddx(c);"),
        shading_of("return c;", "BlendOp = MAX;"), shading_of("return c;", "SrcBlend = ONE;"),
        shading_of("return c;", "ColorWriteEnable = 3;")}) {
    EXPECT_FALSE(swarm.is_baked({.shading = shading}));
  }
}

TEST_F(Baking, ThePixelsAreTheSameEverywhereAndWhateverCameBefore) {
  for (const int features : {4, 5, 12, 29}) {
    Swarm swarm(features);
    const Paint paint{.shading = flash(0.5F), .smooth = true};
    expect_the_same_everywhere([&] { return swarm.picture(paint, *renderer_); });
    const Paint other{.shading = flash(0.7F), .smooth = true};
    EXPECT_TRUE(same_pixels(swarm.picture(other, *renderer_), swarm.picture(other, *make_cpu_renderer())));
    swarm.batch.image.set_pixel(6, 6, colors::red);
    EXPECT_TRUE(same_pixels(swarm.picture(other, *renderer_), swarm.picture(other, *make_cpu_renderer())));
  }
}

}  // namespace
}  // namespace kagari::test
