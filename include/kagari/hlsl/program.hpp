#pragma once

#include <array>
#include <cstdint>
#include <vector>

/// The typed form that both back ends take. Functions are inlined, branches have become selects, and every
/// value is one float: integers are whole, and truth is 0 or 1, as in Direct3D 9.
namespace kagari::hlsl {

/// A value, named by the position of the instruction that makes it.
using Id = std::uint32_t;

enum class Op : std::uint8_t {
  constant,   ///< The float whose bits are `index`.
  parameter,  ///< Number `index` of the effect's parameters.
  input,      ///< Number `index` of the pixel or vertex.
  repeat,     ///< Goes back to the innermost `loop`.

  absolute,
  floor,
  saturate,
  square_root,
  exp2,
  log2,
  sine,
  cosine,
  ddx,
  ddy,
  channel,   ///< Red, green, blue or alpha, by `index`, of a `sample`.
  variable,  ///< Starts as in[0]. in[1] is its `loop` and in[2] its `assign`.
  loop,      ///< Goes past in[1], its `repeat`, unless in[0] holds. A round costs `index`.

  add,
  subtract,
  multiply,
  divide,
  minimum,
  maximum,
  less,
  less_equal,
  equal,
  arc_tangent,  ///< Of in[0] / in[1].
  sample,       ///< The texel that sampler `index` finds at in[0], in[1].
  assign,       ///< Gives the variable in[0] the value in[1].

  select,        ///< in[0] ? in[1] : in[2].
  multiply_add,  ///< Rounds twice. Only in a Routine.
  add_channel,   ///< The same, with a `channel` of in[0] in its place. Only in a Routine.
};

/// How many of an instruction's `in` are values that it reads.
constexpr int operand_count(Op op) {
  if (op < Op::absolute) return 0;
  if (op < Op::add) return 1;
  return op < Op::select ? 2 : 3;
}

/// Roughly how many additions an operation is worth.
constexpr int cost_of(Op op) {
  if (op == Op::sample) return 24;
  if ((op >= Op::exp2 && op <= Op::ddy) || op == Op::arc_tangent) return 8;
  return op < Op::repeat ? 0 : 1;
}

struct Instruction {
  Op op = Op::constant;
  std::array<Id, 3> in{};
  std::uint32_t index = 0;

  bool operator==(const Instruction&) const = default;
};

struct Program {
  std::vector<Instruction> code;
  std::vector<Id> outputs;
};

inline int total_cost(const Program& program) {
  int total = 0;
  for (const Instruction& instruction : program.code) total += cost_of(instruction.op);
  return total;
}

}  // namespace kagari::hlsl
