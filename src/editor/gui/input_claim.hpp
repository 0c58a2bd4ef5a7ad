#pragma once

#include <cstdint>
#include <vector>

#include "editor/gui/widgets.hpp"
#include "kagari/platform/input.hpp"

namespace kagari::editor {

/// Keeps from a game what is meant for a panel that lies over it.
class InputClaim {
 public:
  /// What a panel wants of the next frame's input.
  struct Wish {
    Box box;                  ///< Presses and the wheel inside it.
    bool everywhere = false;  ///< Those outside it too, which would close a menu.
    bool all_keys = false;
    bool editing_keys = false;  ///< Shortcuts, modifiers and Delete, with the pointer in the box.
    bool saving_key = false;
  };

  explicit InputClaim(const Window& window) : window_(window) {}

  /// All that the devices did.
  [[nodiscard]] const Input& input() const { return input_; }
  [[nodiscard]] bool has_pointer() const;
  /// It lapses unless it is renewed in every frame.
  void renew(const Wish& wish);
  /// Samples `input`, and takes out the events that are the panel's. Releases and moves always stay.
  void filter(std::vector<InputEvent>& events);

 private:
  [[nodiscard]] bool takes(const InputEvent& event) const;
  [[nodiscard]] bool takes_key(const InputEvent& press) const;

  const Window& window_;
  Input input_;
  Wish wish_;
  std::int64_t renewed_in_ = 0;
};

}  // namespace kagari::editor
