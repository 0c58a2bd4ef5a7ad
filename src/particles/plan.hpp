#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "particles/recipe.hpp"

namespace kagari::particles {

/// What gives birth to a layer's particles.
enum class Trigger : std::uint8_t { emitter, birth, hit, death };

/// A layer in its place in an effect.
struct Role {
  const Recipe* recipe = nullptr;
  Trigger trigger = Trigger::emitter;
  std::size_t parent = 0;  ///< The role whose particles trigger it, which comes earlier.
  int depth = 0;
};

/// What an Effect holds. The recipes of its roles belong to it or to the effects in its `def`.
struct Plan {
  EffectDef def;
  std::optional<Recipe> recipe;  ///< Absent when it has layers.
  std::vector<Role> roles;       ///< In drawing order.
  std::int64_t length = 0;       ///< Frames from the start of emitting to the last birth.
  std::int64_t cycle = 1;        ///< Frames in the loop of the layers that have no duration.
  int warm_up = 0;
  std::vector<std::string> warnings;

  /// Of a def whose fields have been checked. Throws InvalidArgument if the whole is past a limit.
  [[nodiscard]] static Effect make(EffectDef def, std::vector<std::string> warnings = {});
  [[nodiscard]] static const Plan& of(const Effect& effect) { return *effect.plan_; }
};

}  // namespace kagari::particles
