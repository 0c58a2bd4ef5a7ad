#include <algorithm>

#include "hlsl/lowering.hpp"

namespace kagari::hlsl {
namespace {

// Unrolling makes counters constant, so that subscripts and weights cost nothing. These keep it in bounds.
constexpr int most_unrolled_rounds = 128;
constexpr Id most_unrolled_code = 4096;

}  // namespace

// Rounds are unrolled for as long as every pixel takes them; any that remain become a real loop.
void Lowering::loop(const Statement& statement) {
  if (statement.body.size() > 1) execute(statement.body[1]);  // Its variables outlive the loop.
  const Id mask = flow_.mask;
  const Id returned = call_->returns.flow.mask;
  const Id start = builder_.size();
  Junction breaks = junction();
  if (statement.kind == Statement::Kind::loop) test(statement, breaks);
  if (!reached()) round(statement, breaks);
  for (int rounds = 0; reached(); ++rounds) {
    if (flow_.mask != mask || rounds == most_unrolled_rounds ||
        builder_.size() - start > most_unrolled_code) {
      repeat_rounds(statement);
      break;
    }
    round(statement, breaks);
  }
  resume(breaks, statement.where);
  if (call_->returns.flow.mask == returned && reached()) flow_.mask = mask;
}

void Lowering::test(const Statement& loop, Junction& breaks) {
  if (!loop.value) return;
  const Id holds = at(loop.value->where).scalar(evaluate(*loop.value), Base::boolean);
  send(breaks, builder_.negation(holds), loop.where);
}

void Lowering::round(const Statement& loop, Junction& breaks) {
  const Id mask = flow_.mask;
  const std::pair left{breaks.flow.mask, call_->returns.flow.mask};
  Junction continues = junction();
  Junction* const outer_breaks = std::exchange(call_->breaks, &breaks);
  Junction* const outer_continues = std::exchange(call_->continues, &continues);
  execute_block(std::span(loop.body).first(1));
  call_->breaks = outer_breaks;
  call_->continues = outer_continues;
  resume(continues, loop.where);
  if (left == std::pair{breaks.flow.mask, call_->returns.flow.mask} && reached()) flow_.mask = mask;
  if (loop.step) evaluate(*loop.step);
  test(loop, breaks);
}

std::vector<int> Lowering::written_slots(const Statement& loop) {
  std::vector<int> slots = written_globals_;
  const auto add = [&](const Variable& variable) {
    spend(loop.where, 1 + variable.type.size() / 4);
    std::ranges::copy(offsets_from(variable.slot, variable.type.size()), std::back_inserter(slots));
  };
  add(call_->result);
  spend(loop.where, loop.end_write - loop.first_write);
  for (std::size_t i = loop.first_write; i < loop.end_write; ++i) {
    const Variable* variable = find(syntax_.writes[i]);
    if (variable != nullptr && !variable->is_const) add(*variable);
  }
  slots.push_back(discarded_slot);
  std::ranges::sort(slots);
  slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
  return slots;
}

// A pixel that has left keeps its variables while others go round, so all of them are right afterwards.
void Lowering::repeat_rounds(const Statement& loop) {
  const std::vector<int> written = written_slots(loop);
  for (const int slot : written) flow_.slots[slot] = builder_.variable(flow_.slots[slot]);
  spend(loop.where, flow_.slots.size() / 16);
  Flow after = flow_;
  const Id returned = builder_.variable(Builder::zero);
  const Id going = flow_.mask = builder_.variable(flow_.mask);
  const Id start = builder_.begin_loop(going);

  Junction breaks = junction();
  Junction outer_returns = std::exchange(call_->returns, junction());
  round(loop, breaks);
  Junction returns = std::exchange(call_->returns, std::move(outer_returns));
  const Id still_going = flow_.mask;
  if (still_going == going) fail(loop.where, "this loop never ends");
  const bool may_return = returns.flow.mask != Builder::zero;
  const Id has_returned = builder_.either(returned, returns.flow.mask);
  resume(breaks, loop.where);
  resume(returns, loop.where);

  std::vector<Id> next;
  next.reserve(written.size());
  for (const int slot : written) next.push_back(builder_.select(going, flow_.slots[slot], after.slots[slot]));
  for (std::size_t i = 0; i < next.size(); ++i) builder_.assign(start, after.slots[written[i]], next[i]);
  builder_.assign(start, returned, has_returned);
  builder_.assign(start, going, still_going);
  builder_.end_loop(start);

  flow_ = std::move(after);
  if (may_return) send(call_->returns, returned, loop.where);
}

}  // namespace kagari::hlsl
