#include <algorithm>
#include <limits>

#include "hlsl/lowering.hpp"

namespace kagari::hlsl {
namespace {

const Declarator& parameter(const FunctionSyntax& function, std::size_t index) {
  return function.parameters[index].declarators[0];
}

std::string signature(std::string_view name, std::span<const Value> arguments) {
  std::string types;
  for (const Value& argument : arguments) types += (types.empty() ? "" : ", ") + argument.type.name();
  return std::string(name) + "(" + types + ")";
}

}  // namespace

void Lowering::define(const FunctionSyntax& syntax) {
  const Token& name = syntax.declarator.name;
  Function function{.syntax = &syntax, .prototype = &syntax, .result = resolve(syntax.result)};
  for (const Declaration& each : syntax.parameters) {
    const Declarator& declarator = each.declarators[0];
    function.parameters.push_back(
        with_dimensions(resolve(each.type), declarator.dimensions, declarator.name.where));
  }
  std::vector<Function*>& overloads = overloads_[name.text];
  spend(name.where, overloads.size());
  const auto same = std::ranges::find(overloads, function.parameters, &Function::parameters);
  if (same == overloads.end()) {
    overloads.push_back(&functions_.emplace_back(std::move(function)));
  } else if (syntax.body) {
    if ((*same)->syntax->body) fail(name.where, in_quotes(name.text) + " is already defined");
    (*same)->syntax = &syntax;
    (*same)->result = function.result;
  }
}

void Lowering::check_unused(Function& function) {
  if (function.checked || !function.syntax->body) return;
  const Location where = function.syntax->declarator.name.where;
  std::vector<Value> arguments;
  for (const Type& type : function.parameters) {
    spend(where, type.size());
    arguments.push_back({type, std::vector(type.size(), Builder::zero)});
  }
  flow_.mask = Builder::zero;
  inline_call(function, arguments, where);
}

Lowering::Function* Lowering::overload(const Expression& call, std::span<const Value> arguments) {
  const auto named = overloads_.find(call.text);
  if (named == overloads_.end()) return nullptr;
  Function* best = nullptr;
  int least = std::numeric_limits<int>::max();
  for (Function* function : named->second) {
    spend(call.where, 1 + arguments.size());
    const std::size_t count = function->parameters.size();
    bool fits = arguments.size() == count ||
                (arguments.size() < count && parameter(*function->prototype, arguments.size()).initializer);
    int total = 0;
    for (std::size_t i = 0; fits && i < arguments.size(); ++i) {
      const std::optional<int> cost = conversion_cost(arguments[i].type, function->parameters[i]);
      fits = cost.has_value();
      total += cost.value_or(0);
    }
    if (fits && total < least) {
      best = function;
      least = total;
    }
  }
  return best;
}

Value Lowering::default_argument(const Function& function, std::size_t index, Location where) {
  const Declarator& declarator = parameter(*function.prototype, index);
  if (!declarator.initializer) fail(where, "no value is given for " + in_quotes(declarator.name.text));
  return initial_value(resolve(function.prototype->parameters[index].type), declarator);
}

Value Lowering::call(const Expression& expression) {
  std::vector<Value> arguments;
  arguments.reserve(expression.operands.size());
  for (const Expression& operand : expression.operands) arguments.push_back(evaluate(operand));
  Function* function = overload(expression, arguments);
  if (function == nullptr) return call_intrinsic(expression, arguments);

  while (arguments.size() < function->parameters.size()) {
    arguments.push_back(default_argument(*function, arguments.size(), expression.where));
  }
  std::vector<std::pair<std::size_t, Selection>> outputs;
  for (std::size_t i = 0; i < expression.operands.size(); ++i) {
    if (function->syntax->parameters[i].qualifiers.out)
      outputs.emplace_back(i, place(expression.operands[i]));
  }
  Value result = inline_call(*function, arguments, expression.where);
  for (const auto& [index, target] : outputs) store(target, arguments[index], expression.where);
  return result;
}

// Leaves the last values of the parameters in `arguments`.
Value Lowering::inline_call(Function& function, std::vector<Value>& arguments, Location where) {
  const FunctionSyntax& syntax = *function.syntax;
  const Token& name = syntax.declarator.name;
  if (!syntax.body) fail(where, in_quotes(name.text) + " is declared but has no body");
  if (function.running) fail(where, in_quotes(name.text) + " calls itself, which a shader cannot do");

  const Nesting deeper(call_depth_, limits::inlined_nesting, where);
  const Scope scope(*this);
  spend(where, 1 + function.result.size() / 4);
  Call call{.result = allocate({function.result, std::vector(function.result.size(), Builder::zero)})};
  std::vector<Variable> parameters;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view parameter_name = parameter(syntax, i).name.text;
    spend(where, 1 + arguments[i].parts.size() / 4);
    bind(parameter_name, at(where).convert(arguments[i], function.parameters[i]),
         syntax.parameters[i].qualifiers.is_const);
    parameters.push_back(locals_[parameter_name].back());
  }

