#include "hlsl/builder.hpp"

#include <bit>
#include <cmath>

#include "kagari/core/math.hpp"

namespace kagari::hlsl {
namespace {

std::optional<double> folded(Op op, float a, float b) {
  switch (op) {
    case Op::absolute:
      return std::abs(a);
    case Op::floor:
      return std::floor(a);
    case Op::saturate:
      return a > 0 ? std::min(a, 1.0F) : 0;
    case Op::square_root:
      return std::sqrt(a);
    case Op::exp2:
      return math::exp(a * std::numbers::ln2);
    case Op::log2:
      return math::log(a) * std::numbers::log2e;
    case Op::sine:
      return math::sin(math::to_degrees(a));
    case Op::cosine:
      return math::cos(math::to_degrees(a));
    case Op::ddx:
    case Op::ddy:
      return 0;
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::multiply:
      return a * b;
    case Op::divide:
      return a / b;
    case Op::minimum:
      return a < b ? a : b;
    case Op::maximum:
      return a > b ? a : b;
    case Op::less:
      return a < b;
    case Op::less_equal:
      return a <= b;
    case Op::equal:
      return a == b;
    case Op::arc_tangent:
      return math::to_radians(math::atan2(a, b));
    default:
      return std::nullopt;
  }
}

}  // namespace

std::size_t Builder::Hash::operator()(const Instruction& instruction) const {
  std::uint64_t hash = static_cast<std::uint64_t>(instruction.op) << 32U | instruction.index;
  for (const Id in : instruction.in) hash = (std::rotl(hash, 29) ^ in) * 0x9E3779B97F4A7C15U;
  return static_cast<std::size_t>(hash ^ hash >> 32U);
}

Builder::Builder() {
  constant(0);
  constant(1);
}

// Adding 0 turns -0 into 0.
Id Builder::constant(float value) { return emit({.index = std::bit_cast<std::uint32_t>(value + 0.0F)}); }

std::optional<float> Builder::known(Id id) const {
  if (code_[id].op != Op::constant) return std::nullopt;
  return std::bit_cast<float>(code_[id].index);
}

Id Builder::emit(Instruction instruction) {
  ++work_;
  auto& in = instruction.in;
  const bool commutes = instruction.op == Op::add || instruction.op == Op::multiply;
  if (commutes && in[0] < in[1]) std::swap(in[0], in[1]);
  if (operand_count(instruction.op) > 0) {
    if (const std::optional<Id> simple = simplified(instruction)) return *simple;
  }
  const auto [entry, is_new] = made_.try_emplace(instruction, size());
  if (is_new) code_.push_back(instruction);
  return entry->second;
}

std::optional<Id> Builder::simplified(const Instruction& instruction) {
  const Op op = instruction.op;
  const auto [a, b, c] = instruction.in;
  const std::optional<float> first = known(a);
  if (op == Op::select) {
    if (first) return *first != 0 ? b : c;
    return b == c ? std::optional(b) : std::nullopt;
  }
  if (const std::optional<float> second = known(b); first && second) {
    if (const auto result = folded(op, *first, *second)) return constant(static_cast<float>(*result));
  }
  if (b == zero && (op == Op::add || op == Op::subtract)) return a;
  if (b == zero && op == Op::multiply) return zero;
  if (b == one && (op == Op::multiply || op == Op::divide)) return a;
  return std::nullopt;
}

Id Builder::both(Id a, Id b) {
  if (a < b) std::swap(a, b);
  if (b == zero) return zero;
  return b == one || a == b ? a : emit(Op::minimum, a, b);
}

Id Builder::either(Id a, Id b) {
  if (a < b) std::swap(a, b);
  if (b == one) return one;
  return b == zero || a == b ? a : emit(Op::maximum, a, b);
}

Id Builder::append(const Instruction& instruction) {
  ++work_;
  code_.push_back(instruction);
  return size() - 1;
}

void Builder::assign(Id loop, Id variable, Id value) {
  if (value == variable) return;
  const Id assignment = append({.op = Op::assign, .in = {variable, value}});
  code_[variable].in[1] = loop;
  code_[variable].in[2] = assignment;
}

void Builder::end_loop(Id loop) {
  const Id repeat = append({.op = Op::repeat});
  code_[loop].in[1] = repeat;
  forget_from(loop);
}

void Builder::forget_from(Id first) {
  work_ += (size() - first) / 4;
  for (Id id = first; id < size(); ++id) made_.erase(code_[id]);
}

void Builder::rewind(Id size) {
  forget_from(size);
  code_.resize(size);
}

Program Builder::extract(std::span<const Id> outputs) {
  work_ += size() / 4;
  std::vector<bool> needed(size());
  std::vector<Id> pending(outputs.begin(), outputs.end());
  pending.push_back(zero);
  while (!pending.empty()) {
    const Id id = pending.back();
    pending.pop_back();
    if (needed[id]) continue;
    needed[id] = true;
    pending.insert(pending.end(), code_[id].in.begin(), code_[id].in.end());
  }

  Program program;
  std::vector<Id> renamed(size());
  std::vector<std::uint32_t> cost_before{0};
  for (Id id = 0; id < size(); ++id) {
    if (!needed[id]) continue;
    renamed[id] = static_cast<Id>(program.code.size());
    program.code.push_back(code_[id]);
    cost_before.push_back(cost_before.back() + cost_of(code_[id].op));
  }
  for (Id id = 0; id < program.code.size(); ++id) {
    Instruction& instruction = program.code[id];
    for (Id& in : instruction.in) in = renamed[in];
    if (instruction.op == Op::loop) instruction.index = cost_before[instruction.in[1] + 1] - cost_before[id];
  }
  for (const Id output : outputs) program.outputs.push_back(renamed[output]);
  return program;
}

}  // namespace kagari::hlsl
