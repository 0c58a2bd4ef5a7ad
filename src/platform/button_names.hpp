#pragma once

#include <span>
#include <string>
#include <string_view>

#include "kagari/platform/input.hpp"

namespace kagari::platform {

/// One of DXRuby's K_, M_ and P_ constants.
struct ButtonName {
  std::string name;
  InputEvent::Kind kind;
  int code;
};

/// Where a button has several names, the usual one comes first.
[[nodiscard]] std::span<const ButtonName> button_names();

/// Null where there is no such button. `name` is in capitals.
[[nodiscard]] const ButtonName* find_button(std::string_view name);
[[nodiscard]] const ButtonName* find_button(InputEvent::Kind kind, int code);

}  // namespace kagari::platform
