#include "platform/events.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "platform/display.hpp"
#include "platform/sdl_keys.hpp"

namespace kagari::platform {
namespace {

using Kind = InputEvent::Kind;
using Mode = TextInput::Mode;

constexpr int wheel_notch = 120;

/// In the order of MouseButton.
constexpr std::array<Uint8, mouse_button_count> mouse_buttons{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT,
                                                              SDL_BUTTON_MIDDLE};

/// Frees a string that SDL has handed over.
std::string taken(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owned(text, SDL_free);
  return text != nullptr ? text : "";
}

void add_key(const SDL_KeyboardEvent& event, bool typing, std::vector<InputEvent>& events) {
  const std::optional<Key> key = key_at(event.keysym.scancode);
  if (!key || (event.repeat != 0 && !typing)) return;
  const Key label = typing && event.state == SDL_PRESSED ? letter_key(event.keysym.sym).value_or(*key) : *key;
  events.push_back({.kind = event.repeat != 0 ? Kind::key_repeat : Kind::key,
                    .code = static_cast<int>(*key),
                    .value = event.repeat != 0 ? 0 : event.state,
                    .x = label == *key ? 0 : static_cast<int>(label)});
}

InputEvent composition(std::string text, int cursor, int length) {
  return {
      .kind = Kind::composition, .x = std::max(cursor, 0), .y = std::max(length, 0), .text = std::move(text)};
}

}  // namespace

void set_input_method_hints() {
  SDL_SetHint("SDL_IME_SHOW_UI", "1");                // The system lists the candidates.
  SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");  // Or a composition is cut at ten kana.
}

void EventReader::read(Display& display, const Input& input, std::vector<InputEvent>& events) {
  for (SDL_Event event; display.next_event(event);) {
    if (event.type == SDL_WINDOWEVENT) caret_.reset();  // It may now be elsewhere on the desktop.
    translate(event, events);
  }
  const auto [x, y] = display.pointer();
  if (x != input.mouse_x() || y != input.mouse_y()) {
    events.push_back({.kind = Kind::mouse_move, .x = x, .y = y});
  }
}

void EventReader::set_mode(Mode mode) {
  if (std::exchange(mode_, mode) == mode) return;
  caret_.reset();
  mode == Mode::input_method ? SDL_StartTextInput() : SDL_StopTextInput();
  if (mode == Mode::plain) SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

void EventReader::place_caret(Display& display, Rect caret) {
  if (mode_ != Mode::input_method || caret_ == caret) return;
  display.place_input_method(caret);
  caret_ = caret;
}

void EventReader::translate(const SDL_Event& event, std::vector<InputEvent>& events) const {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      add_key(event.key, mode_ != Mode::off, events);
      break;
    case SDL_TEXTINPUT:
      events.push_back({.kind = Kind::text, .text = event.text.text});
      break;
    case SDL_TEXTEDITING:
      events.push_back(composition(event.edit.text, event.edit.start, event.edit.length));
      break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
      events.push_back(composition(taken(event.editExt.text), event.editExt.start, event.editExt.length));
      break;
#endif
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      for (int code = 0; code < mouse_button_count; ++code) {
        if (event.button.button != mouse_buttons[static_cast<std::size_t>(code)]) continue;
        events.push_back({.kind = Kind::mouse_button, .code = code, .value = event.button.state});
      }
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y != 0) events.push_back({.kind = Kind::wheel, .value = event.wheel.y * wheel_notch});
      break;
    case SDL_DROPFILE:
      events.push_back({.kind = Kind::drop, .text = taken(event.drop.file)});
      break;
    case SDL_QUIT:
      events.push_back({.kind = Kind::close});
      break;
    default:
      break;
  }
}

std::string read_clipboard() {
  std::string text = taken(SDL_GetClipboardText());
  const auto is_line_end = [](char first, char second) { return first == '\n' && second == '\r'; };
  text.erase(text.begin(), std::unique(text.rbegin(), text.rend(), is_line_end).base());
  return text;
}

void write_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace kagari::platform
