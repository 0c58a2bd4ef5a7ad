#pragma once

#include "kagari/hlsl/program.hpp"

namespace kagari::hlsl {

/// Where a value lies in the evaluator's memory: lane i is the float at `offset + (i & lane_mask)`.
struct Register {
  std::uint32_t offset = 0;
  std::uint32_t lane_mask = 0;  ///< 0 for a value that all lanes share.
};

struct Step {
  Op op = Op::constant;
  std::uint32_t out = 0;  ///< An offset in memory; for `loop` and `repeat`, the step to go to.
  std::array<Register, 3> in{};
  std::uint32_t index = 0;
};

/// A Program laid out for the CPU, which runs each step over a block of pixels before the next.
struct Routine {
  static constexpr std::uint32_t widest_vector = 16;
  /// Enough to hide the cost of picking a step, and few enough for registers to stay in the nearest cache.
  static constexpr std::uint32_t block = 128;

  struct Input {
    std::uint32_t index;
    std::uint32_t offset;
  };

  std::vector<Step> setup;  ///< What all pixels share. Runs once for a draw.
  std::vector<Step> steps;
  std::vector<Input> inputs;
  std::vector<Register> outputs;
  std::uint32_t memory_size = 0;  ///< In floats.
  bool has_loops = false;
  bool has_derivatives = false;
};

Routine schedule(const Program& program);

}  // namespace kagari::hlsl
