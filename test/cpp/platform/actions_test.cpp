#include "kagari/platform/actions.hpp"

#include <gtest/gtest.h>

#include "kagari/core/error.hpp"
#include "kagari/platform/save.hpp"
#include "kagari/platform/window.hpp"

namespace kagari {
namespace {

TEST(Actions, ARecordingOfARebindingReplays) {
  const auto play = [](Window& window, const std::function<void(int frame)>& before) {
    Actions& actions = window.actions();
    actions.bind("jump", {Key::space, PadButton::a});
    actions.rebind("jump");
    std::string seen;
    for (int frame = 0; frame < 5; ++frame) {
      before(frame);
      window.tick([&] { seen += actions.pushed("jump") ? 'J' : '.'; });
    }
    return seen + actions.button_name("jump");
  };
  Window first({.headless = true});
  first.record_input();
  EXPECT_EQ(
      play(first, [&](int frame) { first.inject({.code = static_cast<int>(Key::tab), .value = frame % 2}); }),
      "...J.Tab");
  Window second({.headless = true});
  second.replay(first.recorded_input());
  EXPECT_EQ(play(second, [](int /*frame*/) {}), "...J.Tab");
}

TEST(Actions, ATriggerCountsByItsTravel) {
  Window window({.headless = true});
  window.actions().bind("gas", {PadButton::right_trigger});
  window.actions().bind("brake", {});
  window.replay(InputFile::parse("1 axis right_trigger 600"));
  window.poll();
  EXPECT_DOUBLE_EQ(window.actions().axis("brake", "gas"), 0.5);
}

TEST(Actions, RefuseUnknownNamesAndButtons) {
  Window window({.headless = true});
  EXPECT_THROW(std::ignore = window.actions().down("jump"), InvalidArgument);
  EXPECT_THROW(window.actions().bind("jump", {{PadButton::a, 2}}), InvalidArgument);
  EXPECT_THROW(window.actions().bind("jump", {MouseButton{3}}), InvalidArgument);
}

TEST(Save, NeedsAGameWithAName) {
  Window window({.headless = true});
  Save save(window, "main", {{"best", 5}});
  EXPECT_THROW(save.set("best", 6), Error);
  EXPECT_THROW(window.saves().set_game("../other"), InvalidArgument);

  window.saves().set_game("rain");
  EXPECT_EQ(save["best"].integer(), 5);
  save.update({{"best", 6}, {"names", SaveValue::List{"a", "b"}}});
  EXPECT_EQ(Save(window)["best"].number(), 6.0);
  EXPECT_EQ(save["names"].list().at(1).text(), "b");
  EXPECT_TRUE(save["other"].empty());
  EXPECT_THROW(std::ignore = save["best"].text(), Error);
  EXPECT_THROW(save.set("name", "\xFF"), InvalidArgument);
}

}  // namespace
}  // namespace kagari
