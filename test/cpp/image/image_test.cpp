#include <gtest/gtest.h>

#include <array>
#include <climits>
#include <random>

#include "kagari/core/error.hpp"
#include "kagari/image/codec.hpp"
#include "kagari/image/edit.hpp"
#include "kagari/image/shapes.hpp"

namespace kagari {
namespace {

Image speckled(int width, int height) {
  std::mt19937 engine(1);
  Image image(width, height);
  for (int i = 0; i < width * height; ++i)
    image.set_pixel(i % width, i / width, Color{static_cast<std::uint32_t>(engine())});
  return image;
}

TEST(Image, AViewSharesPixelsAndACopyDoesNot) {
  const Image whole(4, 4);
  whole.view({1, 1, 3, 3}).view({1, 0, 1, 1}).set_pixel(0, 0, colors::red);
  whole.copy().set_pixel(2, 1, colors::blue);
  EXPECT_EQ(whole.pixel(2, 1), colors::red);
  EXPECT_THROW((void)whole.view({1, 1, 4, 1}), Error);
}

TEST(Image, RefusesImpossibleSizes) {
  EXPECT_THROW(Image(0, 1), Error);
  EXPECT_THROW(Image(max_image_length + 1, 1), Error);
  EXPECT_THROW(Image(max_image_side + 1, max_image_side), Error);
}

TEST(Shapes, ClippingMovesNoPixel) {
  std::mt19937 engine(2);
  const auto number = [&] { return static_cast<int>(engine() % 60); };
  for (int round = 0; round < 500; ++round) {
    const std::array<Pixel, 3> points{{{number(), number()}, {number(), number()}, {number(), number()}}};
    const float radius = static_cast<float>(number()) / 2;
    const auto paint = [&](Image image, int shift) {
      const auto at = [&](int i) { return Pixel{points.at(i).x - shift, points.at(i).y - shift}; };
      fill_circle(image, at(0), radius, colors::red);
      fill_triangle(image, at(0), at(1), at(2), colors::green);
      draw_circle(image, at(1), radius, colors::blue);
      draw_line(image, at(2), at(1), colors::white);
      return image;
    };
    const Rect middle{20, 20, 20, 20};
    const Image sheet(60, 60);
    ASSERT_TRUE(same_pixels(paint(Image(60, 60), 0).view(middle), paint(sheet.view(middle), 20))) << round;
    Image inside = sheet.view(middle);
    fill(inside, colors::clear);
    ASSERT_TRUE(same_pixels(sheet, Image(60, 60))) << round;
  }
}

TEST(Edit, CopyingWithinOneImageReadsTheOldPixels) {
  Image image = speckled(8, 8);
  const Image before = image.copy();
  copy_rect(image, 1, 1, image, image.bounds());
  EXPECT_TRUE(same_pixels(image.view({1, 1, 7, 7}), before.view({0, 0, 7, 7})));
}

TEST(Edit, AThirdOfATurnOfHueCyclesThePrimaries) {
  EXPECT_EQ(shift_hls(Image(1, 1, colors::red), 120, 0, 0).pixel(0, 0), colors::green);
  EXPECT_EQ(shift_hls(Image(1, 1, colors::red), -120, 0, 0).pixel(0, 0), colors::blue);
  EXPECT_EQ(shift_hls(Image(1, 1, colors::red), INT_MIN, INT_MAX, INT_MIN).pixel(0, 0), colors::white);
}

TEST(Codec, LosslessFormatsKeepAView) {
  const Image view = speckled(20, 20).view({3, 4, 9, 7});
  for (const ImageFormat format : {ImageFormat::png, ImageFormat::bmp, ImageFormat::dds})
    EXPECT_TRUE(same_pixels(decode_image(encode_image(view, format)), view));
}

}  // namespace
}  // namespace kagari
