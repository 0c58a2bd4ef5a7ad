#include "kagari/platform/window.hpp"

#include <gtest/gtest.h>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

TEST(Window, RunsFramesUntilTheUserClosesIt) {
  Window window({.width = 16, .height = 8, .scale = 2, .headless = true});
  window.replay(InputFile::parse("2 mouse 10 6\n3 close"));
  window.run([&] {
    const Vec2 pointer = window.pointer();
    window.canvas().draw_box_fill(0, 0, static_cast<int>(pointer.x), 7, colors::white);
  });
  EXPECT_FALSE(window.is_open());
  EXPECT_EQ(window.frames_presented(), 3);
  EXPECT_EQ(window.running_time(), 50);
  const Image shot = window.screenshot();
  EXPECT_EQ(shot.row(0)[5].argb, colors::white.argb);
  EXPECT_EQ(shot.row(0)[6].argb, colors::black.argb);
}

TEST(Window, AHostCanDriveItOneFrameAtATime) {
  Window window({.width = 1, .height = 1, .headless = true});
  window.replay(InputFile::parse("2 close"));
  const auto frame = [&] { window.canvas().draw_box_fill(0, 0, 0, 0, colors::red); };
  EXPECT_TRUE(window.tick(frame));
  EXPECT_EQ(window.screenshot().pixel(0, 0), colors::red);
  EXPECT_TRUE(window.tick(frame));
  EXPECT_FALSE(window.tick(frame));
  EXPECT_EQ(window.frames_presented(), 2);
}

TEST(Window, RefusesWhatCannotBeShownOrPressed) {
  EXPECT_THROW(Window({.width = 0}), Error);
  EXPECT_THROW(Window({.scale = 1000}), Error);
  EXPECT_THROW(Window({.headless = true}).inject({.code = 256}), Error);
}

}  // namespace
}  // namespace kagari
