#include "kagari/platform/input_file.hpp"

#include <gtest/gtest.h>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

using Kind = InputEvent::Kind;

constexpr std::string_view clean = R"(# kagari input 1
seed 18446744073709551615
1 mouse -3 40
1 down K_SPACE
2 plug 1
2 axis right_y -250 1
2 sample 3
2 up P_BUTTON4 1
5 wheel 120
5 down M_RBUTTON
6 unplug 1
7 close
9 end
)";

std::string replaced(std::string_view text, char old_character, std::string_view replacement) {
  std::string result;
  for (const char each : text) result += each == old_character ? replacement : std::string_view(&each, 1);
  return result;
}

std::string complaint(std::string_view text) {
  try {
    return "accepted: " + InputFile::parse(text, "keys.txt").to_text();
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(InputFile, ReadsEveryKindOfLineAndWritesItBack) {
  const InputFile file = InputFile::parse(clean);
  EXPECT_EQ(file.seed, UINT64_MAX);
  EXPECT_EQ(file.last_frame, 9);
  EXPECT_EQ(file.events.at(0), (TimedInputEvent{{1, 1}, {.kind = Kind::mouse_move, .x = -3, .y = 40}}));
  EXPECT_EQ(file.events.at(4), (TimedInputEvent{{2, 3}, {.kind = Kind::pad_button, .code = 8, .pad = 1}}));
  EXPECT_EQ(file.to_text(), clean);
}

TEST(InputFile, ReadsTheSameHoweverItWasTypedOrSaved) {
  std::string lower(clean);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(letter));
  for (const std::string& text :
       {"\xEF\xBB\xBF" + std::string(clean), replaced(clean, '\n', "\r\n"), replaced(clean, '\n', "\r"),
        replaced(clean, '\n', " \n\t\n  "), replaced(clean, ' ', "\t "), replaced(clean, '\n', " # note\n"),
        lower, std::string(clean.substr(clean.find("seed"))), std::string(clean.substr(0, clean.size() - 1)),
        std::string(clean) + "# kagari input files may have comments\n"}) {
    EXPECT_EQ(InputFile::parse(text).to_text(), clean) << text;
  }
}

TEST(InputFile, TypingMakesItVersion2) {
  const std::string text = R"(# kagari input 2
1 compose "にほん" 1 2
2 type "日本 # \"1\""
3 down K_Q as K_A
4 repeat K_BACK
5 clipboard "a\r\n9 close\t\\\x00\xFF"
)";
  const InputFile file = InputFile::parse(text);
  EXPECT_EQ(file.events.at(0).event,
            (InputEvent{.kind = Kind::composition, .x = 1, .y = 2, .text = "にほん"}));
  EXPECT_EQ(file.events.at(1).event.text, "日本 # \"1\"");
  EXPECT_EQ(file.events.at(2).event.x, static_cast<int>(Key::a));
  EXPECT_EQ(file.to_text(), text);
  EXPECT_EQ(InputFile::parse(replaced(text, '\n', " # \"note\r\n")), file);
  EXPECT_EQ(InputFile::parse(R"(1 compose "にほん")").events.at(0).event.x, 3);
}

TEST(InputFile, AnyTwoBytesStayText) {
  InputFile file;
  for (int pair = 0; pair < 1 << 16; ++pair) {
    const std::string text{static_cast<char>(pair >> 8), static_cast<char>(pair)};
    file.events.push_back({{}, {.kind = Kind::text, .text = text}});
  }
  EXPECT_TRUE(InputFile::parse(file.to_text()) == file);
}

TEST(InputFile, SortsByFrameAndKeepsTheOrderWithinOne) {
  EXPECT_EQ(InputFile::parse("9 up K_A\n2 down K_B\n2 down K_A\n").to_text(),
            "# kagari input 1\n2 down K_B\n2 down K_A\n9 up K_A\n");
}

TEST(InputFile, NamesTheLineAndTheWordThatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"0 close", "a frame number from 1 to 1000000000000, found \"0\""},
      {"1.5 close", "a frame number as a whole number, found \"1.5\""},
      {"1 press K_A", "found \"press\""},
      {"1 down SPACE", "a button such as K_SPACE, M_LBUTTON or P_BUTTON0, found \"SPACE\""},
      {"1 down K_A K_B", "the end of the line, found \"K_B\""},
      {"1 mouse 3", "y as a whole number, found the end of the line"},
      {"1 mouse +-3 4", "x as a whole number"},
      {"1 mouse 99999999999 0", "found \"99999999999\""},
      {"1 axis left_x 1001", "from -1000 to 1000"},
      {"1 plug 2", "a pad number from 0 to 1"},
      {"seed 2", "only one seed"},
      {"4 end", "only one end"},
      {"1　close", "half-width"},
      {"1 type hello", "text in double quotes"},
      {R"(1 type "a\")", "a closing quote"},
      {R"(1 type "C:\games")", R"(two hexadecimal digits, found "\games)"},
      {R"(1 type "\x4")", "two hexadecimal digits"},
      {"1 type \"\x82\xA0\"", "save the file as UTF-8"},
      {R"(1 compose "a" -1)", "the cursor from 0"},
      {"1 repeat M_LBUTTON", "a key such as K_A"},
      {"# kagari input 3", "version 1 or 2"}};
  for (const auto& [line, expected] : cases) {
    const std::string message = complaint("seed 1\r\n3 end\r\n" + line);
    EXPECT_TRUE(message.starts_with("keys.txt:3: expected ")) << message;
    EXPECT_NE(message.find(expected), std::string::npos) << message;
  }
}

TEST(InputFile, KeepsDroppedFilesAndSizes) {
  const std::string text = "# kagari input 2\n3 drop \"C:\\\\炎.json\"\n4 resize 800 600 200\n";
  const InputFile file = InputFile::parse(text);
  EXPECT_EQ(file.events.at(0).event.text, "C:\\炎.json");
  EXPECT_EQ(file.to_text(), text);
}

TEST(InputFile, KeepsItsMessageShortWhateverTheFileHolds) {
  EXPECT_LT(complaint(std::string(1 << 20, '\x1B')).size(), 250U);
}

}  // namespace
}  // namespace kagari
