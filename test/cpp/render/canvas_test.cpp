#include "kagari/render/canvas.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "kagari/core/error.hpp"
#include "render/random_scene.hpp"

namespace kagari::test {
namespace {

Image rendered(Canvas& canvas) {
  canvas.render(*make_cpu_renderer());
  return canvas.image();
}

int count_of(const Image& image, Color color) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    count += static_cast<int>(std::count(image.row(y), image.row(y) + image.width(), color));
  }
  return count;
}

double factor_of(BlendFactor factor, double source, double source_alpha, double old, double old_alpha) {
  const std::array plain{0.0, source, source_alpha, old_alpha, old};
  const auto code = static_cast<std::size_t>(factor);
  const double value = plain.at(code / 2) / 255;
  return code % 2 == 0 ? value : 1 - value;
}

TEST(Canvas, EveryPairOfBlendFactorsFollowsItsFormula) {
  RandomScene scene(1);
  for (int i = 0; i < 2000; ++i) {
    const Blend blend{static_cast<BlendFactor>(i % 10), static_cast<BlendFactor>(i / 10 % 10)};
    const Color source = scene.color();
    const Color old = scene.color();
    Canvas canvas(1, 1, old);
    canvas.draw(Image(1, 1, source), Vec2{}, {.blend = blend});
    const Color result = rendered(canvas).pixel(0, 0);

    for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
      const double from = (source.*channel)();
      const double onto = (old.*channel)();
      const double sum = from * factor_of(blend.source, from, source.alpha(), onto, old.alpha()) +
                         onto * factor_of(blend.destination, from, source.alpha(), onto, old.alpha());
      ASSERT_NEAR((result.*channel)(), std::min(sum, 255.0), 1.05) << "case " << i;
    }
    const double kept = blend == blends::none ? 0 : old.alpha() * (1 - source.alpha() / 255.0);
    ASSERT_NEAR(result.alpha(), source.alpha() + kept, 0.55) << "case " << i;
  }
}

TEST(Canvas, TrianglesThatShareEdgesCoverEachPixelOnce) {
  RandomScene scene(2);
  const Color material = Color::from_rgb(10, 10, 10);
  for (int i = 0; i < 200; ++i) {
    // Half of the meshes have their corners on pixel centres, where ties are decided.
    const auto near = [&](float x, float y) {
      const Vec2 corner{x + scene.number(-9, 9), y + scene.number(-9, 9)};
      return i % 2 == 0 ? corner : Vec2{std::floor(corner.x) + 0.5F, std::floor(corner.y) + 0.5F};
    };
    Canvas canvas(40, 40);
    canvas.draw_morph(Image(2, 2, material), {near(-10, -10), near(50, -10), near(50, 50), near(-10, 50)},
                      1 + i % 7, 1 + i % 5, {.blend = blends::add});
    ASSERT_EQ(count_of(rendered(canvas), material), 40 * 40) << "mesh " << i;
  }
}

TEST(Canvas, AQuarterTurnMovesEachPixelExactly) {
  const Image image = RandomScene(3).image(21, 13);
  Canvas canvas(13, 21);
  canvas.draw(image, Affine::about({}, {13, 0}, 90), {.blend = blends::none});
  const Image result = rendered(canvas);
  for (int i = 0; i < 21 * 13; ++i) ASSERT_EQ(result.pixel(12 - i / 21, i % 21), image.pixel(i % 21, i / 21));
}

TEST(Canvas, SamplesTheFarEndOfTheLongestImage) {
  Image stage(max_image_length, 2, colors::red);
  for (int y = 0; y < 2; ++y) stage.set_pixel(max_image_length - 1, y, colors::blue);
  Canvas canvas(4, 1);
  canvas.filters.mag = Filter::point;
  canvas.draw(stage, Affine::about({max_image_length, 0}, {4, 0}, 0, {2, 2}));
  EXPECT_EQ(count_of(rendered(canvas), colors::blue), 2);
  EXPECT_THROW(Canvas(max_image_length + 1, 1), Error);
  EXPECT_THROW(Canvas(max_image_side + 1, max_image_side), Error);
}

TEST(Canvas, ZOrdersWithinALayerAndTiesKeepTheOrderOfCalls) {
  Canvas canvas(3, 1);
  canvas.draw_line(0, 0, 2, 0, colors::red, 5);
  canvas.draw_line(1, 0, 2, 0, colors::green, 5);
  canvas.draw_line(0, 0, 2, 0, colors::white, -5);
  canvas.start_layer();
  canvas.draw_line(2, 0, 2, 0, colors::blue, -9);
  const Image result = rendered(canvas);
  EXPECT_EQ(result.pixel(0, 0), colors::red);
  EXPECT_EQ(result.pixel(1, 0), colors::green);
  EXPECT_EQ(result.pixel(2, 0), colors::blue);
}

TEST(Canvas, ALineIncludesBothEndsInAnyDirection) {
  RandomScene scene(4);
  for (int i = 0; i < 200; ++i) {
    const auto [x1, y1, x2, y2] =
        std::array{scene.below(30), scene.below(30), scene.below(30), scene.below(30)};
    Canvas canvas(30, 30);
    canvas.draw_line(x1, y1, x2, y2, colors::red);
    const Image result = rendered(canvas);
    ASSERT_EQ(result.pixel(x1, y1), colors::red);
    ASSERT_EQ(result.pixel(x2, y2), colors::red);
    ASSERT_EQ(count_of(result, colors::red), std::max(std::abs(x2 - x1), std::abs(y2 - y1)) + 1);
  }
}

TEST(Canvas, TilesLookAsIfEachWereDrawnAlone) {
  RandomScene scene(6);
  const std::array images{scene.image(16, 16), scene.image(9, 30)};
  std::vector<Tile> tiles(300);
  for (Tile& tile : tiles) tile = {scene.point(), scene.coin() ? 0U : 1U};
  for (const View view : {View{{3, -7}}, View{{0.5F, 0}, 1.5F}}) {
    Canvas together(RandomScene::width, RandomScene::height);
    Canvas alone(RandomScene::width, RandomScene::height);
    together.view = alone.view = view;
    together.draw_tiles(images, tiles);
    for (const Tile& tile : tiles) alone.draw(images.at(tile.image), tile.top_left);
    EXPECT_TRUE(same_pixels(rendered(together), rendered(alone)));
  }
  EXPECT_THROW(Canvas(1, 1).draw_tiles(images, std::array{Tile{{}, 2}}), InvalidArgument);
}

TEST(Canvas, RefusesABatchWhoseColumnsDifferInLength) {
  ParticleBatch batch = RandomScene(5).upright_batch(10);
  batch.y = batch.y.first(9);
  EXPECT_THROW(Canvas(1, 1).draw_particles(batch), InvalidArgument);
}

}  // namespace
}  // namespace kagari::test
