#include <gtest/gtest.h>

#include "kagari/core/error.hpp"
#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"
#include "platform/input_feed.hpp"

namespace kagari {
namespace {

class Typed : public testing::Test {
 protected:
  void next_frame() {
    window.present();
    window.poll();
  }

  Window window{{.width = 8, .height = 8, .headless = true}};
  const Input& input = window.input();
  TextInput& text_input = window.text_input();
};

TEST_F(Typed, KeysAndTextKeepTheirOrderAndTheModifiersOfTheirMoment) {
  window.replay(InputFile::parse(R"(1 down K_LSHIFT
1 down K_Q as K_A
1 up K_LSHIFT
1 type "A"
1 repeat K_Q
2 repeat K_Q)"));
  window.poll();
  const std::span<const Typing> typing = input.typing();
  ASSERT_EQ(typing.size(), 5U);
  EXPECT_TRUE(typing[1].shift && typing[1].key == Key::q && typing[1].label == Key::a);
  EXPECT_EQ(typing[2].kind, Typing::Kind::release);
  EXPECT_EQ(typing[3].text, "A");
  EXPECT_TRUE(typing[4].kind == Typing::Kind::press && typing[4].repeat && !typing[4].shift);
  next_frame();
  EXPECT_EQ(input.typing().size(), 1U);
  EXPECT_FALSE(input.pushed(Key::q));
}

TEST_F(Typed, TheKeyThatConfirmsACompositionIsTheInputMethods) {
  window.replay(InputFile::parse("1 compose \"か\"\n2 down K_RETURN\n2 type \"蚊\""));
  window.poll();
  EXPECT_EQ(input.composition(), (Composition{"か", 1, 0}));
  next_frame();
  ASSERT_EQ(input.typing().size(), 1U);
  EXPECT_EQ(input.typing()[0].text, "蚊");
  EXPECT_EQ(input.composition(), Composition{});
}

TEST_F(Typed, AnEditorThatStopsAskingLosesTheKeysAndItsComposition) {
  const std::uint64_t first = text_input.take_focus();
  const std::uint64_t editor = text_input.take_focus();
  EXPECT_FALSE(text_input.has_focus(first));
  window.replay(InputFile::parse("2 compose \"か\""));
  for (int frame = 0; frame < 3; ++frame) {
    next_frame();
    EXPECT_TRUE(text_input.editing());
    text_input.keep_focus(editor);
  }
  next_frame();
  EXPECT_EQ(input.composition().text, "か");
  text_input.keep_focus(first);
  next_frame();
  EXPECT_FALSE(text_input.editing());
  EXPECT_EQ(input.composition().text, "");
}

TEST_F(Typed, AHeadlessWindowHasItsOwnClipboard) {
  EXPECT_EQ(window.clipboard(), "");
  window.set_clipboard("篝");
  next_frame();
  EXPECT_EQ(window.clipboard(), "篝");
  EXPECT_THROW(window.set_clipboard(std::string(1, '\0')), InvalidArgument);
}

/// A game that reads and writes the clipboard at awkward moments, while another program changes it.
std::vector<std::string> use_clipboard(platform::InputFeed& feed, bool live) {
  std::vector<std::string> seen;
  std::string system = "at the start";
  const auto read = [&] {
    if (feed.needs_clipboard()) feed.found_clipboard(live ? system : "not for a replay");
    seen.push_back(feed.clipboard());
  };
  const auto sample = [&] {
    std::vector<InputEvent> events;
    feed.take_sample(events);
  };
  read();
  feed.set_clipboard(system = "the game's");
  sample();
  read();
  feed.end_frame();
  system = "a password";
  sample();
  system = "pasted";
  sample();
  read();
  system = "too late";
  read();
  feed.end_frame();
  sample();
  read();
  return seen;
}

TEST(InputFeed, RecordsJustWhatTheGameFoundOnTheClipboard) {
  platform::InputFeed live;
  live.start_recording();
  const std::vector<std::string> seen = use_clipboard(live, true);
  EXPECT_EQ(seen, (std::vector<std::string>{"at the start", "the game's", "pasted", "pasted", "too late"}));
  const std::string text = live.recorded().to_text();
  EXPECT_EQ(text.find("password"), std::string::npos);

  platform::InputFeed replay;
  replay.replay(InputFile::parse(text));
  EXPECT_EQ(use_clipboard(replay, false), seen);
}

}  // namespace
}  // namespace kagari
