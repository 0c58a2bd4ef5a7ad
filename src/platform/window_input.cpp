// Where the window's input comes from: devices, a replay or a test.
#include <utility>

#include "kagari/core/error.hpp"
#include "platform/window_state.hpp"

namespace kagari {

Input& Window::input() { return state_->input; }
TextInput& Window::text_input() { return state_->text_input; }
Actions& Window::actions() { return state_->actions; }
Saves& Window::saves() { return state_->saves; }

void Window::poll() {
  using Mode = TextInput::Mode;
  std::vector<InputEvent>& events = state_->events;
  events.clear();

  // A composition belongs to the editor in which it began.
  TextInput& text = text_input();
  text.frame_ = frames_presented();
  const std::uint64_t editor = text.editing() ? text.editor_ : 0;
  const Mode mode = editor != 0 ? Mode::input_method : text.mode();
  const bool new_editor = std::exchange(text.sampled_editor_, editor) != editor;
  const bool new_mode = std::exchange(text.sampled_mode_, mode) != mode;
  const bool abandoned = (new_editor || new_mode) && !input().composition().text.empty();
  if (abandoned) events.push_back({.kind = InputEvent::Kind::composition});

  if (!headless()) {
    platform::Display* display = state_->devices.display();
    if (display != nullptr) {
      if (abandoned) state_->reader.set_mode(Mode::off);
      state_->reader.set_mode(state_->feed.replaying() ? Mode::off : mode);
      state_->reader.place_caret(*display, text.caret());
      state_->reader.read(*display, input(), events);
      if (def().fills) {
        const InputEvent size = display->real_size();
        if (size.x != def().width || size.y != def().height || size.value != state_->density_percent)
          events.push_back(size);
      }
    }
    state_->devices.pads().read_plugs(events);
    state_->devices.pads().read_controls(state_->shown() == nullptr || display->focused(), events);
  }
  state_->feed.take_sample(events);
  if (state_->filter) state_->filter(events);
  input().sample(events);
  for (const InputEvent& event : events) {
    if (event.kind == InputEvent::Kind::resize && def().fills) take_size(event);
  }
  actions().sample();
}

std::string Window::clipboard() {
  if (!headless() && state_->feed.needs_clipboard()) {
    state_->devices.start_display(def());
    state_->feed.found_clipboard(platform::read_clipboard());
  }
  return state_->feed.clipboard();
}

void Window::set_clipboard(const std::string& text) {
  if (text.find('\0') != std::string::npos) throw InvalidArgument("the clipboard cannot hold a null byte");
  if (!headless() && !state_->feed.replaying()) {
    state_->devices.start_display(def());
    platform::write_clipboard(text);
  }
  state_->feed.set_clipboard(text);
}

int Window::plugged_pads() {
  if (state_->feed.before_first_sample()) {
    std::vector<InputEvent> plugs;
    if (!headless()) state_->devices.pads().read_plugs(plugs);
    state_->feed.take_first_pads(plugs);
    for (const InputEvent& plug : plugs) input().apply(plug);
  }
  return static_cast<int>(input().plugged(0)) + static_cast<int>(input().plugged(1));
}

void Window::rumble(const Rumble& rumble, int pad) {
  for (const float strength : {rumble.low, rumble.high}) {
    if (!(strength >= 0 && strength <= 1)) {
      throw InvalidArgument("a rumble's strength must be from 0 to 1, not " + to_text(strength));
    }
  }
  if (rumble.frames < 0) {
    throw InvalidArgument("a rumble must last 0 frames or more, not " + std::to_string(rumble.frames));
  }
  if (!input().plugged(pad) || headless() || state_->feed.replaying()) return;
  state_->devices.pads().rumble(pad, rumble.low, rumble.high, rumble.frames * period());
}

void Window::move_pointer(int x, int y) {
  input().apply({.kind = InputEvent::Kind::mouse_move, .x = x, .y = y});
  platform::Display* display = state_->shown();
  if (display != nullptr && !state_->feed.replaying()) display->move_pointer(x, y);
}

Vec2 Window::pointer() const {
  const Vec2 in_window{static_cast<float>(state_->input.mouse_x()),
                       static_cast<float>(state_->input.mouse_y())};
  return def().full_screen ? in_window : in_window / def().scale;
}

bool Window::isolated() const { return headless() || state_->feed.replaying() || state_->feed.recording(); }

void Window::replay(InputFile file) { state_->feed.replay(std::move(file)); }
void Window::record_input() { state_->feed.start_recording(); }
const InputFile& Window::recorded_input() const { return state_->feed.recorded(); }

void Window::inject(const InputEvent& event) {
  Input().apply(event);  // A bad code is refused now, not in the middle of a later sample.
  state_->feed.inject(event);
}

void Window::filter_input(std::function<void(std::vector<InputEvent>&)> filter) {
  state_->filter = std::move(filter);
}

void Window::reset_input() {
  state_->input = {};
  state_->feed = {};
  actions().let_go();
  text_input().set_mode(TextInput::Mode::off);
  text_input().editor_ = 0;
  text_input().asked_in_.reset();
}

}  // namespace kagari
