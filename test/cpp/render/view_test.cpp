// Turned and clipped views, smooth paint, and passes.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "kagari/render/device.hpp"
#include "kagari/render/shader.hpp"
#include "render/random_scene.hpp"

namespace kagari::test {
namespace {

Image rendered(Canvas& canvas) {
  canvas.render(*make_cpu_renderer());
  return canvas.image().copy();
}

template <typename Test>
int count_pixels(const Image& image, const Test& test) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y)
    count += std::count_if(image.row(y), image.row(y) + image.width(), test);
  return count;
}

TEST(View, AClipHidesWhatIsOutsideAndChangesNothingInside) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const auto any = [&](float low, float high) { return static_cast<int>(random.between(low, high)); };
    const Rect clip{any(-10, 40), any(-10, 40), any(1, 70), any(1, 70)};
    Canvas whole(RandomScene::width, RandomScene::height);
    Canvas clipped(RandomScene::width, RandomScene::height);
    clipped.view.clip = clip;
    for (Canvas* canvas : {&whole, &clipped}) RandomScene(seed).draw(*canvas, 2);
    Image expected = rendered(whole);
    for (int y = 0; y < expected.height(); ++y) {
      for (int x = 0; x < expected.width(); ++x) {
        if (intersection(clip, {x, y, 1, 1}).empty()) expected.set_pixel(x, y, clipped.background);
      }
    }
    EXPECT_TRUE(same_pixels(rendered(clipped), expected)) << seed;
  }
}

TEST(View, AQuarterTurnTurnsEveryKindOfDrawing) {
  Image image(4, 2, colors::red);
  image.set_pixel(0, 0, colors::white);
  const std::array<float, 1> place{20};
  const std::array<Vertex, 3> triangle{{{{0.2F, 25}}, {{9.2F, 25}}, {{0.2F, 31.3F}}}};
  const auto picture = [&](const View& view) {
    Canvas canvas(32, 32);
    canvas.view = view;
    canvas.draw(image, Vec2{3, 1});
    canvas.draw_tiles(std::array{image}, std::array{Tile{{10, 1}}});
    canvas.draw_particles({.image = image, .anchor = {1, 1}, .pivot = {2, 0}, .x = place, .y = place});
    canvas.draw_triangles({}, triangle);
    canvas.draw_box(2, 8, 7, 12, colors::green);
    canvas.draw_line(20, 2, 30, 6, colors::cyan);
    canvas.draw_circle(12, 18, 4, colors::blue);
    return rendered(canvas);
  };
  const Image upright = picture({});
  const Image turned = picture({.origin = {0, 32}, .angle = 90});
  for (int i = 0; i < 32 * 32; ++i) {
    const Color expected = upright.pixel(i % 32, i / 32);
    const Color drawn = turned.pixel(31 - i / 32, i % 32);
    EXPECT_LE(std::abs(expected.red() - drawn.red()) + std::abs(expected.green() - drawn.green()) +
                  std::abs(expected.blue() - drawn.blue()),
              4)
        << i % 32 << ", " << i / 32;
  }
}

TEST(View, TilesFromASheetHaveNoSeamsAtAnyZoomOrAngle) {
  Image sheet(45, 15, colors::red);
  const Color blue = colors::blue;
  for (int i = 0; i < 15 * 15; ++i) sheet.set_pixel(15 + i % 15, i / 15, blue);
  std::vector<Tile> tiles;
  for (int y = -20; y < 20; ++y) {
    for (int x = -20; x < 20; ++x) tiles.push_back({Point{15.0 * x, 15.0 * y}});
  }
  Random random(3);
  for (int i = 0; i < 60; ++i) {
    Canvas canvas(64, 48);
    const float zoom = 0.4F + 0.1F * static_cast<float>(i % 30);
    canvas.view = {{std::floor(random.between(-9, 9)) / zoom, 0}, zoom, i < 30 ? 0 : random.between(0, 360)};
    canvas.draw_tiles(std::array{sheet.view({15, 0, 15, 15})}, tiles);
    EXPECT_EQ(count_pixels(rendered(canvas), [&](Color color) { return color != blue; }), 0) << i;
  }
}

TEST(Smooth, ClearBlackLeavesNoDarkFringe) {
  Image image(16, 16);
  for (int i = 0; i < 16; ++i) image.set_pixel(i, i, colors::white);
  const std::array<float, 1> place{20.3F};
  const std::array<Vertex, 3> triangle{{{{40, 0}, {0, 0}}, {{63, 3}, {16, 0}}, {{60, 30}, {16, 16}}}};
  for (const float scale : {0.3F, 1.0F, 2.5F}) {
    const auto dark_pixels = [&](bool smooth) {
      Canvas canvas(64, 64, colors::white);
      const Paint paint{.smooth = smooth};
      canvas.draw(image, Affine::about({}, {0.4F, 0.4F}, 10, {scale, scale}), paint);
      canvas.draw_particles({.image = image, .x = place, .y = place, .common_scale = {scale, scale}}, paint);
      canvas.draw_triangles(image, triangle, paint);
      return count_pixels(rendered(canvas), [](Color color) { return color.red() < 253; });
    };
    EXPECT_GT(dark_pixels(false), 0);
    EXPECT_EQ(dark_pixels(true), 0) << scale;
  }
}

