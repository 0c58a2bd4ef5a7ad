#include "kagari/platform/input_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/core/files.hpp"
#include "platform/button_names.hpp"

namespace kagari {
namespace {

using Kind = InputEvent::Kind;

constexpr std::string_view header = "# kagari input 1";
constexpr std::array<std::string_view, pad_axis_count> axis_names{"left_x",  "left_y",       "right_x",
                                                                  "right_y", "left_trigger", "right_trigger"};
constexpr std::int64_t max_count = 1'000'000'000'000;

std::string capitals(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return result;
}

/// The words of one line, taken from the left.
class Line {
 public:
  Line(std::string_view text, const std::string& file, std::size_t number)
      : rest_(text), file_(file), number_(number) {
    skip_spaces();
  }

  [[nodiscard]] bool finished() const { return rest_.empty() || rest_.front() == '#'; }

  [[nodiscard]] bool at_digit() const { return !finished() && rest_.front() >= '0' && rest_.front() <= '9'; }

  /// Takes the next word if it is `expected`, in either case.
  bool accept(std::string_view expected) {
    if (word().size() != expected.size() || capitals(word()) != capitals(expected)) return false;
    skip(expected.size());
    return true;
  }

  bool accept_hash() {
    if (!rest_.starts_with('#')) return false;
    skip(1);
    return true;
  }

  template <class Integer>
  Integer integer(const std::string& meaning, Integer min = std::numeric_limits<Integer>::min(),
                  Integer max = std::numeric_limits<Integer>::max()) {
    const std::string_view digits =
        word().substr(word().starts_with('+') && !word().starts_with("+-") ? 1 : 0);
    const char* last = digits.data() + digits.size();
    Integer value{};
    const auto [stop, error] = std::from_chars(digits.data(), last, value);
    if (error == std::errc::invalid_argument || stop != last) fail(meaning + " as a whole number");
    if (error != std::errc{} || value < min || value > max) {
      fail(meaning + " from " + std::to_string(min) + " to " + std::to_string(max));
    }
    skip(word().size());
    return value;
  }

  int pad() { return finished() ? 0 : integer<int>("a pad number", 0, pad_count - 1); }

  const platform::ButtonName& button() {
    const platform::ButtonName* found = platform::find_button(capitals(word()));
    if (found == nullptr) fail("a button such as K_SPACE, M_LBUTTON or P_BUTTON0");
    skip(word().size());
    return *found;
  }

  [[noreturn]] void fail(const std::string& expected) const {
    throw Error(file_ + ":" + std::to_string(number_) + ": expected " + expected + ", found " + shown_word());
  }

 private:
  static constexpr std::string_view spaces = " \t";

  [[nodiscard]] std::string_view word() const { return rest_.substr(0, rest_.find_first_of(" \t#")); }

  /// Short and printable, whatever the file holds.
  [[nodiscard]] std::string shown_word() const {
    if (finished()) return "the end of the line";
    std::string shown(word().substr(0, 40));
    const auto unprintable = [](char byte) { return byte < ' ' || byte > '~'; };
    if (std::none_of(shown.begin(), shown.end(), unprintable)) return '"' + shown + '"';
    std::replace_if(shown.begin(), shown.end(), unprintable, '?');
    return '"' + shown + "\" (not plain ASCII: save the file as UTF-8, with half-width letters and spaces)";
  }

  void skip(std::size_t bytes) {
    rest_.remove_prefix(bytes);
    skip_spaces();
  }

  void skip_spaces() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(spaces))); }

  std::string_view rest_;
  const std::string& file_;
  std::size_t number_;
};

InputEvent read_button(Line& line, bool down) {
  const platform::ButtonName& button = line.button();
  const int pad = button.kind == Kind::pad_button ? line.pad() : 0;
  return {.kind = button.kind, .code = button.code, .value = down ? 1 : 0, .pad = pad};
}

InputEvent read_axis(Line& line) {
  for (int axis = 0; axis < pad_axis_count; ++axis) {
    if (!line.accept(axis_names[static_cast<std::size_t>(axis)])) continue;
    const int value = line.integer<int>("the axis's position", -full_axis_travel, full_axis_travel);
    return {.kind = Kind::pad_axis, .code = axis, .value = value, .pad = line.pad()};
  }
  line.fail("left_x, left_y, right_x, right_y, left_trigger or right_trigger");
}

