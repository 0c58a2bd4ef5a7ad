#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/lower_case.hpp"
#include "kagari/particles/parameter_value.hpp"

namespace kagari::particles {

using Value = ParameterValue;

/// The start of a value, for a message.
[[nodiscard]] std::string show(const Value& value);
[[nodiscard]] std::string shortest_text(double number);
[[nodiscard]] std::string shortest_text(float number);
/// Nothing unless all of `text`, but for spaces around it, is a number.
[[nodiscard]] std::optional<double> number_in(std::string_view text);
/// Nothing unless it is #rgb, #rrggbb or #rrggbbaa.
[[nodiscard]] std::optional<Color> color_in(std::string_view text);
[[nodiscard]] std::string hex_of(Color color);

/// The index of a name among `known`, in any letter case. Else it throws, suggesting the nearest.
std::size_t choose(const Value& name, const std::vector<std::string>& known, const std::string& what);

}  // namespace kagari::particles
