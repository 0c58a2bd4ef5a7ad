#include "kagari/hlsl/routine.hpp"

#include <algorithm>
#include <span>

namespace kagari::hlsl {
namespace {

std::span<const Id> operands(const Instruction& instruction) {
  return std::span(instruction.in).first(operand_count(instruction.op));
}

class Scheduler {
 public:
  explicit Scheduler(const Program& program)
      : code_(program.code),
        outputs_(program.outputs),
        shared_(code_.size()),
        folded_(code_.size()),
        registers_(code_.size()) {}

  Routine run() {
    find_shared();
    fold_products();
    const std::vector<std::vector<Id>> ending = lifetimes();
    for (Id id = 0; id < code_.size(); ++id) {
      if (code_[id].op != Op::input) continue;
      routine_.inputs.push_back({.index = code_[id].index, .offset = allocate(id)});
    }
    for (Id id = 0; id < code_.size(); ++id) {
      if (!folded_[id] && code_[id].op != Op::input) place(id);
      for (const Id ended : ending[id]) free_.push_back(registers_[ended].offset);
    }
    for (const Id output : outputs_) routine_.outputs.push_back(registers_[output]);
    return std::move(routine_);
  }

 private:
  void find_shared() {
    for (Id id = 0; id < code_.size(); ++id) {
      const Op op = code_[id].op;
      const bool derivative = op == Op::ddx || op == Op::ddy;
      routine_.has_derivatives = routine_.has_derivatives || derivative;
      routine_.has_loops = routine_.has_loops || op == Op::loop;
      const bool varies = derivative || op == Op::input || op == Op::sample || op == Op::variable ||
                          op == Op::loop || op == Op::repeat;
      shared_[id] = !varies && std::ranges::all_of(operands(code_[id]), [&](Id in) { return shared_[in]; });
    }
  }

  // A product that only one sum reads need not pass through memory.
  void fold_products() {
    std::vector<int> readers(code_.size());
    for (const Instruction& instruction : code_) {
      for (const Id in : operands(instruction)) ++readers[in];
    }
    for (const Id output : outputs_) ++readers[output];
    for (Instruction& sum : code_) {
      for (int side = 0; side < 2 && sum.op == Op::add; ++side) {
        const Id term = sum.in.at(side);
        if (code_[term].op != Op::multiply || readers[term] != 1 || shared_[term]) continue;
        sum = {.op = Op::multiply_add, .in = {code_[term].in[0], code_[term].in[1], sum.in.at(1 - side)}};
        folded_[term] = true;
      }
      // Nor need a channel that only such a product reads, as in each tap of a blur.
      for (int side = 0; side < 2 && sum.op == Op::multiply_add; ++side) {
        const Id factor = sum.in.at(side);
        if (code_[factor].op != Op::channel || readers[factor] != 1) continue;
        sum = {Op::add_channel, {code_[factor].in[0], sum.in.at(1 - side), sum.in[2]}, code_[factor].index};
        folded_[factor] = true;
      }
    }
  }

  /// For each instruction, the values that nothing reads after it.
  [[nodiscard]] std::vector<std::vector<Id>> lifetimes() const {
    std::vector<Id> last(code_.size());
    std::vector<Id> loops;
    for (Id id = 0; id < code_.size(); ++id) {
      if (folded_[id]) continue;
      if (code_[id].op == Op::loop) loops.push_back(id);
      if (code_[id].op == Op::repeat) loops.pop_back();
      for (const Id in : operands(code_[id])) {
        // What a loop reads from outside must last through all its rounds.
        const auto outermost = std::ranges::upper_bound(loops, in);
        last[in] = std::max(last[in], outermost == loops.end() ? id : code_[*outermost].in[1]);
      }
    }
    for (const Id output : outputs_) last[output] = 0;
    std::vector<std::vector<Id>> ending(code_.size());
    for (Id id = 0; id < code_.size(); ++id) {
      if (last[id] != 0 && !shared_[id]) ending[last[id]].push_back(id);
    }
    return ending;
  }

  std::uint32_t allocate(Id id) {
    Register& chosen = registers_[id];
    chosen.lane_mask = shared_[id] ? 0 : ~0U;
    if (shared_[id] || free_.empty()) {
      chosen.offset = routine_.memory_size;
      routine_.memory_size += Routine::widest_vector + (shared_[id] ? 0 : Routine::block);
    } else {
      chosen.offset = free_.back();
      free_.pop_back();
    }
    return chosen.offset;
  }

  void place(Id id) {
    const Instruction& instruction = code_[id];
    std::vector<Step>& steps = shared_[id] ? routine_.setup : routine_.steps;
    const auto position = static_cast<std::uint32_t>(steps.size());
    Step step{.op = instruction.op, .index = instruction.index};
    std::ranges::transform(operands(instruction), step.in.begin(), [&](Id in) { return registers_[in]; });
    if (step.op == Op::loop) {
      open_loops_.push_back(position);
    } else if (step.op == Op::repeat) {
      step.out = open_loops_.back();
      steps[step.out].out = position + 1;
      open_loops_.pop_back();
    } else if (step.op == Op::assign) {
      step = {.op = Op::variable, .out = step.in[0].offset, .in = {step.in[1]}};
    } else {
      step.out = allocate(id);
    }
    steps.push_back(step);
  }

  std::vector<Instruction> code_;
  std::span<const Id> outputs_;
  std::vector<bool> shared_;
  std::vector<bool> folded_;
  std::vector<Register> registers_;
  std::vector<std::uint32_t> free_;
  std::vector<std::uint32_t> open_loops_;
  Routine routine_;
};

}  // namespace

Routine schedule(const Program& program) { return Scheduler(program).run(); }

}  // namespace kagari::hlsl
