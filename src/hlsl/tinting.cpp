#include <algorithm>

#include "kagari/hlsl/effect.hpp"

namespace kagari::hlsl {

std::optional<Stage> tinted(const Stage& stage) {
  const std::vector<Instruction>& original = stage.program.code;
  const auto reads_color = [](const Instruction& each) {
    return each.op == Op::input && each.index >= at_red;
  };
  if (std::ranges::any_of(original, reads_color)) return std::nullopt;

  // Instructions point forwards as well as back, so each one's new place must be known first.
  constexpr std::uint32_t alpha = 3;
  const auto takes_tint = [&](const Instruction& each) {
    return each.op == Op::channel && each.index != alpha &&
           stage.samplers[original[each.in[0]].index].texture == Sampler::drawn_image;
  };
  std::vector<Instruction> code;
  for (std::uint32_t channel = 0; channel <= alpha; ++channel) {
    code.push_back({.op = Op::input, .index = at_red + channel});
  }
  std::vector<Id> renamed;
  auto next = static_cast<Id>(code.size());
  for (const Instruction& each : original) {
    next += takes_tint(each) ? 2 : 1;
    renamed.push_back(next - 1);
  }

  for (const Instruction& each : original) {
    const auto id = static_cast<Id>(code.size());
    for (Id& in : code.emplace_back(each).in) in = renamed[in];
    if (takes_tint(each)) code.push_back({.op = Op::multiply, .in = {id, each.index}});
  }
  std::vector<Id> outputs = stage.program.outputs;
  for (Id& output : outputs) output = renamed[output];
  code.push_back({.op = Op::saturate, .in = {outputs[alpha]}});
  code.push_back({.op = Op::multiply, .in = {next, alpha}});
  outputs[alpha] = next + 1;

  Stage result{.program = {std::move(code), std::move(outputs)},
               .samplers = stage.samplers,
               .loop_budget = stage.loop_budget};
  result.routine = schedule(result.program);
  return result;
}

}  // namespace kagari::hlsl
