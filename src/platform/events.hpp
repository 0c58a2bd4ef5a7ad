#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kagari/platform/input.hpp"
#include "kagari/platform/text_input.hpp"

union SDL_Event;

namespace kagari::platform {

class Display;

/// Must come before SDL's video starts.
void set_input_method_hints();

/// Turns the window's keyboard, mouse and input method into InputEvents.
class EventReader {
 public:
  /// Reports what has happened since `input` was last sampled.
  void read(Display& display, const Input& input, std::vector<InputEvent>& events);

  /// Turning the input method off drops whatever it was composing.
  void set_mode(TextInput::Mode mode);
  void place_caret(Display& display, Rect caret);

 private:
  void translate(const SDL_Event& event, std::vector<InputEvent>& events) const;

  TextInput::Mode mode_ = TextInput::Mode::off;
  std::optional<Rect> caret_;  // As the input method knows it.
};

/// These two need a Display. Lines end in "\n" on every system.
[[nodiscard]] std::string read_clipboard();
void write_clipboard(const std::string& text);

}  // namespace kagari::platform
