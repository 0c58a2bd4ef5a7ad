// Finds the values of states, which may be worked out from parameters.
#include <algorithm>

#include "hlsl/lowering.hpp"

namespace kagari::hlsl {

std::optional<float> Lowering::decide(Id value) {
  if (const std::optional<float> known = builder_.known(value)) return known;
  const Program program = builder_.extract(std::array{value});
  spend({}, program.code.size());
  Builder folder;
  std::vector<Id> folded(program.code.size());
  for (Id id = 0; id < folded.size(); ++id) {
    Instruction instruction = program.code[id];
    for (Id& in : instruction.in) in = folded[in];
    if (instruction.op == Op::parameter) {
      const float number =
          numbers_.empty() ? effect_.initial_numbers[instruction.index] : numbers_[instruction.index];
      effect_.assumed[instruction.index] = number;
      folded[id] = folder.constant(number);
    } else {
      folded[id] = folder.emit(instruction);
    }
  }
  return folder.known(folded[program.outputs[0]]);
}

int Lowering::object_in(const State& state, Base base) {
  if (is_null(state.value)) return -1;
  const Id number = at(state.value.where).scalar(evaluate(state.value), base);
  return static_cast<int>(decide(number).value_or(0)) - 1;
}

bool Lowering::names_a_variable(const Expression& expression) const {
  return (expression.kind == Expression::Kind::name && find(expression.text) != nullptr) ||
         std::ranges::any_of(expression.operands,
                             [&](const Expression& each) { return names_a_variable(each); });
}

// Outside brackets a name is one of the state's own words, even if a variable has it too.
const StateList& Lowering::settled(Location where, const std::vector<State>& states) {
  StateList& list = settled_.emplace_back(StateList{where, states});
  for (State& state : list.states) {
    spend(state.name.where, 4 * state.tokens);
    if (!state.bracketed || !names_a_variable(state.value)) continue;
    const Value value = evaluate(state.value);
    if (!value.type.is_single()) continue;
    state.value = {
        .where = state.value.where, .base = Base::real, .value = decide(value.parts[0]).value_or(0)};
  }
  return list;
}

}  // namespace kagari::hlsl