InputEvent read_event(Line& line) {
  if (line.accept("down")) return read_button(line, true);
  if (line.accept("up")) return read_button(line, false);
  if (line.accept("mouse"))
    return {.kind = Kind::mouse_move, .x = line.integer<int>("x"), .y = line.integer<int>("y")};
  if (line.accept("wheel")) return {.kind = Kind::wheel, .value = line.integer<int>("the wheel's turn")};
  if (line.accept("axis")) return read_axis(line);
  if (line.accept("plug")) return {.kind = Kind::pad_plug, .value = 1, .pad = line.pad()};
  if (line.accept("unplug")) return {.kind = Kind::pad_plug, .value = 0, .pad = line.pad()};
  if (line.accept("close")) return {.kind = Kind::close};
  line.fail("down, up, mouse, wheel, axis, plug, unplug, close, sample or end");
}

void read_header(Line& line) {
  if (!line.accept_hash() || !line.accept("kagari") || !line.accept("input")) return;
  if (line.at_digit() && !line.accept("1")) line.fail("version 1, the only one that this Kagari reads");
}

/// `time` is that of the line before, whose sample number lasts for as long as the frame stays the same.
void read_line(Line& line, InputFile& file, InputTime& time) {
  if (line.finished()) return read_header(line);
  if (line.accept("seed")) {
    if (file.seed) line.fail("only one seed in the file");
    file.seed = line.integer<std::uint64_t>("the seed");
  } else {
    const auto frame = line.integer<std::int64_t>("a frame number", 1, max_count);
    if (frame != time.frame) time = {.frame = frame};
    if (line.accept("sample")) {
      time.sample = line.integer<std::int64_t>("a sample number", 1, max_count);
    } else if (line.accept("end")) {
      if (file.last_frame) line.fail("only one end in the file");
      file.last_frame = frame;
    } else {
      file.events.push_back({time, read_event(line)});
    }
  }
  if (!line.finished()) line.fail("the end of the line");
}

std::string describe(const InputEvent& event) {
  const std::string pad = event.pad == 0 ? "" : " " + std::to_string(event.pad);
  switch (event.kind) {
    case Kind::mouse_move:
      return "mouse " + std::to_string(event.x) + " " + std::to_string(event.y);
    case Kind::wheel:
      return "wheel " + std::to_string(event.value);
    case Kind::pad_axis:
      return "axis " + std::string(axis_names.at(static_cast<std::size_t>(event.code))) + " " +
             std::to_string(event.value) + pad;
    case Kind::pad_plug:
      return (event.value != 0 ? "plug" : "unplug") + pad;
    case Kind::close:
      return "close";
    default:
      const platform::ButtonName* button = platform::find_button(event.kind, event.code);
      if (button == nullptr) throw InvalidArgument("no button has the code " + std::to_string(event.code));
      return (event.value != 0 ? "down " : "up ") + button->name + pad;
  }
}

}  // namespace

InputFile InputFile::parse(std::string_view text, const std::string& name) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());

  InputFile file;
  InputTime time;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t length = std::min(text.size(), text.find_first_of("\r\n"));
    Line line(text.substr(0, length), name, number);
    read_line(line, file, time);
    text.remove_prefix(length);
    text.remove_prefix(std::min<std::size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
  }
  std::stable_sort(file.events.begin(), file.events.end(),
                   [](const TimedInputEvent& a, const TimedInputEvent& b) { return a.time < b.time; });
  return file;
}

InputFile InputFile::load(const std::string& path) { return parse(read_file(path, max_bytes), path); }

std::string InputFile::to_text() const {
  std::string text = std::string(header) + "\n";
  if (seed) text += "seed " + std::to_string(*seed) + "\n";
  InputTime previous;
  for (const auto& [time, event] : events) {
    const std::string frame = std::to_string(time.frame);
    if (time.sample != 1 && time != previous) text += frame + " sample " + std::to_string(time.sample) + "\n";
    text += frame + " " + describe(event) + "\n";
    previous = time;
  }
  if (last_frame) text += std::to_string(*last_frame) + " end\n";
  return text;
}

void InputFile::save(const std::string& path) const { write_file(path, to_text()); }

}  // namespace kagari
