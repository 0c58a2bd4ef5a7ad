#pragma once

#include <string>
#include <vector>

#include "particles/description/field.hpp"

/// The one table of parameters, behind Ruby's keywords, files, validation, `with` and `==`.
namespace kagari::particles {

[[nodiscard]] const std::vector<std::string>& parameter_names();

/// `base` with the parameters in a table changed; one that is nothing goes back to its default. With layers,
/// the others are applied to each layer. Throws BadValue.
[[nodiscard]] Effect changed(const EffectDef& base, const Value& table, Source& source);

/// A table of the parameters that differ from their defaults.
[[nodiscard]] Value describe(const EffectDef& def);
/// One parameter, by its index in parameter_names().
[[nodiscard]] Value describe(const EffectDef& def, std::size_t parameter);

}  // namespace kagari::particles
