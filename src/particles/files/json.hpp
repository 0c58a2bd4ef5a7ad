#pragma once

#include <string>
#include <string_view>

#include "particles/description/value.hpp"

/// JSON to and from Values. A range is the text "2..6", a colour "#rrggbb", and an image a data: URL.
namespace kagari::particles {

/// Comments are allowed. Throws ParameterError.
[[nodiscard]] Value from_json(std::string_view text);
/// With each parameter on a line of its own.
[[nodiscard]] std::string to_json(const Value& table);

}  // namespace kagari::particles
