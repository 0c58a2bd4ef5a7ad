#include "kagari/platform/input.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

constexpr std::size_t first_mouse_button = key_count;
constexpr std::size_t first_pad_button = first_mouse_button + mouse_button_count;
constexpr std::size_t control_count = first_pad_button + std::size_t{pad_count} * pad_button_count;

/// The buttons that stand for the two ends of each stick axis.
constexpr std::array<std::array<PadButton, 2>, 4> stick_ends{{
    {PadButton::left, PadButton::right},
    {PadButton::up, PadButton::down},
    {PadButton::right_stick_left, PadButton::right_stick_right},
    {PadButton::right_stick_up, PadButton::right_stick_down},
}};

std::size_t checked(const char* what, int value, int count) {
  if (value < 0 || value >= count) {
    throw Error(std::string("invalid ") + what + " " + std::to_string(value) + ": expected 0 to " +
                std::to_string(count - 1));
  }
  return static_cast<std::size_t>(value);
}

std::size_t pad_index(int pad) { return checked("pad number", pad, pad_count); }
std::size_t axis_index(int axis) { return checked("pad axis", axis, pad_axis_count); }

std::size_t mouse_control(int button) {
  return first_mouse_button + checked("mouse button", button, mouse_button_count);
}

std::size_t pad_control(int button, int pad) {
  return first_pad_button + pad_index(pad) * pad_button_count +
         checked("pad button", button, pad_button_count);
}

std::size_t control(Key key) { return static_cast<std::size_t>(key); }
std::size_t control(MouseButton button) { return mouse_control(static_cast<int>(button)); }
std::size_t control(PadButton button, int pad) { return pad_control(static_cast<int>(button), pad); }

}  // namespace

Input::Input() : controls_(control_count) {
  link(Key::left, PadButton::left);
  link(Key::right, PadButton::right);
  link(Key::up, PadButton::up);
  link(Key::down, PadButton::down);
  link(Key::z, PadButton::a);
  link(Key::x, PadButton::b);
  link(Key::c, PadButton::x);
}

void Input::sample(std::span<const InputEvent> events) {
  for (Control& each : controls_) {
    each.was_down = each.frames_down > 0;
    each.tapped = false;
  }
  ++samples_;
  typing_.clear();
  dropped_files_.clear();
  for (const InputEvent& event : events) apply(event);
  for (std::size_t index = 0; index < control_count; ++index) {
    Control& each = controls_[index];
    const bool now_down = is_held(index) || (each.link && is_held(*each.link));
    each.frames_down = now_down ? each.frames_down + 1 : 0;
  }
}

void Input::postpone() {
  for (std::size_t index = 0; index < control_count; ++index) {
    controls_[index].owes_push |= is_pushed(index);
    controls_[index].owes_release |= is_released(index);
  }
  owed_typing_.insert(owed_typing_.end(), typing_.begin(), typing_.end());
  owed_since_ = owed_since_.value_or(samples_);
}

void Input::report(Edges edges) {
  if (edges_ == Edges::owed) {
    for (Control& each : controls_) each.owes_push = each.owes_release = false;
    owed_typing_.clear();
    owed_since_.reset();
  }
  edges_ = Edges::sampled;
  if (edges == Edges::owed) postpone();
  edges_ = edges;
}

std::int64_t Input::reported_since() const {
  if (edges_ == Edges::none) return samples_ + 1;
  return edges_ == Edges::owed ? owed_since_.value_or(samples_) : samples_;
}

std::span<const Typing> Input::typing() const {
  if (edges_ == Edges::none) return {};
  return edges_ == Edges::owed ? owed_typing_ : typing_;
}

