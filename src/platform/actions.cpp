// What the buttons of each sample mean to the actions.
#include "kagari/platform/actions.hpp"

#include <algorithm>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"
#include "platform/button_labels.hpp"

namespace kagari {
namespace {

/// A stick at rest can be this far from its middle.
constexpr double dead_zone = 0.2;

const std::vector<Button>& all_buttons() {
  static const std::vector<Button> all = [] {
    std::vector<Button> list;
    for (int code = 0; code < key_count; ++code) list.emplace_back(static_cast<Key>(code));
    for (int code = 0; code < mouse_button_count; ++code) list.emplace_back(static_cast<MouseButton>(code));
    for (int pad = 0; pad < pad_count; ++pad) {
      for (int code = 0; code < pad_button_count; ++code)
        list.emplace_back(static_cast<PadButton>(code), pad);
    }
    return list;
  }();
  return all;
}

std::size_t place_of(Button button) {
  std::int64_t place = button.code;
  if (button.device != InputDevice::keyboard) place += key_count;
  if (button.device == InputDevice::pad)
    place += mouse_button_count + std::int64_t{button.pad} * pad_button_count;
  const auto index = static_cast<std::size_t>(place);
  if (index < all_buttons().size() && all_buttons()[index] == button) return index;
  throw InvalidArgument("there is no button " + std::to_string(button.code) +
                        (button.device == InputDevice::pad ? " on pad " + std::to_string(button.pad) : ""));
}

bool is_held(const Input& input, Button button) {
  if (button.device == InputDevice::keyboard) return input.held(static_cast<Key>(button.code));
  if (button.device == InputDevice::mouse) return input.held(static_cast<MouseButton>(button.code));
  return input.held(static_cast<PadButton>(button.code), button.pad);
}

/// How far a stick or a trigger is moved the button's way. 0 for any other button.
double travel_of(const Input& input, Button button) {
  if (button.device != InputDevice::pad) return 0;
  const auto along = [&](PadAxis axis) { return input.axis(axis, button.pad); };
  // clang-format off
  switch (static_cast<PadButton>(button.code)) {
    case PadButton::left: return -along(PadAxis::left_x);
    case PadButton::right: return along(PadAxis::left_x);
    case PadButton::up: return -along(PadAxis::left_y);
    case PadButton::down: return along(PadAxis::left_y);
    case PadButton::right_stick_left: return -along(PadAxis::right_x);
    case PadButton::right_stick_right: return along(PadAxis::right_x);
    case PadButton::right_stick_up: return -along(PadAxis::right_y);
    case PadButton::right_stick_down: return along(PadAxis::right_y);
    case PadButton::left_trigger: return along(PadAxis::left_trigger);
    case PadButton::right_trigger: return along(PadAxis::right_trigger);
    default: return 0;
  }
  // clang-format on
}

}  // namespace

Actions::Actions(Window& window) : window_(&window), states_(all_buttons().size()) {
  bind("left", {Key::left, PadButton::left, PadButton::dpad_left});
  bind("right", {Key::right, PadButton::right, PadButton::dpad_right});
  bind("up", {Key::up, PadButton::up, PadButton::dpad_up});
  bind("down", {Key::down, PadButton::down, PadButton::dpad_down});
  bind("confirm", {Key::enter, Key::numpad_enter, Key::space, Key::z, PadButton::a});
  bind("cancel", {Key::escape, Key::x, MouseButton::right, PadButton::b});
}

void Actions::bind(const std::string& action, std::vector<Button> buttons) {
  std::vector<bool> seen(states_.size());
  std::erase_if(buttons, [&](Button button) {
    const bool again = seen[place_of(button)];
    seen[place_of(button)] = true;
    return again;
  });
  defaults_.insert_or_assign(action, std::move(buttons));
}

std::vector<std::string> Actions::names() const {
  std::vector<std::string> all;
  for (const auto& [name, buttons] : defaults_) all.push_back(name);
  return all;
}

std::vector<Button> Actions::defaults(std::string_view action) const {
  const auto found = defaults_.find(action);
  if (found != defaults_.end()) return found->second;
  throw InvalidArgument("unknown action \"" + std::string(action) + "\": bind it first");
}

std::vector<Button> Actions::buttons(std::string_view action) const {
  std::vector<Button> all = buttons_on(action, false);
  for (const Button button : buttons_on(action, true)) all.push_back(button);
  return all;
}

std::string Actions::button_name(std::string_view action, std::optional<InputDevice> on) const {
  const std::vector<Button> all = buttons(action);
  auto found = std::find_if(all.begin(), all.end(), [&](Button button) {
    return on ? button.device == *on : (button.device == InputDevice::pad) == pad_in_use_;
  });
  if (found == all.end() && !on) found = all.begin();
  // A run that can be repeated must not depend on the keyboard's layout.
  return found == all.end() ? "" : platform::label_of(*found, window_->is_open() && !window_->isolated());
}

void Actions::sample() {
  const Input& input = window_->input();
  const bool typing = window_->text_input().editing();
  std::vector<Button> fresh;
  for (std::size_t index = 0; index < states_.size(); ++index) {
    const Button button = all_buttons()[index];
    State& state = states_[index];
    const bool held = is_held(input, button);
    if (!held && !state.held) continue;
    const bool pressed = !std::exchange(state.held, held);
    const bool free = !rebinding_ && !(typing && button.device == InputDevice::keyboard);
    const bool counts = free && held && (pressed || state.counts);
    if (std::exchange(state.counts, counts) != counts)
      (counts ? state.pushed_at : state.released_at) = input.samples();
    if (pressed) fresh.push_back(button);
  }
  for (const Button button : fresh) {
    pad_in_use_ = button.device == InputDevice::pad;
    if (rebinding_) take_awaited(button);
  }
}

void Actions::let_go() {
  states_.assign(states_.size(), {});
  rebinding_.reset();
  pad_in_use_ = false;
}

const Actions::State& Actions::state_of(Button button) const { return states_[place_of(button)]; }

bool Actions::down(Button button) const { return state_of(button).counts || pushed(button); }

bool Actions::pushed(Button button) const {
  return state_of(button).pushed_at >= window_->input().reported_since();
}

bool Actions::down(std::string_view action) const {
  const std::vector<Button> all = buttons(action);
  return std::any_of(all.begin(), all.end(), [&](Button button) { return down(button); });
}

bool Actions::pushed(std::string_view action) const {
  const std::vector<Button> all = buttons(action);
  return std::any_of(all.begin(), all.end(), [&](Button button) {
    const std::int64_t when = state_of(button).pushed_at;
    return pushed(button) && std::none_of(all.begin(), all.end(), [&](Button other) {
             const State& state = state_of(other);
             return state.pushed_at < when && (state.counts || state.released_at > when);
           });
  });
}

bool Actions::released(std::string_view action) const {
  const std::vector<Button> all = buttons(action);
  return std::any_of(all.begin(), all.end(), [&](Button button) {
    const std::int64_t when = state_of(button).released_at;
    return when >= window_->input().reported_since() &&
           std::none_of(all.begin(), all.end(), [&](Button other) {
             const State& state = state_of(other);
             return state.pushed_at <= when && (state.counts || state.released_at > when);
           });
  });
}

double Actions::strength(std::string_view action) const {
  double most = 0;
  for (const Button button : buttons(action)) {
    const State& state = state_of(button);
    if (rebinding_ || (state.held && !state.counts)) continue;
    const double travel = travel_of(window_->input(), button);
    most = std::max(most, travel > dead_zone ? (travel - dead_zone) / (1 - dead_zone) : down(button) ? 1 : 0);
  }
  return most;
}

double Actions::axis(std::string_view negative, std::string_view positive) const {
  const double back = strength(negative);
  return strength(positive) - back;
}

}  // namespace kagari
