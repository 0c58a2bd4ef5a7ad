// The buttons that the player chooses, and how they are kept.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <set>
#include <tuple>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/platform/actions.hpp"
#include "kagari/platform/save.hpp"
#include "kagari/platform/window.hpp"
#include "platform/button_names.hpp"

namespace kagari {
namespace {

using Kind = InputEvent::Kind;

constexpr const char* slot = "kagari-controls";
constexpr std::array<const char*, 2> side_names{"keyboard", "pad"};

bool on_pad(Button button) { return button.device == InputDevice::pad; }

bool contains(const std::vector<Button>& buttons, Button button) {
  return std::find(buttons.begin(), buttons.end(), button) != buttons.end();
}

bool is_for_menus(const std::string& action) { return action == "confirm" || action == "cancel"; }

bool is_direction(const std::string& action) {
  return action == "left" || action == "right" || action == "up" || action == "down";
}

const platform::ButtonName* name_of(Button button) {
  constexpr std::array kinds{Kind::key, Kind::mouse_button, Kind::pad_button};
  return platform::find_button(kinds.at(static_cast<std::size_t>(button.device)), button.code);
}

std::vector<Button> read_buttons(const SaveValue& names, bool pad) {
  std::vector<Button> buttons;
  for (const SaveValue& name : names.list()) {
    const platform::ButtonName* found = platform::find_button(name.text());
    if (found == nullptr || (found->kind == Kind::pad_button) != pad)
      throw Error("the saved controls have no use for the button " + name.text());
    Button button = static_cast<Key>(found->code);
    if (found->kind == Kind::mouse_button) button = static_cast<MouseButton>(found->code);
    if (pad) button = static_cast<PadButton>(found->code);
    if (!contains(buttons, button)) buttons.push_back(button);
  }
  return buttons;
}

// No game should end because its controls cannot be read or kept.
template <class Work>
void warn_on_failure(const char* outcome, const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    (void)std::fprintf(stderr, "kagari: warning: %s: %s\n", outcome, error.what());
  }
}

}  // namespace

Actions::Choices& Actions::choices() const {
  Saves& saves = window_->saves();
  const std::uint64_t generation = saves.generation();
  if (std::exchange(choices_from_, generation) == generation) return choices_;
  choices_ = {};
  if (!saves.located()) return choices_;
  warn_on_failure("some controls are back at their defaults", [&] {
    const Save save(*window_, slot,
                    {{side_names[0], SaveValue::Table{}}, {side_names[1], SaveValue::Table{}}});
    for (const bool pad : {false, true}) {
      const SaveValue side = save[side_names.at(pad)];
      for (const auto& [action, names] : side.table()) choices_.at(pad)[action] = read_buttons(names, pad);
    }
  });
  return choices_;
}

void Actions::keep_choices() {
  if (!window_->saves().located()) return;
  SaveValue::Table data;
  for (const bool pad : {false, true}) {
    SaveValue::Table side;
    for (const auto& [action, buttons] : choices().at(pad)) {
      SaveValue::List names;
      for (const Button button : buttons) {
        if (const platform::ButtonName* named = name_of(button)) names.emplace_back(named->name);
      }
      side.push_back({action, std::move(names)});
    }
    data.push_back({side_names.at(pad), std::move(side)});
  }
  warn_on_failure("the controls will not be remembered", [&] { Save(*window_, slot).update(data); });
}

int Actions::pad_of(std::string_view action) const {
  const std::vector<Button> all = defaults(action);
  const auto found = std::find_if(all.begin(), all.end(), on_pad);
  return found == all.end() ? 0 : found->pad;
}

std::vector<Button> Actions::buttons_on(std::string_view action, bool pad) const {
  std::vector<Button> buttons = defaults(action);
  const Bindings& chosen = choices().at(pad);
  if (const auto found = chosen.find(action); found != chosen.end()) {
    buttons = found->second;
    for (Button& button : buttons) button.pad = pad ? pad_of(action) : 0;
  }
  std::erase_if(buttons, [&](Button button) { return on_pad(button) != pad; });
  return buttons;
}

// Play and menus take turns, and so do two actions to which the game itself gave one button.
bool Actions::are_rivals(const std::string& one, const std::string& other) const {
  const auto is_for_play = [](const std::string& action) {
    return !is_for_menus(action) && !is_direction(action);
  };
  if ((is_for_menus(one) && is_for_play(other)) || (is_for_play(one) && is_for_menus(other))) return false;
  const std::vector<Button> own = defaults(one);
  const std::vector<Button> others = defaults(other);
  return std::none_of(own.begin(), own.end(), [&](Button button) { return contains(others, button); });
}

void Actions::rebind(std::string_view action) {
  std::ignore = defaults(action);
  rebinding_ = action;
}

void Actions::take_awaited(Button button) {
  const std::string action = *rebinding_;
  if (name_of(button) == nullptr || (on_pad(button) && button.pad != pad_of(action))) return;
  rebinding_.reset();
  if (button != Button(Key::escape) || contains(defaults(action), button)) rebind(action, button);
}

// A swap can give an action the button of a third, so it goes on until no two rivals share one.
void Actions::rebind(std::string_view action, Button button) {
  const bool pad = on_pad(button);
  if (pad) button.pad = pad_of(action);
  if (name_of(button) == nullptr)
    throw InvalidArgument("no button has the code " + std::to_string(button.code));

  std::deque<std::pair<std::string, Button>> gifts{{std::string(action), button}};
  std::set<std::string> served{std::string(action)};
  for (; !gifts.empty(); gifts.pop_front()) {
    const auto [taker, gift] = gifts.front();
    std::vector<Button> freed = buttons_on(taker, pad);
    std::erase(freed, gift);
    choices().at(pad)[taker] = {gift};
    for (const std::string& rival : names()) {
      std::vector<Button> left = buttons_on(rival, pad);
      if (served.contains(rival) || !contains(left, gift) || !are_rivals(taker, rival)) continue;
      std::erase(left, gift);
      if (left.empty() && !freed.empty()) {
        served.insert(rival);
        gifts.emplace_back(rival, freed.front());
      } else {
        choices().at(pad)[rival] = std::move(left);
      }
    }
  }
  keep_choices();
}

void Actions::reset() {
  rebinding_.reset();
  choices() = {};
  keep_choices();
}

}  // namespace kagari
