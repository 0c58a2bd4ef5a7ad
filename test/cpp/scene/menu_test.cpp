#include "kagari/scene/menu.hpp"

#include <gtest/gtest.h>

#include "kagari/platform/actions.hpp"
#include "kagari/platform/window.hpp"

namespace kagari {
namespace {

TEST(Menu, KeepsItsSettingsInItsItems) {
  Window window({.headless = true});
  double told = 0;
  Menu menu(
      {{.text = "Continue", .disabled = true},
       {.text = "Music", .setting = MenuSlider{.value = 50, .on_change = [&](double to) { told = to; }}},
       {.text = "Shake", .setting = MenuToggle{}},
       {.text = "Up", .setting = MenuRebind{"up"}}});
  window.replay(
      InputFile::parse("2 down K_RIGHT\n3 down K_DOWN\n4 up K_DOWN\n4 down K_Z\n5 up K_Z\n"
                       "5 down P_D_DOWN\n6 down K_Z\n7 down K_W"));
  for (int frame = 0; frame < 7; ++frame) {
    window.tick([&] {
      menu.read_input(window);
      menu.update();
      menu.draw(window.canvas());
    });
  }
  EXPECT_EQ(told, 60);
  EXPECT_EQ(std::get<MenuSlider>(menu.items[1].setting).value, 60);
  EXPECT_TRUE(std::get<MenuToggle>(menu.items[2].setting).value);
  EXPECT_EQ(window.actions().button_name("up"), "W");
}

}  // namespace
}  // namespace kagari
