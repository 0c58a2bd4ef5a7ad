#pragma once

#include <array>
#include <span>

#include "kagari/core/column.hpp"
#include "kagari/hlsl/effect.hpp"
#include "kagari/hlsl/limits.hpp"

namespace kagari::cpu {

/// A sampler with its pixels.
struct Texture {
  const hlsl::Sampler* sampler = nullptr;
  const Color* pixels = nullptr;
  int width = 0;
  int height = 0;
  int stride = 0;
  bool linear = false;
};

/// A value along a row: start + column * step.
struct Ramp {
  float start = 0;
  float step = 0;
};

/// One of a shader's inputs along a row. In perspective it is base + ramp / weight.
struct Gradient {
  Ramp ramp;
  float base = 0;
  bool in_perspective = false;
};

/// Runs a shader on a block of lanes, each a pixel or a vertex. No lane's result depends on another's, or on
/// the processor, except that derivatives take neighbouring lanes as columns and half blocks as rows.
struct Evaluator {
  static constexpr int block = hlsl::Routine::block;

  const hlsl::Stage* stage = nullptr;
  std::span<const float> numbers;
  std::array<Texture, hlsl::limits::samplers> textures;
  Column<float> memory;

  /// Works out what all lanes share.
  void start(const hlsl::Stage& shader, std::span<const float> parameters);
  /// Fills `count` lanes from `lane` on, and may spoil up to a vector more. There is one gradient for each of
  /// the routine's inputs.
  void load(const Gradient* gradients, Ramp weight, int first_column, int lane, int count);
  void run(int count);
  /// Rounds a pixel shader's results to colours.
  void pack(int count, Color* colors) const;

  [[nodiscard]] float output(std::size_t index, int lane) const {
    const hlsl::Register& place = stage->routine.outputs[index];
    return memory[place.offset + (static_cast<std::uint32_t>(lane) & place.lane_mask)];
  }
};

}  // namespace kagari::cpu