void Input::apply(const InputEvent& event) {
  switch (event.kind) {
    case InputEvent::Kind::key:
      set_held(checked("key", event.code, key_count), event.value != 0);
      apply_typing(event);
      break;
    case InputEvent::Kind::key_repeat:
    case InputEvent::Kind::text:
    case InputEvent::Kind::composition:
      apply_typing(event);
      break;
    case InputEvent::Kind::clipboard:  // The window keeps these two.
    case InputEvent::Kind::resize:
      break;
    case InputEvent::Kind::drop:
      dropped_files_.push_back(event.text);
      break;
    case InputEvent::Kind::mouse_button:
      set_held(mouse_control(event.code), event.value != 0);
      break;
    case InputEvent::Kind::pad_button:
      set_pad_button(event.code, event.pad, event.value != 0);
      break;
    case InputEvent::Kind::pad_axis:
      set_axis(event.code, event.pad, event.value);
      break;
    case InputEvent::Kind::pad_plug:
      if (event.value == 0) unplug(event.pad);
      pads_[pad_index(event.pad)].plugged = event.value != 0;
      break;
    case InputEvent::Kind::mouse_move:
      mouse_x_ = event.x;
      mouse_y_ = event.y;
      break;
    case InputEvent::Kind::wheel:  // Wraps round, where a signed sum would be undefined.
      wheel_ = static_cast<int>(static_cast<unsigned>(wheel_) + static_cast<unsigned>(event.value));
      break;
    case InputEvent::Kind::close:
      close_requested_ = true;
      break;
  }
}

void Input::apply_typing(const InputEvent& event) {
  if (event.kind == InputEvent::Kind::composition) {
    composition_ = {event.text, std::max(event.x, 0), std::max(event.y, 0)};
  } else if (event.kind == InputEvent::Kind::text) {
    composition_ = {};
    typing_.push_back({.kind = Typing::Kind::text, .text = event.text});
  } else {
    const auto key = static_cast<Key>(checked("key", event.code, key_count));
    const auto label = event.x == 0 ? key : static_cast<Key>(checked("key", event.x, key_count));
    const bool repeat = event.kind == InputEvent::Kind::key_repeat;
    const bool pressed = repeat || event.value != 0;
    if (pressed && !composition_.text.empty()) return;
    const auto either = [&](Key left, Key right) {
      return controls_[control(left)].held || controls_[control(right)].held;
    };
    typing_.push_back({.kind = pressed ? Typing::Kind::press : Typing::Kind::release,
                       .repeat = repeat,
                       .key = key,
                       .label = label,
                       .shift = either(Key::left_shift, Key::right_shift),
                       .control = either(Key::left_control, Key::right_control),
                       .alt = either(Key::left_alt, Key::right_alt),
                       .command = either(Key::left_command, Key::right_command)});
  }
}

void Input::set_held(std::size_t control, bool held) {
  Control& changed = controls_[control];
  changed.tapped = changed.tapped || (held && !changed.held);
  changed.held = held;
}

void Input::set_pad_button(int button, int pad, bool held) {
  const std::size_t pressed = pad_control(button, pad);
  pads_[pad_index(pad)].plugged = true;
  for (int axis = 0; axis < std::ssize(stick_ends); ++axis) {
    const auto [low, high] = stick_ends[axis_index(axis)];
    if (pressed != control(low, pad) && pressed != control(high, pad)) continue;
    if (held) set_axis(axis, pad, pressed == control(low, pad) ? -full_axis_travel : full_axis_travel);
    if (!held && controls_[pressed].held) set_axis(axis, pad, 0);
    return;
  }
  set_held(pressed, held);
}

void Input::set_axis(int axis, int pad, int value) {
  Pad& moved = pads_[pad_index(pad)];
  moved.plugged = true;
  moved.axes[axis_index(axis)] = std::clamp(value, -full_axis_travel, full_axis_travel);
  if (axis >= std::ssize(stick_ends)) return;
  const auto [low, high] = stick_ends[axis_index(axis)];
  set_held(control(low, pad), value < -full_axis_travel / 2);
  set_held(control(high, pad), value > full_axis_travel / 2);
}