  const Id mask = flow_.mask;
  call.returns = junction();
  Call* const caller = std::exchange(call_, &call);
  function.running = true;
  execute(*syntax.body);
  function.running = false;
  call_ = caller;
  resume(call.returns, where);
  flow_.mask = mask;

  if (!std::exchange(function.checked, true) && !call.has_return && function.result.base != Base::none) {
    fail(name.where, in_quotes(name.text) + " must return a value");
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) arguments[i] = value_of(parameters[i]);
  return value_of(call.result);
}

Value Lowering::call_intrinsic(const Expression& expression, std::span<const Value> arguments) {
  const IntrinsicCall call{expression.text, at(expression.where), arguments};
  spend(expression.where, 4);
  if (std::optional<Value> result = call_componentwise(call)) return std::move(*result);
  if (std::optional<Value> result = call_geometric(call)) return std::move(*result);
  if (std::vector<Value> results = call_with_outputs(call); !results.empty()) {
    for (std::size_t i = 1; i < results.size(); ++i) {
      store(place(expression.operands[i]), results[i - 1], expression.where);
    }
    return std::move(results.back());
  }
  if (call.name == "clip") {
    call.expect_arguments(1);
    for (const Number& part : call.numbers(0, call.meeting_type(1))) {
      flow_.slots[discarded_slot] = builder_.either(flow_.slots[discarded_slot], (part < 0).id(builder_));
    }
    return {};
  }
  if (overloads_.contains(call.name)) {
    fail(expression.where, "no function matches " + signature(call.name, arguments));
  }
  return sample(call);
}

// Images have one level of detail, so the arguments that choose one change nothing.
Value Lowering::sample(const IntrinsicCall& call) {
  const Location where = call.arithmetic.where();
  Value color{vector_type(Base::real, 4), std::vector(4, Builder::zero)};
  if (call.name.starts_with("tex3D") || call.name.starts_with("texCUBE")) {
    if (!reached()) return color;
    fail(where, in_quotes(call.name) + " is not available, since every texture is a flat image");
  }
  const bool flat = call.name.starts_with("tex2D");
  const std::string_view form = flat || call.name.starts_with("tex1D") ? call.name.substr(5) : "none";
  const bool takes_four = form == "proj" || form == "lod" || form == "bias";
  if (!takes_four && form != "grad" && !form.empty()) fail(where, "unknown function " + in_quotes(call.name));
  call.expect_arguments(form == "grad" || (form.empty() && call.arguments.size() == 4) ? 4 : 2);

  const int sides = flat ? 2 : 1;
  const std::vector<Number> point = call.numbers(1, vector_type(Base::real, takes_four ? 4 : sides));
  const float number = builder_.known(call.arithmetic.scalar(call.arguments[0], Base::sampler)).value_or(0);
  if (!reached()) return color;
  if (number < 1 || call_ == nullptr) fail(where, "which sampler this reads must be known when compiling");

  const auto index = static_cast<std::uint32_t>(number) - 1;
  const auto coordinate = [&](Number value, bool mirror_once) {
    if (form == "proj") value = value / point[3];
    return (mirror_once ? abs(value) : value).id(builder_);
  };
  const Id u = coordinate(point[0], samplers_[index].mirror_once_u);
  const Id v = flat ? coordinate(point[1], samplers_[index].mirror_once_v) : builder_.constant(0.5F);
  const Id texel = builder_.emit({.op = Op::sample, .in = {u, v}, .index = index});
  for (std::uint32_t i = 0; i < 4; ++i)
    color.parts[i] = builder_.emit({.op = Op::channel, .in = {texel}, .index = i});
  return color;
}

}  // namespace kagari::hlsl
