#include "hlsl/intrinsics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace kagari::hlsl {
namespace {

using std::numbers::ln10_v;
using std::numbers::ln2_v;
using std::numbers::log2e_v;
using std::numbers::pi_v;
using In = std::span<const Number>;

constexpr float largest = std::numeric_limits<float>::max();

enum class Gives : std::uint8_t { real, same, integer, boolean };

struct Componentwise {
  std::string_view name;
  std::size_t arity;
  Number (*formula)(In);
  Gives gives = Gives::real;
};

Number sine(Number x) { return apply(Op::sine, x); }
Number cosine(Number x) { return apply(Op::cosine, x); }
Number angle(Number y, Number x) { return apply(Op::arc_tangent, y, x); }
Number exp(Number x) { return exp2(x * log2e_v<float>); }
Number other_side(Number x) { return sqrt((1 - x) * (1 + x)); }

Number smoothstep(In x) {
  const Number t = saturate((x[2] - x[0]) / (x[1] - x[0]));
  return t * t * (3 - 2 * t);
}

constexpr auto componentwise = std::to_array<Componentwise>({
    {"abs", 1, [](In x) { return abs(x[0]); }, Gives::same},
    {"acos", 1, [](In x) { return angle(other_side(x[0]), x[0]); }},
    {"asin", 1, [](In x) { return angle(x[0], other_side(x[0])); }},
    {"atan", 1, [](In x) { return angle(x[0], 1); }},
    {"atan2", 2, [](In x) { return angle(x[0], x[1]); }},
    {"ceil", 1, [](In x) { return -floor(-x[0]); }},
    {"clamp", 3, [](In x) { return min(max(x[0], x[1]), x[2]); }, Gives::same},
    {"cos", 1, [](In x) { return cosine(x[0]); }},
    {"cosh", 1, [](In x) { return (exp(x[0]) + exp(-x[0])) * 0.5F; }},
    {"ddx", 1, [](In x) { return apply(Op::ddx, x[0]); }},
    {"ddy", 1, [](In x) { return apply(Op::ddy, x[0]); }},
    {"degrees", 1, [](In x) { return x[0] * (180 / pi_v<float>); }},
    {"exp", 1, [](In x) { return exp(x[0]); }},
    {"exp2", 1, [](In x) { return exp2(x[0]); }},
    {"floor", 1, [](In x) { return floor(x[0]); }},
    {"fmod", 2, [](In x) { return fmod(x[0], x[1]); }},
    {"frac", 1, [](In x) { return x[0] - floor(x[0]); }},
    {"fwidth", 1, [](In x) { return abs(apply(Op::ddx, x[0])) + abs(apply(Op::ddy, x[0])); }},
    {"isfinite", 1, [](In x) { return abs(x[0]) <= largest; }, Gives::boolean},
    {"isinf", 1, [](In x) { return largest < abs(x[0]); }, Gives::boolean},
    {"isnan", 1, [](In x) { return equal(equal(x[0], x[0]), 0); }, Gives::boolean},
    {"ldexp", 2, [](In x) { return x[0] * exp2(x[1]); }},
    {"lerp", 3, [](In x) { return x[0] + x[2] * (x[1] - x[0]); }},
    {"log", 1, [](In x) { return log2(x[0]) * ln2_v<float>; }},
    {"log10", 1, [](In x) { return log2(x[0]) * (ln2_v<float> / ln10_v<float>); }},
    {"log2", 1, [](In x) { return log2(x[0]); }},
    {"mad", 3, [](In x) { return x[0] * x[1] + x[2]; }, Gives::same},
    {"max", 2, [](In x) { return max(x[0], x[1]); }, Gives::same},
    {"min", 2, [](In x) { return min(x[0], x[1]); }, Gives::same},
    {"pow", 2, [](In x) { return power(x[0], x[1]); }},
    {"radians", 1, [](In x) { return x[0] * (pi_v<float> / 180); }},
    {"rcp", 1, [](In x) { return 1 / x[0]; }},
    {"round", 1, [](In x) { return floor(x[0] + 0.5F); }},
    {"rsqrt", 1, [](In x) { return 1 / sqrt(x[0]); }},
    {"saturate", 1, [](In x) { return saturate(x[0]); }},
    {"sign", 1, [](In x) { return (0 < x[0]) - (x[0] < 0); }, Gives::integer},
    {"sin", 1, [](In x) { return sine(x[0]); }},
    {"sinh", 1, [](In x) { return (exp(x[0]) - exp(-x[0])) * 0.5F; }},
    {"smoothstep", 3, smoothstep},
    {"sqrt", 1, [](In x) { return sqrt(x[0]); }},
    {"step", 2, [](In x) { return x[0] <= x[1]; }},
    {"tan", 1, [](In x) { return sine(x[0]) / cosine(x[0]); }},
    {"tanh", 1, [](In x) { return 1 - 2 / (exp(2 * x[0]) + 1); }},
    {"trunc", 1, [](In x) { return trunc(x[0]); }},
});

Value each_component(const IntrinsicCall& call, const Componentwise& function) {
  Type type = call.meeting_type(function.arity);
  type.base = function.gives == Gives::same ? std::max(type.base, Base::integer) : Base::real;
  std::vector<std::vector<Number>> operands(type.size());
  for (std::size_t argument = 0; argument < function.arity; ++argument) {
    const std::vector<Number> numbers = call.numbers(argument, type);
    for (std::size_t i = 0; i < numbers.size(); ++i) operands[i].push_back(numbers[i]);
  }
  std::vector<Number> results;
  results.reserve(operands.size());
  for (const std::vector<Number>& each : operands) results.push_back(function.formula(each));
  if (function.gives == Gives::integer) type.base = Base::integer;
  if (function.gives == Gives::boolean) type.base = Base::boolean;
  return call.result(type, results);
}

Number binary_exponent(In x) { return select(equal(x[0], 0), 0, floor(log2(x[0])) + 1); }

}  // namespace