TEST(Smooth, AThinLineSurvivesAnyShrinking) {
  const std::array<float, 1> place{0};
  Canvas target(64, 64);
  for (int row = 20; row < 36; ++row) {
    target.draw_line(0, row, 63, row, colors::white);
    const Image image = rendered(target);
    for (const float scale : {0.12F, 0.2F, 0.33F, 0.5F, 0.6F}) {
      for (int kind = 0; kind < 3; ++kind) {
        Canvas canvas(2, 64);
        if (kind == 0) {
          canvas.draw_particles({.image = image, .x = place, .y = place, .common_scale = {scale, scale}},
                                {.smooth = true});
        } else {
          canvas.draw(kind == 1 ? image : target.image(), Affine::about({}, {}, 0, {scale, scale}),
                      {.smooth = true});
        }
        const Image picture = rendered(canvas);
        int light = 0;
        for (int y = 0; y < 64; ++y) light += picture.pixel(1, y).red();
        EXPECT_NEAR(light / (255 * scale), 1, 0.55)
            << "row " << row << ", scale " << scale << ", kind " << kind;
      }
    }
  }
}

TEST(Smooth, AnEdgeMovesBetweenPixels) {
  Canvas canvas(8, 4);
  canvas.draw(Image(4, 4, colors::white), Vec2{1.25F, 0}, {.smooth = true});
  const Image picture = rendered(canvas);
  EXPECT_NEAR(picture.pixel(1, 1).red(), 191, 2);
  EXPECT_NEAR(picture.pixel(5, 1).red(), 64, 2);
}

TEST(Smooth, AnImageThatChangesIsFilteredAgain) {
  const auto renderer = make_cpu_renderer();
  Image image(2, 2, colors::red);
  Canvas canvas(1, 1);
  canvas.view.zoom = 0.5F;
  for (const Color color : {colors::red, colors::blue}) {
    for (int i = 0; i < 4; ++i) image.set_pixel(i % 2, i / 2, color);
    canvas.draw(image, Vec2{});
    canvas.render(*renderer);
    EXPECT_EQ(canvas.image().pixel(0, 0), color);
  }
}

TEST(Passes, PostProcessesApplyInTurnToAllThatCameBefore) {
  Canvas canvas(3, 1, colors::blue);
  canvas.draw_box_fill(0, 0, 0, 0, colors::red, 9);
  canvas.post_process(std::make_shared<Shading>(Flash{colors::black, 0.2F}));
  canvas.post_process(std::make_shared<Shading>(Flash{colors::green, 0.5F}));
  canvas.draw_box_fill(2, 0, 2, 0, colors::white, -9);
  const Image picture = rendered(canvas);
  EXPECT_EQ(picture.pixel(0, 0), Color::from_rgb(102, 128, 0));
  EXPECT_EQ(picture.pixel(1, 0), Color::from_rgb(0, 128, 102));
  EXPECT_EQ(picture.pixel(2, 0), colors::white);
}

TEST(Passes, APostProcessKeepsToTheClipAndThoseInARowReadOnePicture) {
  Canvas canvas(4, 1, colors::white);
  const auto dim = std::make_shared<Shading>(Flash{colors::black, 0.2F});
  for (const Rect clip : {Rect{-5, 0, 6, 9}, Rect{2, 0, 1, 1}, Rect{2, 0, 1, 1}, Rect{9, 0, 1, 1}}) {
    canvas.view.clip = clip;
    canvas.post_process(dim, 0);
  }
  const Image picture = rendered(canvas);
  for (int x = 0; x < 4; ++x) EXPECT_EQ(picture.pixel(x, 0).red(), x % 2 == 0 ? 204 : 255) << x;
}

TEST(Passes, AFilterSeesItsImageAsAtTheDrawCall) {
  const Paint blurred{.shading = std::make_shared<Shading>(Blur{1})};
  Image image(9, 9, colors::red);
  Canvas reused(9, 9, colors::green);
  Canvas canvas(40, 9);
  canvas.draw(image, Vec2{0, 0}, blurred);
  canvas.draw(reused.image(), Vec2{20, 0}, blurred);
  image.set_pixel(4, 4, colors::white);
  reused.background = colors::white;
  rendered(reused);
  const Image picture = rendered(canvas);
  EXPECT_EQ(picture.pixel(4, 4), colors::red);
  EXPECT_EQ(picture.pixel(24, 4), colors::green);
}

TEST(Letterbox, KeepsTheShapeInTheMiddleOfTheWindow) {
  EXPECT_EQ(letterbox({640, 480}, 1920, 1080), (Rect{240, 0, 1440, 1080}));
  EXPECT_EQ(letterbox({200, 100}, 400, 600), (Rect{0, 200, 400, 200}));
  EXPECT_EQ(letterbox({333, 101}, 499, 151), (Rect{0, 0, 499, 151}));
}

}  // namespace
}  // namespace kagari::test
