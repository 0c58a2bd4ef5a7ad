#include "kagari/platform/window.hpp"

#include <SDL2/SDL.h>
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

TEST(Window, RefusesWhatCannotBeShownOrPressed) {
  EXPECT_THROW(Window({.width = 0}), Error);
  EXPECT_THROW(Window({.scale = 1000}), Error);
  EXPECT_THROW(Window({.headless = true}).inject({.code = 256}), Error);
}

/// Pads are read through SDL, which can make pads of its own. A window that is never opened needs no display.
class Pads : public testing::Test {
 protected:
  void SetUp() override {
    if (window.plugged_pads() > 0) GTEST_SKIP() << "a real pad is plugged in";
  }

  static SDL_Joystick* device(int index) {
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  }

  void plug(SDL_JoystickType type) {
    ASSERT_GE(SDL_JoystickAttachVirtual(type, 6, 15, 1), 0) << SDL_GetError();
    window.poll();
  }

  Window window{{.headless = false}};
  const Input& input = window.input();
};

TEST_F(Pads, AKnownPadHasTheCommonLayout) {
  plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  SDL_JoystickSetVirtualButton(device(0), SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  SDL_JoystickSetVirtualButton(device(0), SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
  SDL_JoystickSetVirtualButton(device(0), SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
  SDL_JoystickSetVirtualAxis(device(0), SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis(device(0), SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  window.poll();
  EXPECT_TRUE(input.pushed(Key::z));
  EXPECT_TRUE(input.pushed(PadButton::start));
  EXPECT_TRUE(input.pushed(PadButton::right_trigger));
  EXPECT_EQ(input.axis(PadAxis::left_x), -1);
  EXPECT_EQ(input.x(), -1);
  EXPECT_EQ(input.y(), -1);
}

TEST_F(Pads, AnUnknownPadGoesByItsOwnNumbersAndHat) {
  plug(SDL_JOYSTICK_TYPE_ARCADE_STICK);
  SDL_JoystickSetVirtualButton(device(0), 3, SDL_PRESSED);
  SDL_JoystickSetVirtualHat(device(0), 0, SDL_HAT_RIGHTDOWN);
  window.poll();
  EXPECT_TRUE(input.down(PadButton::y));
  EXPECT_EQ(input.x(), 1);
  EXPECT_EQ(input.y(), 1);
}

TEST_F(Pads, EachKeepsItsNumberAsOthersComeAndGo) {
  plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  for (const int index : {0, 1}) SDL_JoystickSetVirtualButton(device(index), index, SDL_PRESSED);
  window.poll();
  SDL_JoystickDetachVirtual(0);
  window.poll();
  EXPECT_TRUE(input.released(PadButton::a, 0));
  EXPECT_TRUE(input.down(PadButton::b, 1));
  EXPECT_FALSE(input.plugged(0));

  plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  EXPECT_EQ(window.plugged_pads(), 2);
  EXPECT_TRUE(input.down(PadButton::b, 1));
}

TEST_F(Pads, ARecordingBringsThePadWithIt) {
  window.record_input();
  plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  SDL_JoystickSetVirtualAxis(device(0), SDL_CONTROLLER_AXIS_RIGHTY, 12345);
  window.poll();

  Window replay({.headless = true});
  replay.replay(InputFile::parse(window.recorded_input().to_text()));
  EXPECT_EQ(replay.plugged_pads(), 1);
  replay.poll();
  replay.poll();
  EXPECT_EQ(input.axis(PadAxis::right_y), 0.377);
  EXPECT_EQ(replay.input().axis(PadAxis::right_y), 0.377);
}

}  // namespace
}  // namespace kagari
