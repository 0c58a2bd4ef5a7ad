#include "platform/input_line.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "kagari/core/error.hpp"

namespace kagari::platform {
namespace {

// Each byte of the first is written as a backslash and its like in the second.
constexpr std::string_view special_bytes = "\"\\\n\r\t";
constexpr std::string_view escape_letters = "\"\\nrt";

std::string capitals(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return result;
}

struct Character {
  std::size_t length = 0;  // 0 where the bytes are not UTF-8.
  bool printable = false;
};

Character first_character(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   static_cast<utf8proc_ssize_t>(text.size()), &code);
  if (length <= 0) return {};
  const utf8proc_category_t kind = utf8proc_category(code);
  return {static_cast<std::size_t>(length),
          kind != UTF8PROC_CATEGORY_CC && kind != UTF8PROC_CATEGORY_ZL && kind != UTF8PROC_CATEGORY_ZP};
}

}  // namespace

InputLine::InputLine(std::string_view text, const std::string& file, std::size_t number)
    : rest_(text), file_(file), number_(number) {
  skip(0);
}

bool InputLine::accept(std::string_view expected) {
  if (word().size() != expected.size() || capitals(word()) != capitals(expected)) return false;
  skip(expected.size());
  return true;
}

bool InputLine::accept_hash() {
  if (!rest_.starts_with('#')) return false;
  skip(1);
  return true;
}

int InputLine::pad() { return finished() ? 0 : integer<int>("a pad number", 0, pad_count - 1); }

const ButtonName& InputLine::button() {
  const ButtonName* found = find_button(capitals(word()));
  if (found == nullptr) fail("a button such as K_SPACE, M_LBUTTON or P_BUTTON0");
  skip(word().size());
  return *found;
}

int InputLine::key() {
  const ButtonName* found = find_button(capitals(word()));
  if (found == nullptr || found->kind != InputEvent::Kind::key) fail("a key such as K_A");
  skip(word().size());
  return found->code;
}

std::string InputLine::text() {
  if (!rest_.starts_with('"')) fail("text in double quotes");
  rest_.remove_prefix(1);
  std::string text;
  while (!rest_.starts_with('"')) {
    if (rest_.empty()) fail("a closing quote");
    if (rest_.front() == '\\') {
      text += escaped();
      continue;
    }
    const std::size_t length = first_character(rest_).length;
    if (length == 0) fail("text in UTF-8");
    text += rest_.substr(0, length);
    rest_.remove_prefix(length);
  }
  skip(1);
  return text;
}

char InputLine::escaped() {
  const std::size_t known = rest_.size() > 1 ? escape_letters.find(rest_[1]) : std::string_view::npos;
  if (known != std::string_view::npos) {
    rest_.remove_prefix(2);
    return special_bytes[known];
  }
  unsigned char byte = 0;
  if (rest_.size() < 4 || rest_[1] != 'x' ||
      std::from_chars(rest_.data() + 2, rest_.data() + 4, byte, 16).ptr != rest_.data() + 4) {
    fail(R"(\", \\, \n, \r, \t or \x and two hexadecimal digits)");
  }
  rest_.remove_prefix(4);
  return static_cast<char>(byte);
}

void InputLine::fail(const std::string& expected) const {
  throw Error(file_ + ":" + std::to_string(number_) + ": expected " + expected + ", found " + shown_word());
}

/// Short and printable, whatever the file holds.
std::string InputLine::shown_word() const {
  if (finished()) return "the end of the line";
  std::string shown(word().substr(0, 40));
  const auto unprintable = [](char byte) { return byte < ' ' || byte > '~'; };
  if (std::none_of(shown.begin(), shown.end(), unprintable)) return '"' + shown + '"';
  std::replace_if(shown.begin(), shown.end(), unprintable, '?');
  return '"' + shown + "\" (not plain ASCII: save the file as UTF-8, with half-width letters and spaces)";
}

void InputLine::skip(std::size_t bytes) {
  rest_.remove_prefix(bytes);
  rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t")));
}

std::string quote(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string quoted = "\"";
  while (!text.empty()) {
    const Character next = first_character(text);
    const auto byte = static_cast<unsigned char>(text.front());
    if (const std::size_t special = special_bytes.find(text.front()); special != std::string_view::npos) {
      quoted += {'\\', escape_letters[special]};
    } else if (next.printable) {
      quoted += text.substr(0, next.length);
    } else {
      quoted += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
    }
    text.remove_prefix(next.printable ? next.length : 1);
  }
  return quoted + '"';
}

int count_code_points(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(std::max<std::size_t>(first_character(text).length, 1));
  return count;
}

}  // namespace kagari::platform
