#pragma once

#include <optional>
#include <span>
#include <unordered_map>

#include "kagari/hlsl/program.hpp"

namespace kagari::hlsl {

/// Collects instructions. It works out what is constant, and never makes the same value twice.
class Builder {
 public:
  static constexpr Id zero = 0;
  static constexpr Id one = 1;

  Builder();

  Id constant(float value);
  Id emit(Op op, Id a = zero, Id b = zero, Id c = zero) { return emit({.op = op, .in = {a, b, c}}); }
  Id emit(Instruction instruction);
  [[nodiscard]] std::optional<float> known(Id id) const;

  /// These take truth values.
  Id both(Id a, Id b);
  Id either(Id a, Id b);
  Id negation(Id a) { return emit(Op::equal, a, zero); }
  Id select(Id condition, Id a, Id b) { return emit(Op::select, condition, a, b); }

  /// A loop is its variables, `begin_loop`, its body, an `assign` for each variable, and `end_loop`. What
  /// follows may read only the variables.
  Id variable(Id initial) { return append({.op = Op::variable, .in = {initial}}); }
  Id begin_loop(Id condition) { return append({.op = Op::loop, .in = {condition}}); }
  void assign(Id loop, Id variable, Id value);
  void end_loop(Id loop);

  [[nodiscard]] Id size() const { return static_cast<Id>(code_.size()); }
  /// Instructions asked for so far, kept or not.
  [[nodiscard]] std::size_t work() const { return work_; }
  void rewind(Id size);

  /// Just the instructions that `outputs` need.
  Program extract(std::span<const Id> outputs);

 private:
  struct Hash {
    std::size_t operator()(const Instruction& instruction) const;
  };

  std::optional<Id> simplified(const Instruction& instruction);
  Id append(const Instruction& instruction);
  void forget_from(Id first);

  std::vector<Instruction> code_;
  std::unordered_map<Instruction, Id, Hash> made_;
  std::size_t work_ = 0;
};

}  // namespace kagari::hlsl