void Input::unplug(int pad) {
  pads_[pad_index(pad)].axes = {};
  for (int button = 0; button < pad_button_count; ++button) set_held(pad_control(button, pad), false);
}

bool Input::is_held(std::size_t control) const {
  return controls_[control].held || controls_[control].tapped;
}

bool Input::is_down(std::size_t control) const {
  return controls_[control].frames_down > 0 || (edges_ == Edges::owed && controls_[control].owes_push);
}

bool Input::is_released(std::size_t control) const {
  const Control& asked = controls_[control];
  if (edges_ != Edges::sampled) return edges_ == Edges::owed && asked.owes_release;
  return asked.was_down && asked.frames_down == 0;
}

bool Input::is_pushed(std::size_t control) const {
  const Control& asked = controls_[control];
  if (edges_ != Edges::sampled) return edges_ == Edges::owed && asked.owes_push;
  if (asked.frames_down <= 1) return asked.frames_down == 1;
  const std::int64_t past_wait = asked.frames_down - 1 - asked.repeat.wait;
  return asked.repeat.interval > 0 && past_wait >= 0 && past_wait % asked.repeat.interval == 0;
}

bool Input::down(Key key) const { return is_down(control(key)); }
bool Input::pushed(Key key) const { return is_pushed(control(key)); }
bool Input::released(Key key) const { return is_released(control(key)); }
bool Input::down(MouseButton button) const { return is_down(control(button)); }
bool Input::pushed(MouseButton button) const { return is_pushed(control(button)); }
bool Input::released(MouseButton button) const { return is_released(control(button)); }
bool Input::down(PadButton button, int pad) const { return is_down(control(button, pad)); }
bool Input::pushed(PadButton button, int pad) const { return is_pushed(control(button, pad)); }
bool Input::released(PadButton button, int pad) const { return is_released(control(button, pad)); }
bool Input::held(Key key) const { return is_held(control(key)); }
bool Input::held(MouseButton button) const { return is_held(control(button)); }
bool Input::held(PadButton button, int pad) const { return is_held(control(button, pad)); }

int Input::x(int pad) const {
  return static_cast<int>(down(PadButton::right, pad) || down(PadButton::dpad_right, pad)) -
         static_cast<int>(down(PadButton::left, pad) || down(PadButton::dpad_left, pad));
}

int Input::y(int pad) const {
  return static_cast<int>(down(PadButton::down, pad) || down(PadButton::dpad_down, pad)) -
         static_cast<int>(down(PadButton::up, pad) || down(PadButton::dpad_up, pad));
}

bool Input::plugged(int pad) const { return pads_[pad_index(pad)].plugged; }

double Input::axis(PadAxis axis, int pad) const {
  return pads_[pad_index(pad)].axes[axis_index(static_cast<int>(axis))] / double{full_axis_travel};
}

bool Input::take_close_request() { return std::exchange(close_requested_, false); }

void Input::set_repeat(Repeat repeat) {
  for (std::size_t index = 0; index < control_count; ++index) {
    if (index < first_mouse_button || index >= first_pad_button) controls_[index].repeat = repeat;
  }
}

void Input::set_repeat(Key key, Repeat repeat) { controls_[control(key)].repeat = repeat; }
void Input::set_repeat(PadButton button, Repeat repeat, int pad) {
  controls_[control(button, pad)].repeat = repeat;
}

void Input::link(Key key, PadButton button, int pad) {
  unlink(button, pad);
  unlink(key);
  controls_[control(key)].link = control(button, pad);
  controls_[control(button, pad)].link = control(key);
}

void Input::unlink(Key key) { cut_link(control(key)); }
void Input::unlink(PadButton button, int pad) { cut_link(control(button, pad)); }

void Input::cut_link(std::size_t control) {
  if (const auto other = std::exchange(controls_[control].link, std::nullopt)) controls_[*other].link.reset();
}

}  // namespace kagari
