#include "kagari/render/shader.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "kagari/core/error.hpp"
#include "kagari/core/parallel.hpp"
#include "kagari/core/simd.hpp"
#include "render/random_shader.hpp"

namespace kagari::test {
namespace {

Shader shader_with(const std::string& body) {
  return Shader(
      "float4 color; texture tex0; sampler image = sampler_state { Texture = <tex0>; AddressU = WRAP; "
      "AddressV = BORDER; };"
      "float4 PS(float2 uv : TEXCOORD0, float2 pixel : VPOS) : COLOR0 {" +
      body + "} technique Only { pass { PixelShader = compile ps_3_0 PS(); } }");
}

// Copies of a Canvas share its pixels, so the picture is copied too.
Image rendered(Canvas canvas) {
  canvas.render(*make_cpu_renderer());
  return canvas.image().copy();
}

void expect_the_same_everywhere(const Canvas& canvas) {
  const int usual_threads = thread_count();
  const Image expected = rendered(canvas);
  for (const std::string& target : simd_targets()) {
    force_simd_target(target);
    for (const int threads : {1, 2, 7}) {
      set_thread_count(threads);
      EXPECT_TRUE(same_pixels(rendered(canvas), expected)) << target << " with " << threads << " threads";
    }
  }
  force_simd_target("");
  set_thread_count(usual_threads);
}

TEST(Shader, RandomShadersGiveTheSamePixelsOnEveryTargetAndThreadCount) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    RandomScene scene(seed, seed % 3 == 0);
    scene.shading = random_shading(seed);
    scene.most_particles = 20;
    Canvas canvas(RandomScene::width, RandomScene::height);
    scene.draw(canvas, 3);
    expect_the_same_everywhere(canvas);
  }
}

// Each of these shows the last bits of a result, or strays beyond what is finite.
TEST(Shader, SoDoShadersThatMagnifyEveryDifference) {
  for (const char* body : {
           "return frac(float4(sin(dot(pixel, uv)), exp(uv.x), log(uv.y), atan2(uv.y, uv.x - 0.5)) * "
           "437585.453);",
           "float4 v = floor(-uv.xyxy * (pixel.x % 2)); return min(1 / v, v / v) + max(v / v, frac(sin(1 / "
           "v)));",
           "return tex2D(image, tan(pixel) * exp(pixel.x - 40) + (pixel % 3) / (pixel % 3) - 1);",
           "return frac(float4(ddx(uv * uv), ddy(uv.yx * uv)) * 1e6);",
           "float n = 0; for (int i = 0; i < pixel.x; i++) { while (uv.y < 0.03 * (i % 7)) n++; n++; } "
           "return frac(n / 251);",
       }) {
    SCOPED_TRACE(body);
    const Paint paint{.blend = blends::none, .shading = std::make_shared<Shading>(shader_with(body))};
    Canvas canvas(150, 40);
    canvas.draw(RandomScene(1).image(140, 20), Affine::about({}, {3, 1}, 4), paint);
    expect_the_same_everywhere(canvas);
  }
}

TEST(Shader, AShadingIsIndependentOfItsCopies) {
  Shading shading(shader_with("return color;"));
  Canvas canvas(2, 1);
  canvas.draw(Image(1, 1), Vec2{0, 0},
              {.shading = std::make_shared<Shading>(shading.set("color", {1, 0, 0, 1}))});
  canvas.draw(Image(1, 1), Vec2{1, 0}, {.shading = std::make_shared<Shading>(shading.set("color", {0, 1}))});
  const Image picture = rendered(canvas);
  EXPECT_EQ(picture.pixel(0, 0), colors::red);
  EXPECT_EQ(picture.pixel(1, 0), colors::green);
}

TEST(Shader, ABlurSpreadsEachParticleAsItWouldASpriteOfItsFrame) {
  Image sheet(8, 4, colors::red);
  for (int i = 0; i < 16; ++i) sheet.set_pixel(4 + i % 4, i / 4, colors::green);
  const Paint paint{.shading = std::make_shared<Shading>(Blur{.radius = 3})};
  const std::array<float, 1> place{12};
  const std::array<std::uint16_t, 1> frame{1};
  Canvas particles(24, 24);
  particles.draw_particles({.image = sheet,
                            .sheet_columns = 2,
                            .anchor = {1, 2},
                            .pivot = {1, 2},
                            .x = place,
                            .y = place,
                            .frame = frame,
                            .common_angle = 90},
                           paint);
  Canvas sprites(24, 24);
  sprites.draw(sheet.view({4, 0, 4, 4}), Affine::about({1, 2}, {12, 12}, 90), paint);
  const Image picture = rendered(particles);
  EXPECT_TRUE(same_pixels(picture, rendered(sprites)));
  EXPECT_GT(picture.pixel(9, 12).green(), 40);
}

TEST(Shader, ParticlesKeepTheirColourAndFadeUnlessTheShaderTakesThemOver) {
  const std::array<float, 1> place{0};
  const std::array color{Color::from_argb(51, 255, 0, 0)};
  const auto drawn = [&](const Shading& shading) {
    Canvas canvas(1, 1);
    canvas.draw_particles({.image = Image(1, 1, colors::white), .x = place, .y = place, .color = color},
                          {.blend = blends::none, .shading = std::make_shared<Shading>(shading)});
    return rendered(canvas).pixel(0, 0);
  };
  EXPECT_EQ(drawn(Shading(shader_with("return float4(1 - tex2D(image, uv).rgb, 9);"))),
            colors::cyan.with_alpha(51));
  EXPECT_EQ(drawn(Shading(Flash{})), colors::white.with_alpha(51));
}

TEST(Shader, UnknownNamesAreRefused) {
  Shading shading(shader_with("return color;"));
  EXPECT_THROW(shading.set("colour", 1), InvalidArgument);
  EXPECT_THROW(shading.set_texture("color", Image(1, 1)), InvalidArgument);
  EXPECT_THROW(shading.set_technique("only"), InvalidArgument);
  EXPECT_NO_THROW(shading.set_technique("Only"));
}

TEST(Shader, ShapesThatAreNotFiniteOrHaveNoAreaDrawNothing) {
  const Paint paint{.shading = std::make_shared<Shading>(shader_with("return 1;"))};
  Canvas canvas(8, 8);
  for (const float bad : {std::nanf(""), std::numeric_limits<float>::infinity()}) {
    canvas.draw(Image(4, 4), Vec2{bad, 0}, paint);
    canvas.draw(Image(4, 4), Affine{{1, bad}, {0, 1}, {}}, paint);
  }
  canvas.draw(Image(4, 4), Affine{{1, 1}, {1, 1}, {}}, paint);
  EXPECT_TRUE(same_pixels(rendered(canvas), Image(8, 8, colors::black)));
}

TEST(Shader, TrianglesThatShareSidesCoverEachPixelOnce) {
  const Paint paint{.blend = blends::add,
                    .shading = std::make_shared<Shading>(shader_with("return float4(0.2, 0, 0, 1);"))};
  for (const float shift : {0.0F, 0.5F, 0.37F}) {
    Canvas canvas(40, 40);
    canvas.draw_morph(Image(1, 1), {{{-8 + shift, -8 + shift}, {48 + shift, -8}, {48, 48 + shift}, {-8, 48}}},
                      7, 7, paint);
    EXPECT_TRUE(same_pixels(rendered(canvas), Image(40, 40, Color::from_rgb(51, 0, 0)))) << shift;
  }
}

}  // namespace
}  // namespace kagari::test
