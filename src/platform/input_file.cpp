#include "kagari/platform/input_file.hpp"

#include <algorithm>
#include <array>

#include "kagari/core/error.hpp"
#include "kagari/core/files.hpp"
#include "kagari/image/image.hpp"
#include "platform/button_names.hpp"
#include "platform/input_line.hpp"

namespace kagari {
namespace {

using Kind = InputEvent::Kind;
using platform::InputLine;

constexpr std::array<std::string_view, pad_axis_count> axis_names{"left_x",  "left_y",       "right_x",
                                                                  "right_y", "left_trigger", "right_trigger"};
constexpr std::int64_t max_count = 1'000'000'000'000;

/// The `as K_A` of a key that has another letter on it.
int read_label(InputLine& line) { return line.accept("as") ? line.key() : 0; }

InputEvent read_button(InputLine& line, bool down) {
  const platform::ButtonName& button = line.button();
  const int pad = button.kind == Kind::pad_button ? line.pad() : 0;
  const int label = button.kind == Kind::key ? read_label(line) : 0;
  return {.kind = button.kind, .code = button.code, .value = down ? 1 : 0, .pad = pad, .x = label};
}

InputEvent read_composition(InputLine& line) {
  InputEvent event{.kind = Kind::composition, .text = line.text()};
  event.x = line.finished() ? platform::count_code_points(event.text) : line.integer<int>("the cursor", 0);
  event.y = line.finished() ? 0 : line.integer<int>("the clause's length", 0);
  return event;
}

InputEvent read_axis(InputLine& line) {
  for (int axis = 0; axis < pad_axis_count; ++axis) {
    if (!line.accept(axis_names[static_cast<std::size_t>(axis)])) continue;
    const int value = line.integer<int>("the axis's position", -full_axis_travel, full_axis_travel);
    return {.kind = Kind::pad_axis, .code = axis, .value = value, .pad = line.pad()};
  }
  line.fail("left_x, left_y, right_x, right_y, left_trigger or right_trigger");
}

InputEvent read_resize(InputLine& line) {
  InputEvent event{.kind = Kind::resize};
  event.x = line.integer<int>("the width", 1, max_image_side);
  event.y = line.integer<int>("the height", 1, max_image_side);
  event.value = line.finished() ? 100 : line.integer<int>("the density in percent", 100, 400);
  return event;
}

InputEvent read_event(InputLine& line) {
  if (line.accept("down")) return read_button(line, true);
  if (line.accept("up")) return read_button(line, false);
  if (line.accept("mouse"))
    return {.kind = Kind::mouse_move, .x = line.integer<int>("x"), .y = line.integer<int>("y")};
  if (line.accept("wheel")) return {.kind = Kind::wheel, .value = line.integer<int>("the wheel's turn")};
  if (line.accept("axis")) return read_axis(line);
  if (line.accept("plug")) return {.kind = Kind::pad_plug, .value = 1, .pad = line.pad()};
  if (line.accept("unplug")) return {.kind = Kind::pad_plug, .value = 0, .pad = line.pad()};
  if (line.accept("close")) return {.kind = Kind::close};
  if (line.accept("repeat")) return {.kind = Kind::key_repeat, .code = line.key(), .x = read_label(line)};
  if (line.accept("type")) return {.kind = Kind::text, .text = line.text()};
  if (line.accept("compose")) return read_composition(line);
  if (line.accept("clipboard")) return {.kind = Kind::clipboard, .text = line.text()};
  if (line.accept("drop")) return {.kind = Kind::drop, .text = line.text()};
  if (line.accept("resize")) return read_resize(line);
  line.fail(
      "down, up, repeat, type, compose, clipboard, mouse, wheel, axis, plug, unplug, drop, resize, close, "
      "sample or end");
}

void read_header(InputLine& line) {
  if (!line.accept_hash() || !line.accept("kagari") || !line.accept("input")) return;
  if (line.at_digit() && !line.accept("1") && !line.accept("2")) {
    line.fail("version 1 or 2, the ones that this Kagari reads");
  }
}

/// `time` is that of the line before, whose sample number lasts for as long as the frame stays the same.
void read_line(InputLine& line, InputFile& file, InputTime& time) {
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

const std::string& name_of(Kind kind, int code) {
  const platform::ButtonName* button = platform::find_button(kind, code);
  if (button == nullptr) throw InvalidArgument("no button has the code " + std::to_string(code));
  return button->name;
}

std::string describe_key(const InputEvent& event) {
  return name_of(Kind::key, event.code) + (event.x == 0 ? "" : " as " + name_of(Kind::key, event.x));
}

/// Whether version 1 has no way to say it.
bool needs_version_2(const TimedInputEvent& timed) {
  const Kind kind = timed.event.kind;
  return kind == Kind::key_repeat || kind == Kind::text || kind == Kind::composition ||
         kind == Kind::clipboard || kind == Kind::drop || kind == Kind::resize ||
         (kind == Kind::key && timed.event.x != 0);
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
    case Kind::key:
      return (event.value != 0 ? "down " : "up ") + describe_key(event);
    case Kind::key_repeat:
      return "repeat " + describe_key(event);
    case Kind::text:
      return "type " + platform::quote(event.text);
    case Kind::composition:
      return "compose " + platform::quote(event.text) + " " + std::to_string(std::max(event.x, 0)) + " " +
             std::to_string(std::max(event.y, 0));
    case Kind::clipboard:
      return "clipboard " + platform::quote(event.text);
    case Kind::drop:
      return "drop " + platform::quote(event.text);
    case Kind::resize:
      return "resize " + std::to_string(event.x) + " " + std::to_string(event.y) + " " +
             std::to_string(event.value);
    default:
      return (event.value != 0 ? "down " : "up ") + name_of(event.kind, event.code) + pad;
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
    InputLine line(text.substr(0, length), name, number);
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
  std::string text = std::any_of(events.begin(), events.end(), needs_version_2) ? "# kagari input 2\n"
                                                                                : "# kagari input 1\n";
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
