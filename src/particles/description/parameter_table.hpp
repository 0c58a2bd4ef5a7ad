#pragma once

#include <span>

#include "kagari/particles/parameters.hpp"
#include "particles/description/field.hpp"

namespace kagari::particles {

/// An EffectParameter, and the way to its field.
struct Parameter {
  EffectParameter about;
  Limits limits;
  void (*read)(const Field&, EffectDef&);
  Value (*write)(const EffectDef&);
};

/// `life` comes first, and `layers` last.
[[nodiscard]] std::span<const Parameter> parameter_table();

}  // namespace kagari::particles
