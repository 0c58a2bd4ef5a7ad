#include <algorithm>

#include "hlsl/lowering.hpp"
#include "kagari/core/error.hpp"

namespace kagari::hlsl {

using Kind = Expression::Kind;

Value Lowering::evaluate(const Expression& expression) {
  const Nesting nesting = nest(expression.where);
  Value value = compute(expression);
  spend(expression.where, 1 + value.parts.size() / 16);
  return value;
}

Value Lowering::compute(const Expression& expression) {
  const Arithmetic arithmetic = at(expression.where);
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.kind) {
    case Kind::literal:
      return {scalar_type(expression.base), {builder_.constant(static_cast<float>(expression.value))}};
    case Kind::name:
      return value_of(variable_named(expression));
    case Kind::prefix:
    case Kind::postfix:
      return increment(expression);
    case Kind::assignment:
      return assignment(expression);
    case Kind::call:
      return call(expression);
    case Kind::sampler_state:
    case Kind::compile:
      return object(expression);
    case Kind::list:
      fail(expression.where, "a list in braces can only initialise a variable");
    default:
      break;
  }
  if (expression.kind == Kind::construction) {
    std::vector<Value> values;
    std::size_t components = 0;
    for (const Expression& operand : operands) flatten(operand, values, components);
    const Type type = resolve(*expression.type);
    spend(expression.where, type.size() / 4);
    return components == 1 && values.size() == 1 ? arithmetic.cast(values[0], type)
                                                 : arithmetic.construct(values, type);
  }

  // The rest start from their first operand. As in Direct3D, `&&`, `||` and `?:` evaluate all of theirs.
  Value value = evaluate(operands[0]);
  if (expression.kind == Kind::unary) return arithmetic.unary(expression.text, value);
  if (expression.kind == Kind::member || expression.kind == Kind::index) {
    return arithmetic.read(value.parts, selection(value.type, expression));
  }
  if (expression.kind == Kind::cast) {
    const TypeSyntax& type = *expression.type;
    return arithmetic.cast(value, with_dimensions(resolve(type), type.dimensions, expression.where));
  }
  if (expression.kind == Kind::conditional) {
    const Value yes = evaluate(operands[1]);
    return arithmetic.choose(value, yes, evaluate(operands[2]));
  }
  for (std::size_t i = 1; i < operands.size(); ++i) {
    if (expression.kind == Kind::sequence) {
      value = evaluate(operands[i]);
    } else {
      const Token& symbol = expression.operators[i - 1];
      value = at(symbol.where).binary(symbol.text, value, evaluate(operands[i]));
    }
  }
  return value;
}

Value Lowering::object(const Expression& expression) {
  if (call_ != nullptr) fail(expression.where, "this belongs outside functions");
  if (expression.kind == Kind::compile) {
    shaders_.push_back(&expression);
    return {scalar_type(Base::shader), {builder_.constant(static_cast<float>(shaders_.size()))}};
  }
  samplers_.push_back({.syntax = &expression});
  return {scalar_type(Base::sampler), {builder_.constant(static_cast<float>(samplers_.size()))}};
}

Value Lowering::assignment(const Expression& expression) {
  Value value = evaluate(expression.operands[1]);
  const Selection target = place(expression.operands[0]);
  if (expression.text != "=") {
    const Arithmetic arithmetic = at(expression.where);
    const std::string_view symbol = expression.text.substr(0, expression.text.size() - 1);
    value = arithmetic.binary(symbol, arithmetic.read(flow_.slots, target), value);
  }
  return store(target, value, expression.where);
}

Value Lowering::increment(const Expression& expression) {
  const Arithmetic arithmetic = at(expression.where);
  const Selection target = place(expression.operands[0]);
  const Value before = arithmetic.read(flow_.slots, target);
  const Value one{scalar_type(Base::integer), {Builder::one}};
  const Value after =
      store(target, arithmetic.binary(expression.text.substr(1), before, one), expression.where);
  return expression.kind == Kind::prefix ? after : before;
}

const Lowering::Variable& Lowering::variable_named(const Expression& name) {
  const Variable* variable = find(name.text);
  if (variable == nullptr) fail(name.where, "unknown name " + in_quotes(name.text));
  return *variable;
}

Value Lowering::value_of(const Variable& variable) {
  const auto first = flow_.slots.begin() + variable.slot;
  return {variable.type, {first, first + variable.type.size()}};
}

Selection Lowering::selection(const Type& type, const Expression& expression) {
  const Arithmetic arithmetic = at(expression.where);
  if (expression.kind == Kind::member) return arithmetic.member(type, expression.text);

  const Id index = arithmetic.scalar(evaluate(expression.operands[1]), Base::integer);
  Selection result = arithmetic.element(type, index);
  const float fixed = builder_.known(index).value_or(0);
  if (reached() && (fixed < 0 || fixed >= static_cast<float>(element_count(type)))) {
    fail(expression.where, "the subscript " + to_text(fixed) + " is outside " + type.name());
  }
  return result;
}

// A place selects from all the slots.
Selection Lowering::place(const Expression& expression) {
  const Nesting nesting = nest(expression.where);
  if (expression.kind == Kind::name) {
    const Variable& variable = variable_named(expression);
    if (variable.is_const) fail(expression.where, in_quotes(expression.text) + " is const");
    spend(expression.where, 1 + variable.type.size() / 16);
    return {variable.type, {{.offsets = offsets_from(variable.slot, variable.type.size())}}};
  }
  if (expression.kind == Kind::construction) return joined_places(expression);
  if (expression.kind != Kind::member && expression.kind != Kind::index) {
    fail(expression.where, "this cannot be assigned to");
  }
  const Selection whole = place(expression.operands[0]);
  const Selection part = selection(whole.type, expression);
  Selection result{.type = part.type, .choices = {}};
  for (const Selection::Choice& outer : whole.choices) {
    for (Selection::Choice inner : part.choices) {
      inner.condition = builder_.both(outer.condition, inner.condition);
      for (int& offset : inner.offsets) offset = outer.offsets[offset];
      result.choices.push_back(std::move(inner));
    }
  }
  spend(expression.where, result.choices.size());
  return result;
}

// `float4(a, b) = v` shares v out between a and b.
Selection Lowering::joined_places(const Expression& construction) {
  const Type type = resolve(*construction.type);
  std::vector<int> slots;
  bool fits = type.is_numeric();
  for (const Expression& operand : construction.operands) {
    const Selection part = place(operand);
    fits = fits && part.choices.size() == 1 && part.type.base == type.base;
    if (fits) std::ranges::copy(part.choices[0].offsets, std::back_inserter(slots));
  }
  if (!fits || std::ssize(slots) != type.size()) fail(construction.where, "this cannot be assigned to");
  return {type, {{.offsets = slots}}};
}

Value Lowering::store(const Selection& place, const Value& value, Location where) {
  Value stored = at(where).convert(value, place.type);
  for (const auto& [condition, slots] : place.choices) {
    for (std::size_t i = 0; i < slots.size(); ++i) {
      flow_.slots[slots[i]] = builder_.select(condition, stored.parts[i], flow_.slots[slots[i]]);
    }
  }
  return stored;
}

}  // namespace kagari::hlsl
