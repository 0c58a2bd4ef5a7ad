#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "kagari/particles/parameter_value.hpp"

/// An effect's parameters by name, for bindings and editors. This one table checks every effect.
namespace kagari {

struct EffectParameter {
  enum class Group : std::uint8_t { birth, motion, look, play };
  /// Its type in EffectDef.
  // clang-format off
  enum class Type : std::uint8_t {
    flag, whole_number, number, range, curve, color, gravity, shape, image, attractors, blend, response,
    effect, effects, point,
  };
  // clang-format on

  std::string_view name;
  Group group = Group::birth;
  Type type = Type::number;
  bool optional = false;  ///< Whether nothing is a value of its own, and the default.
  std::string_view unit;  ///< Empty if it has none.
  double least = 0;       ///< These bound the numbers of a number, a range, a curve, a point or gravity.
  double most = 0;
  std::string_view help;  ///< One sentence.
};

[[nodiscard]] std::span<const EffectParameter> effect_parameters();

/// One parameter, named in any letter case. Throws a ParameterError that suggests the nearest name.
[[nodiscard]] ParameterValue parameter_of(const Effect& effect, std::string_view name);
/// A table of those that differ from their defaults.
[[nodiscard]] ParameterValue parameters_of(const Effect& effect);

/// From a table of parameters. Throws a ParameterError.
[[nodiscard]] Effect effect_with(const ParameterValue& table);
/// A changed copy, in which one that is nothing has its default again. With layers, each of them is changed.
[[nodiscard]] Effect effect_with(const Effect& base, const ParameterValue& table);

}  // namespace kagari
