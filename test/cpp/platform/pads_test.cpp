#include <SDL.h>
#include <gtest/gtest.h>

#include "kagari/core/error.hpp"
#include "kagari/platform/window.hpp"

namespace kagari {
namespace {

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

  /// A pad that SDL's table describes by `mapping`, or does not know if that is empty.
  void plug(int axes, int hats, const std::string& mapping) {
    ASSERT_EQ(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_PAD, axes, 12, hats), 0) << SDL_GetError();
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(0), guid.data(), guid.size());
    std::fill_n(&guid[4], 4, '0');  // The table leaves out the checksum of the name.
    if (!mapping.empty()) SDL_GameControllerAddMapping((guid.data() + (",Test,a:b0," + mapping)).c_str());
    ASSERT_EQ(SDL_IsGameController(0) == SDL_TRUE, !mapping.empty());
    window.poll();
  }

  /// Whether the stick, the cross and the arrow key each say "up".
  std::array<bool, 3> up() {
    window.poll();
    return {input.down(PadButton::up), input.down(PadButton::dpad_up), input.down(Key::up)};
  }

  static inline const std::string hat_cross = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";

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

TEST_F(Pads, ACrossOnAxesIsTheStickOfAPadThatHasNone) {
  plug(2, 0, "dpup:-a1,dpdown:+a1,dpleft:-a0,dpright:+a0,");
  SDL_JoystickSetVirtualAxis(device(0), 0, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualAxis(device(0), 1, SDL_JOYSTICK_AXIS_MIN);
  EXPECT_EQ(up(), (std::array{true, true, true}));
  EXPECT_EQ(input.axis(PadAxis::left_x), 1);
  SDL_JoystickSetVirtualAxis(device(0), 1, 0);
  EXPECT_EQ(up(), (std::array{false, false, false}));
}

TEST_F(Pads, SoIsACrossOfButtons) {
  plug(2, 0, "dpup:b5,dpdown:b6,dpleft:b7,dpright:b8,");
  SDL_JoystickSetVirtualAxis(device(0), 0, SDL_JOYSTICK_AXIS_MIN);  // A tilt sensor, say.
  SDL_JoystickSetVirtualButton(device(0), 5, SDL_PRESSED);
  EXPECT_EQ(up(), (std::array{true, true, true}));
  EXPECT_EQ(input.x(), 0);
}

TEST_F(Pads, AnArcadeLeverSteersOnItsHatAndOnItsAxes) {
  plug(2, 1, hat_cross);
  SDL_JoystickSetVirtualHat(device(0), 0, SDL_HAT_UP);
  EXPECT_EQ(up(), (std::array{true, true, true}));
  SDL_JoystickSetVirtualHat(device(0), 0, SDL_HAT_CENTERED);
  SDL_JoystickSetVirtualAxis(device(0), 1, SDL_JOYSTICK_AXIS_MIN);
  EXPECT_EQ(up(), (std::array{true, false, true}));
}

TEST_F(Pads, TriggersOnTheFirstAxesAreNoStick) {
  plug(2, 1, hat_cross + "lefttrigger:a0,righttrigger:a1,");
  SDL_JoystickSetVirtualAxis(device(0), 1, SDL_JOYSTICK_AXIS_MIN);
  EXPECT_EQ(up(), (std::array{false, false, false}));
}

TEST_F(Pads, BesideAStickTheHatIsOnlyTheCrossEvenIfTheTableLeavesItOut) {
  for (const std::string& cross : {hat_cross, std::string()}) {
    plug(2, 1, cross + "leftx:a0,lefty:a1,");
    SDL_JoystickSetVirtualHat(device(0), 0, SDL_HAT_UP);
    EXPECT_EQ(up(), (std::array{false, true, false})) << cross;
    SDL_JoystickDetachVirtual(0);
    window.poll();
  }
}

TEST_F(Pads, AnUnknownPadWithOnlyAHatSteersByIt) {
  plug(0, 1, "");
  SDL_JoystickSetVirtualHat(device(0), 0, SDL_HAT_UP);
  EXPECT_EQ(up(), (std::array{true, true, true}));
}

TEST_F(Pads, TheRightStickOfAnUnknownPadIsZAndRz) {
  for (const int axes : {4, 6}) {
    plug(axes, 0, "");
    SDL_JoystickSetVirtualAxis(device(0), 2, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(device(0), axes - 1, SDL_JOYSTICK_AXIS_MIN);
    window.poll();
    EXPECT_TRUE(input.down(PadButton::right_stick_right) && input.down(PadButton::right_stick_up)) << axes;
    SDL_JoystickDetachVirtual(0);
    window.poll();
  }
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
TEST_F(Pads, RumbleRunsTheMotorsUntilItEndsOrTheWindowCloses) {
  using Motors = std::array<int, 2>;
  static Motors motors;
  SDL_VirtualJoystickDesc pad{};
  pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
  pad.Rumble = [](void* /*data*/, Uint16 low, Uint16 high) {
    motors = {low, high};
    return 0;
  };
  ASSERT_GE(SDL_JoystickAttachVirtualEx(&pad), 0);
  window.poll();

  window.rumble({.low = 1, .high = 0.25f, .frames = 3000});
  window.rumble({.frames = 0}, 1);
  EXPECT_EQ(motors, (Motors{65535, 16384}));
  window.rumble({.frames = 0});
  EXPECT_EQ(motors, Motors{});

  window.rumble({.frames = 1});
  SDL_Delay(40);
  window.poll();
  EXPECT_EQ(motors, Motors{});

  window.rumble({.frames = 3000});
  window.close();
  EXPECT_EQ(motors, Motors{});

  window.replay({});
  window.rumble({});
  EXPECT_EQ(motors, Motors{});
}
#endif

TEST_F(Pads, RumbleRefusesBadValues) {
  EXPECT_THROW(window.rumble({.low = 2}), InvalidArgument);
  EXPECT_THROW(window.rumble({.frames = -1}), InvalidArgument);
  EXPECT_THROW(window.rumble({}, 2), Error);
}

}  // namespace
}  // namespace kagari