// Direct3D multiplies out small whole powers, which keeps the sign of a negative base.
Number power(Number base, Number exponent) {
  const float fixed = exponent.known().value_or(0);
  if (fixed >= 1 && fixed <= 8 && fixed == std::floor(fixed)) {
    Number product = base;
    for (int i = 1; i < static_cast<int>(fixed); ++i) product = product * base;
    return product;
  }
  return select(equal(exponent, 0), 1, exp2(exponent * log2(base)));
}

void IntrinsicCall::expect_arguments(std::size_t count) const {
  if (arguments.size() == count) return;
  fail(arithmetic.where(), in_quotes(name) + " takes " + std::to_string(count) +
                               (count == 1 ? " argument, not " : " arguments, not ") +
                               std::to_string(arguments.size()));
}

Type IntrinsicCall::meeting_type(std::size_t count) const {
  Type type = arguments[0].type;
  for (const Value& argument : arguments.first(count)) {
    if (!argument.type.is_numeric()) {
      fail(arithmetic.where(), in_quotes(name) + " takes numbers, not " + argument.type.name());
    }
    type = arithmetic.meeting_type(type, argument.type);
  }
  return type;
}

std::vector<Number> IntrinsicCall::numbers(std::size_t argument, const Type& type) const {
  std::vector<Number> list;
  for (const Id part : arithmetic.convert(arguments[argument], type).parts)
    list.push_back(arithmetic.number(part));
  return list;
}

Value IntrinsicCall::result(const Type& type, const std::vector<Number>& numbers) const {
  Value value{.type = type, .parts = {}};
  for (const Number& number : numbers) value.parts.push_back(number.id(arithmetic.builder()));
  return value;
}

std::optional<Value> call_componentwise(const IntrinsicCall& call) {
  const auto function = std::ranges::find(componentwise, call.name, &Componentwise::name);
  if (function == componentwise.end()) return std::nullopt;
  call.expect_arguments(function->arity);
  return each_component(call, *function);
}

std::vector<Value> call_with_outputs(const IntrinsicCall& call) {
  if (call.name != "sincos" && call.name != "modf" && call.name != "frexp") return {};
  call.expect_arguments(call.name == "sincos" ? 3 : 2);
  const auto of_first = [&](Number (*formula)(In)) { return each_component(call, {call.name, 1, formula}); };
  if (call.name == "sincos") {
    return {of_first([](In x) { return sine(x[0]); }), of_first([](In x) { return cosine(x[0]); }), Value{}};
  }
  if (call.name == "modf") {
    return {of_first([](In x) { return trunc(x[0]); }), of_first([](In x) { return x[0] - trunc(x[0]); })};
  }
  return {of_first(binary_exponent), of_first([](In x) { return x[0] * exp2(-binary_exponent(x)); })};
}

}  // namespace kagari::hlsl
