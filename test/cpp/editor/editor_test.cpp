#include "kagari/editor/editor.hpp"

#include <gtest/gtest.h>

#include <array>

#include "editor/scratch.hpp"
#include "kagari/particles/effect_def.hpp"
#include "kagari/platform/window.hpp"

namespace kagari::editor {
namespace {

using Kind = InputEvent::Kind;

class EditorTest : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::current_path(folder_ / "."); }
  void TearDown() override { std::filesystem::current_path(home_); }

  /// Leaves the frame undrawn, which is most of its cost.
  void frame() {
    window_.open();
    window_.poll();
    staying_ = editor_.frame();
    window_.canvas().drop_queue();
  }
  Image picture() {
    window_.tick([&] { editor_.frame(); });
    return window_.canvas().image().view({300, 100, 560, 500}).copy();
  }
  void send(const InputEvent& event) {
    window_.inject(event);
    frame();
  }
  void move(int x, int y) { send({.kind = Kind::mouse_move, .x = x, .y = y}); }
  void button(int down) { send({.kind = Kind::mouse_button, .value = down}); }
  void click(int x, int y) {
    move(x, y);
    button(1);
    button(0);
    frame();
  }
  void tap(Key key) {
    for (const int down : {1, 0}) send({.code = static_cast<int>(key), .value = down});
  }
  void with_control(Key key) {
    send({.code = static_cast<int>(Key::left_control), .value = 1});
    tap(key);
    send({.code = static_cast<int>(Key::left_control), .value = 0});
  }

  Scratch folder_;
  std::filesystem::path home_ = std::filesystem::current_path();
  Window window_{{.width = 1280, .height = 720, .headless = true, .fills = true}};
  Editor editor_{window_};
  bool staying_ = true;
};

TEST_F(EditorTest, AnEditIsInThePictureOfItsOwnFrameAndUndoTakesItBack) {
  editor_.open_preset("fire");
  for (int i = 0; i < 30; ++i) frame();
  tap(Key::space);
  move(170, 489);
  const Image before = picture();
  button(1);
  EXPECT_TRUE(same_pixels(picture(), before));
  window_.inject({.kind = Kind::mouse_button});
  EXPECT_FALSE(same_pixels(picture(), before));
  with_control(Key::z);
  EXPECT_TRUE(same_pixels(picture(), before));
}

TEST_F(EditorTest, ClosingAsksOnlyWhileThereIsUnsavedWork) {
  editor_.open_preset("fire");
  frame();
  click(170, 489);
  send({.kind = Kind::close});
  frame();
  EXPECT_TRUE(staying_);
  tap(Key::escape);
  with_control(Key::z);
  send({.kind = Kind::close});
  EXPECT_FALSE(staying_);
}

TEST_F(EditorTest, AHandleResizesTheShape) {
  Effect({.life = 1, .shape = birth::Circle{20}, .speed = 0, .size = 1}).save("a.json");
  editor_.open("a.json");
  move(620, 340);
  button(1);
  move(680, 340);
  button(0);
  with_control(Key::s);
  EXPECT_EQ(std::get<birth::Circle>(Effect::load("a.json").def().shape).radius, 50);
}

TEST_F(EditorTest, FollowsTheWindowsSizeAndDensity) {
  editor_.open_preset("fire");
  for (const int side : {1, 40, 300, 900}) {
    send({.kind = Kind::resize, .value = 200, .x = side, .y = side});
    click(side / 2, side / 2);
    EXPECT_EQ(window_.canvas().width(), side);
  }
  EXPECT_EQ(window_.density(), 2);
}

// It keeps off the top bar, and so saves nowhere but in its own file.
TEST_F(EditorTest, NoClickDragOrTypedValueThrowsOrLeavesAFileThatCannotBeLoaded) {
  constexpr std::array typed{"0", "-1", "1e30", "-1e30", "nan", "0.0001", "3000", "x", "%s"};
  std::mt19937 random(1);
  const auto between = [&](int least, int most) {
    return least + static_cast<int>(random() % (most - least));
  };
  for (const bool chain : {false, true}) {
    Effect::preset("torch").save("a.json");
    editor_.open("a.json");
    frame();
    if (chain) click(335, 22);
    for (int i = 0; i < (chain ? 100 : 200); ++i) {
      if (i % 25 == 0) click(between(910, 1270), 62);
      if (i % 10 == 0) click(between(0, 900), between(50, 680));
      move(between(1030, 1270), between(80, 640));
      button(1);
      if (i % 3 == 0) move(between(-2000, 3000), between(-500, 1200));
      button(0);
      if (i % 3 == 1) send({.kind = Kind::text, .text = typed.at(random() % typed.size())});
      if (i % 3 == 1) tap(Key::enter);
      if (i % 4 == 0) tap(Key::escape);
    }
    tap(Key::escape);
    click(700, 22);
    with_control(Key::s);
    if (!chain) {
      EXPECT_FALSE(Effect::load("a.json") == Effect::preset("torch"));
    }
  }
}

}  // namespace
}  // namespace kagari::editor
