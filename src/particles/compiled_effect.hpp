#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "particles/layer_spec.hpp"

namespace kagari::particles {

/// What gives birth to a layer's particles.
enum class Trigger : std::uint8_t { emitter, birth, hit, death };

/// A layer in its place in an effect.
struct LayerNode {
  const LayerSpec* spec = nullptr;
  Trigger trigger = Trigger::emitter;
  std::size_t parent = 0;  ///< The node whose particles trigger it, which comes earlier.
  int depth = 0;
};

/// What an Effect holds. The specs of its nodes belong to it or to the effects in its `def`.
struct CompiledEffect {
  EffectDef def;
  std::optional<LayerSpec> spec;  ///< Absent when it has layers.
  std::vector<LayerNode> nodes;   ///< In drawing order.
  std::int64_t length = 0;        ///< Frames from the start of emitting to the last birth.
  std::int64_t cycle = 1;         ///< Frames in the loop of the layers that have no duration.
  int warm_up = 0;
  /// Steps of its emitter's path that it needs: one for an offset, and all that a ribbon covers.
  std::size_t path_steps = 0;
  bool has_collision = false;
  bool has_local = false;
  std::size_t bytes = 0;
  std::vector<std::string> warnings;

  /// Of a def whose fields have been checked. Throws InvalidArgument if the whole is past a limit.
  [[nodiscard]] static Effect make(EffectDef def, std::vector<std::string> warnings = {});
  [[nodiscard]] static const CompiledEffect& of(const Effect& effect) { return *effect.compiled_; }
};

}  // namespace kagari::particles
