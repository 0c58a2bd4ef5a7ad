#include "hlsl/lowering.hpp"

namespace kagari::hlsl {

using Kind = Statement::Kind;

/// Sends the pixels for which `condition` holds to a junction.
void Lowering::send(Junction& junction, Id condition, Location where) {
  const Id leaving = builder_.both(flow_.mask, condition);
  if (leaving == Builder::zero) return;
  spend(where, junction.size / 16);
  Flow& met = junction.flow;
  if (met.mask == Builder::zero) {
    met.slots.assign(flow_.slots.begin(), flow_.slots.begin() + static_cast<std::ptrdiff_t>(junction.size));
  }
  for (std::size_t i = 0; i < junction.size; ++i) {
    if (met.slots[i] != flow_.slots[i]) met.slots[i] = builder_.select(leaving, flow_.slots[i], met.slots[i]);
  }
  met.mask = builder_.either(met.mask, leaving);
  flow_.mask = builder_.both(flow_.mask, builder_.negation(condition));
}

/// Goes on with the pixels that wait at a junction as well.
void Lowering::resume(Junction& junction, Location where) {
  if (junction.flow.mask == Builder::zero) return;
  send(junction, Builder::one, where);
  flow_ = std::exchange(junction.flow, {});
}

void Lowering::execute_block(std::span<const Statement> statements) {
  const Scope scope(*this);
  for (const Statement& statement : statements) execute(statement);
}

void Lowering::execute(const Statement& statement) {
  spend(statement.where, 1);
  const bool is_new = checked_.insert(&statement).second;
  if (!is_new && !reached()) return;
  const Nesting nesting = nest(statement.where);
  switch (statement.kind) {
    case Kind::block:
      return execute_block(statement.body);
    case Kind::expression:
      evaluate(*statement.value);
      return;
    case Kind::declaration:
      return declare(*statement.declaration);
    case Kind::branch:
      return branch(statement);
    case Kind::loop:
    case Kind::do_loop:
      return loop(statement);
    case Kind::selection:
      return execute_switch(statement);
    case Kind::discard:
      flow_.slots[discarded_slot] = Builder::one;
      return;
    default:
      return execute_exit(statement);
  }
}

void Lowering::branch(const Statement& statement) {
  const Id condition = at(statement.value->where).scalar(evaluate(*statement.value), Base::boolean);
  spend(statement.where, flow_.slots.size() / 16);
  const Flow before = flow_;
  bool all_arrive = true;
  const auto run = [&](std::span<const Statement> side, Id taken) {
    const Id mask = flow_.mask = builder_.both(before.mask, taken);
    execute_block(side);
    all_arrive = all_arrive && flow_.mask == mask;
  };
  run(std::span(statement.body).first(1), condition);
  Flow yes = std::exchange(flow_, before);
  run(std::span(statement.body).subspan(1), builder_.negation(condition));

  if (!reached()) {
    flow_ = std::move(yes);
  } else if (yes.mask != Builder::zero) {
    for (std::size_t i = 0; i < yes.slots.size(); ++i) {
      if (yes.slots[i] != flow_.slots[i])
        flow_.slots[i] = builder_.select(condition, yes.slots[i], flow_.slots[i]);
    }
    flow_.mask = all_arrive ? before.mask : builder_.either(yes.mask, flow_.mask);
  }
}

void Lowering::execute_switch(const Statement& statement) {
  const Location where = statement.where;
  const Id subject = at(where).scalar(evaluate(*statement.value), Base::integer);
  std::vector<Id> conditions(statement.body.size(), Builder::zero);
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    const Statement& label = statement.body[i];
    if (!label.value) continue;
    conditions[i] =
        builder_.emit(Op::equal, subject, at(label.where).scalar(evaluate(*label.value), Base::integer));
  }

  Junction breaks = junction();
  Junction* rest = &breaks;
  std::vector<Junction> labels(conditions.size(), junction());
  for (std::size_t i = 0; i < labels.size(); ++i) {
    send(labels[i], conditions[i], where);
    if (!statement.body[i].value) rest = &labels[i];
  }
  send(*rest, Builder::one, where);

  Junction* const outer = std::exchange(call_->breaks, &breaks);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    spend(where, 1);
    resume(labels[i], where);
    execute_block(statement.body[i].body);
  }
  call_->breaks = outer;
  resume(breaks, where);
}

void Lowering::execute_exit(const Statement& statement) {
  const Location where = statement.where;
  if (statement.kind != Kind::exit_return) {
    const bool breaks = statement.kind == Kind::exit_break;
    Junction* const target = breaks ? call_->breaks : call_->continues;
    if (target == nullptr)
      fail(where, std::string(breaks ? "'break'" : "'continue'") + " is outside any loop");
    return send(*target, Builder::one, where);
  }
  const Variable& result = call_->result;
  const Value value = statement.value ? evaluate(*statement.value) : Value{};
  store({result.type, {{.offsets = offsets_from(result.slot, result.type.size())}}}, value, where);
  call_->has_return = true;
  send(call_->returns, Builder::one, where);
}

}  // namespace kagari::hlsl
