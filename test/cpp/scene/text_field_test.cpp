#include "kagari/scene/text_field.hpp"

#include <gtest/gtest.h>

#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"

namespace kagari {
namespace {

void play(Window& window, TextField& field) {
  window.tick([&] {
    field.read_input(window);
    field.update();
    field.draw(window.canvas());
  });
}

TEST(TextField, TellsTheInputMethodWhereItsClauseIsOnTheCanvas) {
  Window window({.headless = true});
  window.canvas().view = {.origin = {1000, 0}, .zoom = 2};
  const Font font({.size = 20, .family = "MS Gothic"});
  TextField field({.at = {1010, 50}, .align = Align::left}, {.font = font});
  field.focus(window);
  window.replay(InputFile::parse("1 type \"ab\"\n2 compose \"きょう\"\n3 compose \"今日は\" 2 1"));
  play(window, field);
  const Rect caret = window.text_input().caret();
  EXPECT_EQ(caret, (Rect{2 * (10 + 9 + 20), 2 * (50 - 18), 1, 2 * 36}));
  play(window, field);
  EXPECT_EQ(window.text_input().caret(), caret);
  play(window, field);
  EXPECT_EQ(window.text_input().caret().x, caret.x + 2 * 40);
}

TEST(TextField, ACopyHasTheTextButNotTheKeyboard) {
  Window window({.headless = true});
  TextField field;
  field.editor.set_text("篝");
  field.focus(window);
  const TextField copy = field;
  EXPECT_EQ(copy.text(), "篝");
  EXPECT_FALSE(copy.focused());
  EXPECT_TRUE(TextField(std::move(field)).focused());
}

TEST(TextField, MayBeDestroyedByItsOwnCallback) {
  Window window({.headless = true});
  auto field = std::make_unique<TextField>();
  std::vector<std::string> submitted;
  field->on_submit = [&](const std::string& text) {
    field.reset();
    submitted.push_back(text);
  };
  field->focus(window);
  window.replay(InputFile::parse("1 type \"a\"\n1 down K_RETURN\n1 type \"b\"\n1 down K_NUMPADENTER"));
  window.poll();
  field->update();
  EXPECT_EQ(submitted, std::vector<std::string>{"a"});
}

}  // namespace
}  // namespace kagari
