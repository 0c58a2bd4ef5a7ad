#include "kagari/platform/gif_writer.hpp"

#include <gif_lib.h>
#include <gtest/gtest.h>

#include <cstdio>
#include <random>

#include "kagari/core/error.hpp"
#include "platform/palette.hpp"

namespace kagari {
namespace {

/// What a viewer shows at the end of a GIF, and how it got there.
struct Playback {
  std::vector<std::uint32_t> rgb;
  std::vector<int> delays;
};

class Gif : public testing::Test {
 protected:
  void TearDown() override { std::remove(path.c_str()); }

  [[nodiscard]] Playback play() const {
    GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
    if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw Error("the GIF cannot be read");
    Playback seen{std::vector<std::uint32_t>(static_cast<std::size_t>(gif->SWidth) * gif->SHeight), {}};
    for (int index = 0; index < gif->ImageCount; ++index) {
      GraphicsControlBlock control{};
      DGifSavedExtensionToGCB(gif, index, &control);
      seen.delays.push_back(control.DelayTime);
      const GifImageDesc& area = gif->SavedImages[index].ImageDesc;
      for (int pixel = 0; pixel < area.Width * area.Height; ++pixel) {
        const int entry = gif->SavedImages[index].RasterBits[pixel];
        if (entry == control.TransparentColor) continue;
        const GifColorType color = area.ColorMap->Colors[entry];
        seen.rgb[(area.Top + pixel / area.Width) * gif->SWidth + area.Left + pixel % area.Width] =
            color.Red << 16 | color.Green << 8 | color.Blue;
      }
    }
    DGifCloseFile(gif, nullptr);
    return seen;
  }

  std::string path = testing::TempDir() + "kagari-" + std::to_string(std::random_device()()) + ".gif";
};

Image dot_at(int x) {
  Image frame(64, 1);
  frame.edit_row(0)[x].argb = 0xFFFF8000;
  return frame;
}

TEST_F(Gif, KeepsTimeAndEndsOnTheLastFrameWithNoTrail) {
  GifWriter writer(path);
  for (int x = 0; x < 60; ++x) writer.add(dot_at(x), 1.0 / 60);
  writer.finish();

  const Playback seen = play();
  std::vector<std::uint32_t> expected(64);
  expected[59] = 0xFF8000;
  EXPECT_EQ(seen.rgb, expected);
  int length = 0;
  for (const int delay : seen.delays) {
    EXPECT_GE(delay, 2);
    length += delay;
  }
  EXPECT_NEAR(length, 100, 1);
}

TEST_F(Gif, ComesCloseToAPictureOfThousandsOfColours) {
  Image frame(64, 64);
  const auto color_of = [](std::uint32_t pixel) { return pixel % 64 * 4 << 16 | pixel / 64 * 4; };
  for (int pixel = 0; pixel < 64 * 64; ++pixel) frame.edit_row(pixel / 64)[pixel % 64].argb = color_of(pixel);
  GifWriter writer(path);
  writer.add(frame, 1);
  writer.finish();

  const Playback seen = play();
  for (int pixel = 0; pixel < 64 * 64; ++pixel) {
    ASSERT_LE(platform::color_distance(seen.rgb[pixel], color_of(pixel)), 16 * 16) << pixel;
  }
}

TEST_F(Gif, RefusesToBeEmptyOrToGoOnAfterItsEnd) {
  GifWriter writer(path);
  EXPECT_THROW(writer.finish(), Error);
  EXPECT_THROW(writer.add(dot_at(0), 0), InvalidArgument);
  writer.add(dot_at(0), 1);
  writer.finish();
  EXPECT_THROW(writer.add(dot_at(0), 1), Error);
}

}  // namespace
}  // namespace kagari
