#pragma once

#include "particles/description/field.hpp"

/// Effects to and from tables: what is behind Ruby's keywords, files, validation, `with` and `==`.
namespace kagari::particles {

/// As effect_with, with images read as `source` says.
[[nodiscard]] Effect changed(const EffectDef& base, const Value& table, Source& source);

/// A table of the parameters that differ from their defaults.
[[nodiscard]] Value describe(const EffectDef& def);

}  // namespace kagari::particles
