#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kagari/platform/buttons.hpp"

namespace kagari {

class Window;

enum class InputDevice : std::uint8_t { keyboard, mouse, pad };

/// One key, mouse button or pad button. Each direction of a stick is a pad button too.
struct Button {
  Button(Key key) : device(InputDevice::keyboard), code(static_cast<int>(key)) {}
  Button(MouseButton button) : device(InputDevice::mouse), code(static_cast<int>(button)) {}
  Button(PadButton button, int pad = 0)
      : device(InputDevice::pad), code(static_cast<int>(button)), pad(pad) {}

  InputDevice device;
  int code;
  int pad = 0;

  bool operator==(const Button&) const = default;
};

/// What the player can do, by name, and the buttons that do it. Menus follow the six that are there from the
/// start: "left", "right", "up", "down", "confirm" and "cancel".
///
/// Input's links and repeats play no part, and keys do nothing while text is typed. An unknown name throws
/// InvalidArgument.
class Actions {
 public:
  /// Gives an action the game's own buttons for it. Those that the player has chosen still win.
  void bind(const std::string& action, std::vector<Button> buttons);
  [[nodiscard]] bool has(std::string_view action) const { return defaults_.contains(action); }
  [[nodiscard]] std::vector<std::string> names() const;
  /// As they were given to `bind`.
  [[nodiscard]] std::vector<Button> defaults(std::string_view action) const;
  /// As they are now.
  [[nodiscard]] std::vector<Button> buttons(std::string_view action) const;
  /// A name to show, such as "Space" or "Pad A": of its first button on that device, or else on the one that
  /// the player used last. Empty if there is none.
  [[nodiscard]] std::string button_name(std::string_view action, std::optional<InputDevice> on = {}) const;

  /// An action is down while any of its buttons is. The first of them pushes it, and the last releases it.
  [[nodiscard]] bool down(std::string_view action) const;
  [[nodiscard]] bool pushed(std::string_view action) const;
  [[nodiscard]] bool released(std::string_view action) const;
  /// From -1 to 1. A key counts in full, and a stick or a trigger by how far it is moved.
  [[nodiscard]] double axis(std::string_view negative, std::string_view positive) const;
  /// One button, as the actions see it.
  [[nodiscard]] bool down(Button button) const;
  [[nodiscard]] bool pushed(Button button) const;

  /// The next button that is pushed goes to this action, and until then no action is down. Escape gives up,
  /// unless it is one of the action's defaults.
  void rebind(std::string_view action);
  /// The button takes the place of the action's others on the pad, or on the keyboard and mouse. An action
  /// that had it loses it, and swaps if it has no other. The choice is kept in the window's Saves.
  void rebind(std::string_view action, Button button);
  /// The action that is waiting for a button.
  [[nodiscard]] const std::optional<std::string>& rebinding() const { return rebinding_; }
  /// Forgets all that the player has chosen.
  void reset();

 private:
  friend class Window;

  struct State {
    bool held = false;
    bool counts = false;  // False for a press that went to typing or rebinding, for as long as it lasts.
    std::int64_t pushed_at = -1;
    std::int64_t released_at = -1;
  };
  using Bindings = std::map<std::string, std::vector<Button>, std::less<>>;
  /// What the player has chosen for the keyboard and mouse, and for the pad.
  using Choices = std::array<Bindings, 2>;

  explicit Actions(Window& window);
  void sample();
  void let_go();
  void take_awaited(Button button);

  [[nodiscard]] const State& state_of(Button button) const;
  [[nodiscard]] double strength(std::string_view action) const;
  [[nodiscard]] int pad_of(std::string_view action) const;
  [[nodiscard]] std::vector<Button> buttons_on(std::string_view action, bool pad) const;
  [[nodiscard]] bool are_rivals(const std::string& one, const std::string& other) const;
  [[nodiscard]] Choices& choices() const;
  void keep_choices();

  Window* window_;
  Bindings defaults_;
  mutable Choices choices_;
  mutable std::optional<std::uint64_t> choices_from_;  // The Saves::generation.
  std::vector<State> states_;
  std::optional<std::string> rebinding_;
  bool pad_in_use_ = false;
};

}  // namespace kagari
