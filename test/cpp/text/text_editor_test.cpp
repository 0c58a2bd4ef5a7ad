#include "kagari/text/text_editor.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

#include "kagari/core/error.hpp"
#include "kagari/text/graphemes.hpp"

namespace kagari {
namespace {

using enum TextEditor::Direction;
using enum TextEditor::Unit;

const std::string accented = "e\xCC\x81";
const std::string family = "👨\xE2\x80\x8D👩\xE2\x80\x8D👧";

TextEditor holding(std::string_view text) {
  TextEditor editor;
  editor.set_text(text);
  return editor;
}

/// The text with a bar wherever the caret stops on its way from one end to the other.
std::string stops(std::string text, TextEditor::Direction direction, TextEditor::Unit unit) {
  TextEditor editor = holding(text);
  if (direction == forward) editor.move(back, line);
  std::size_t bars = 0;
  for (editor.move(direction, unit); editor.caret() % editor.text().size() != 0;
       editor.move(direction, unit)) {
    text.insert(editor.caret() + (direction == forward ? bars++ : 0), "|");
  }
  return text;
}

TEST(TextEditor, StepsOverAndErasesWholeClusters) {
  const std::string text = accented + family + "🇯🇵🇫🇷x";
  for (const auto direction : {back, forward}) {
    EXPECT_EQ(stops(text, direction, grapheme), accented + "|" + family + "|🇯🇵|🇫🇷|x");
  }
  TextEditor editor = holding(accented + family);
  editor.erase(back, grapheme);
  EXPECT_EQ(editor.text(), accented);
  editor.select(1, 1);
  EXPECT_EQ(editor.caret(), accented.size());
}

TEST(TextEditor, FindsWordsInEnglishAndJapanese) {
  EXPECT_EQ(stops("it's  a_b, ok", forward, word), "it's|  a_b|,| ok");
  EXPECT_EQ(stops("it's  a_b, ok", back, word), "it's  |a_b|, |ok");
  EXPECT_EQ(stops("今日はゲームをしよーよ。OK", forward, word), "今日|は|ゲーム|をしよーよ|。|OK");
  TextEditor editor = holding("one two");
  editor.select_word(7);
  EXPECT_EQ(editor.selected_text(), "two");
}

TEST(TextEditor, AnArrowLeavesASelectionByItsEdge) {
  TextEditor editor = holding("abcd");
  editor.select(1, 3);
  editor.move(back, grapheme);
  EXPECT_EQ(editor.caret(), 1U);
  editor.move(forward, line, true);
  editor.insert("X");
  EXPECT_EQ(editor.text(), "aX");
}

TEST(TextEditor, WhatIsPastedBecomesOneCleanLine) {
  TextEditor editor;
  editor.insert("\xEF\xBB\xBFone\r\ntwo\tthree\x1B\xFF\r\n");
  EXPECT_EQ(editor.text(), "one two three\xEF\xBF\xBD");
}

TEST(TextEditor, TheLimitCountsClustersAndSparesWhatFollowsTheCaret) {
  TextEditor editor = holding("az");
  editor.set_max_length(4);
  editor.move(back, grapheme);
  editor.insert(family + "efg");
  editor.insert("h");
  editor.insert("\xCC\x81");
  EXPECT_EQ(editor.text(), "a" + family + accented + "z");
  editor.set_max_length(1);
  editor.undo();
  EXPECT_EQ(editor.text(), "a");
}

TEST(TextEditor, HoldsNoMoreThanItsBytes) {
  TextEditor editor;
  const std::string huge(TextEditor::max_bytes * 20, 'a');
  EXPECT_THROW(editor.set_text(huge), InvalidArgument);
  editor.insert(huge.substr(0, TextEditor::max_bytes - 1) + "あ");
  EXPECT_EQ(editor.text().size(), TextEditor::max_bytes - 1);
  editor.insert(huge);
  EXPECT_EQ(editor.text().size(), TextEditor::max_bytes);
}

TEST(TextEditor, UndoTakesBackAWordAtATime) {
  TextEditor editor;
  for (const char letter : std::string("one two")) editor.insert({&letter, 1});
  editor.undo();
  EXPECT_EQ(editor.text(), "one ");
  editor.undo();
  editor.undo();
  EXPECT_EQ(editor.text(), "");
  editor.redo();
  editor.insert("!");
  editor.redo();
  EXPECT_EQ(editor.text(), "one !");
}

TEST(TextEditor, CorrectingTheTextLeavesTheCaretInPlace) {
  TextEditor editor = holding("12x34");
  editor.select(3, 3);
  editor.set_text("1234");
  EXPECT_EQ(editor.caret(), 2U);
}

TEST(TextEditor, RandomEditsKeepTheLimitAndTheCaretBetweenClusters) {
  const std::array<std::string, 9> pieces{"a",        " ", "\xCC\x81", "🇯", "🇵", family, "\xE2\x80\x8D",
                                          "\xE3\x81", "か"};
  std::mt19937 random(7);
  TextEditor editor;
  editor.set_max_length(6);
  for (int edit = 0; edit < 20'000; ++edit) {
    const auto direction = static_cast<TextEditor::Direction>(random() % 2);
    const auto unit = static_cast<TextEditor::Unit>(random() % 5 % 3);
    const auto action = random() % 8;
    if (action < 4) editor.insert(pieces[random() % pieces.size()]);
    if (action == 4) editor.erase(direction, unit);
    if (action == 5 || action == 6) editor.move(direction, unit, action == 6);
    if (action == 7) direction == back ? editor.undo() : editor.redo();
    ASSERT_LE(editor.length(), 6U);
    for (const std::size_t offset : {editor.caret(), editor.anchor()}) {
      std::size_t stop = 0;
      while (stop < std::min(offset, editor.text().size())) stop = next_grapheme(editor.text(), stop);
      ASSERT_EQ(stop, offset) << editor.text();
    }
  }
}

}  // namespace
}  // namespace kagari
