#include "render/gl_fixture.hpp"

namespace kagari::test {
namespace {

TEST_F(OpenGl, SpritesZoomedTilesAndSmallEmittersOfManyImagesShareOneCall) {
  std::vector<Image> images;
  std::vector<Tile> tiles;
  for (std::uint32_t i = 0; i < 12; ++i) {
    images.emplace_back(8, 8, Color{0xFF204080U + i * 0x120F09U});
    tiles.push_back({{8.0F * static_cast<float>(i), 3}, i});
  }
  const std::array<float, 2> places{20, 30};
  Canvas ours(140, 60);
  Canvas theirs(140, 60);
  for (Canvas* canvas : {&ours, &theirs}) {
    canvas->view.zoom = 1.3F;
    canvas->draw_tiles(images, tiles);
    canvas->draw_particles({.image = images[0], .x = places, .y = places});
    canvas->draw(images[5], Vec2{50, 20});
  }
  const Traffic before = gl_->device().traffic();
  expect_a_match(ours, theirs);
  EXPECT_EQ(gl_->device().traffic().draw_calls - before.draw_calls, 1);
}

TEST_F(OpenGl, EmittersOfOneLookShareOneCall) {
  const Image image = with_clear_border(Image(3, 2, colors::white));
  std::vector<float> x;
  std::vector<float> y;
  for (int i = 0; i < 20'000; ++i) {
    x.push_back(static_cast<float>(i % 160 * 4));
    y.push_back(std::floor(static_cast<float>(i) / 160) * 4);
  }
  Canvas ours(640, 500);
  Canvas theirs(640, 500);
  for (Canvas* canvas : {&ours, &theirs}) {
    for (std::size_t first = 0; first + 999 <= x.size(); first += 999) {
      canvas->draw_particles({.image = image,
                              .x = std::span(x).subspan(first, 999),
                              .y = std::span(y).subspan(first, 999),
                              .common_angle = 1 - static_cast<float>(first)});
    }
  }
  const Traffic before = gl_->device().traffic();
  expect_a_match(ours, theirs);
  EXPECT_EQ(gl_->device().traffic().draw_calls - before.draw_calls, 1);
}

TEST_F(OpenGl, ABatchLongerThanAChunkOfTheStreamIsDrawnWhole) {
  constexpr int side = 263;
  std::vector<float> x;
  std::vector<float> y;
  for (int i = 0; i < side * side; ++i) {
    x.push_back(static_cast<float>(i % side));
    y.push_back(std::floor(static_cast<float>(i) / side));
  }
  const Color dim = Color::from_rgb(100, 0, 0);
  Canvas canvas(side, side);
  canvas.draw_particles(
      {.image = Image(1, 1, dim), .pivot = {0.5F, 0.5F}, .x = x, .y = y, .common_angle = -90},
      {.blend = blends::add});
  canvas.render(*gl_);
  EXPECT_TRUE(same_pixels(canvas.image(), Image(side, side, dim)));
}

TEST_F(OpenGl, ImagesThatChangeOrOutgrowTheAtlasAreDrawnRightly) {
  Canvas canvas(1, 1);
  const auto shown = [&](const Image& image) {
    canvas.draw(image, Vec2{});
    canvas.render(*gl_);
    return canvas.image().pixel(0, 0);
  };
  Image kept(2, 2, colors::red);
  for (int i = 0; i < 1100; ++i) {
    if (i < 80) {
      ASSERT_EQ(shown(Image(250, 250, Color::from_rgb(i, 0, 9))), Color::from_rgb(i, 0, 9));
    }
    if (i % 400 == 399) kept.set_pixel(0, 0, Color::from_rgb(i, 9, 9));
    ASSERT_EQ(shown(kept), kept.pixel(0, 0));
  }
}

}  // namespace
}  // namespace kagari::test
