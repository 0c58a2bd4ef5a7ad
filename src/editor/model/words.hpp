#pragma once

#include <string>
#include <string_view>

#include "kagari/particles/parameters.hpp"

/// What the table of parameters is called on the screen.
namespace kagari::editor {

/// For the name of a parameter, a choice, a part of a shape or a preset. English where there is no Japanese.
[[nodiscard]] std::string label_of(std::string_view name, bool japanese);
[[nodiscard]] std::string help_of(const EffectParameter& parameter, bool japanese);
[[nodiscard]] std::string unit_name(std::string_view unit, bool japanese);

}  // namespace kagari::editor
