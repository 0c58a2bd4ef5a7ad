#include "hlsl/values.hpp"

#include <algorithm>

#include "hlsl/integers.hpp"

namespace kagari::hlsl {
namespace {

bool is_bitwise(std::string_view symbol) {
  return symbol == "&" || symbol == "|" || symbol == "^" || symbol == "<<" || symbol == ">>";
}

bool is_arithmetic(std::string_view symbol) { return symbol.find_first_of("+-*/%") == 0; }

// The half keeps exact quotients whole where division is approximate, as it is on a GPU.
Number whole_quotient(Number a, Number b) {
  return select(equal(b, 0), 0, with_sign(floor((abs(a) + 0.5F) / abs(b)), a * b));
}

Number calculate(char symbol, bool whole, Number a, Number b) {
  if (symbol == '+') return a + b;
  if (symbol == '-') return a - b;
  if (symbol == '*') return a * b;
  if (symbol == '/') return whole ? whole_quotient(a, b) : a / b;
  return whole ? a - b * whole_quotient(a, b) : fmod(a, b);
}

Number compare(std::string_view symbol, Number a, Number b) {
  if (symbol == "<") return a < b;
  if (symbol == ">") return b < a;
  if (symbol == "<=") return a <= b;
  if (symbol == ">=") return b <= a;
  return symbol == "==" ? equal(a, b) : equal(equal(a, b), 0);
}

}  // namespace

Id Arithmetic::convert_part(Id part, Base from, Base to) const {
  if (from == to) return part;
  if (from > Base::real || to > Base::real) {
    fail(where_, "a " + scalar_type(from).name() + " cannot serve as a " + scalar_type(to).name());
  }
  if (from < to) return part;
  return (to == Base::boolean ? is_true(number(part)) : trunc(number(part))).id(builder_);
}

Value Arithmetic::convert(const Value& value, const Type& type) const {
  if (value.type == type) return value;
  if (!conversion_cost(value.type, type)) {
    fail(where_, "cannot convert " + value.type.name() + " to " + type.name());
  }
  return cast(value, type);
}

Value Arithmetic::cast(const Value& value, const Type& type) const {
  const Type& from = value.type;
  const bool corner = from.shape == Shape::matrix && type.shape == Shape::matrix;
  const bool fits =
      corner ? from.rows >= type.rows && from.columns >= type.columns : from.size() >= type.size();
  if (!fits && !from.is_single()) fail(where_, "cannot convert " + from.name() + " to " + type.name());

  const std::vector<Base> sources = from.bases();
  Value result{.type = type, .parts = {}};
  for (const Base base : type.bases()) {
    std::size_t i = from.is_single() ? 0 : result.parts.size();
    if (corner) i = i / type.columns * from.columns + i % type.columns;
    result.parts.push_back(convert_part(value.parts[i], sources[i], base));
  }
  return result;
}

Value Arithmetic::construct(std::span<const Value> values, const Type& type) const {
  std::size_t count = 0;
  for (const Value& value : values) count += value.parts.size();
  const std::vector<Base> bases = type.bases();
  if (count != bases.size()) {
    fail(where_, type.name() + " needs " + std::to_string(bases.size()) + " components, but was given " +
                     std::to_string(count));
  }
  Value result{.type = type, .parts = {}};
  for (const Value& value : values) {
    const std::vector<Base> sources = value.type.bases();
    for (std::size_t i = 0; i < sources.size(); ++i) {
      result.parts.push_back(convert_part(value.parts[i], sources[i], bases[result.parts.size()]));
    }
  }
  return result;
}

Id Arithmetic::scalar(const Value& value, Base base) const {
  return convert(value, scalar_type(base)).parts[0];
}

Type Arithmetic::meeting_type(const Type& a, const Type& b) const {
  const std::optional<Type> type = common_type(a, b);
  if (!type) fail(where_, "cannot combine " + a.name() + " with " + b.name());
  return *type;
}

Value Arithmetic::unary(std::string_view symbol, const Value& value) const {
  const Value zero{scalar_type(Base::integer), {Builder::zero}};
  if (symbol == "~") return binary("^", value, {zero.type, {builder_.constant(-1)}});
  return symbol == "!" ? binary("==", value, zero) : binary(symbol, zero, value);
}

Id Arithmetic::operate(std::string_view symbol, Base base, Id left, Id right) const {
  if (symbol == "&&") return builder_.both(left, right);
  if (symbol == "||") return builder_.either(left, right);
  if (is_bitwise(symbol)) {
    const std::optional<float> a = builder_.known(left);
    const std::optional<float> b = builder_.known(right);
    if (!a || !b || base == Base::real) {
      fail(where_, "in shader models 2 and 3, " + in_quotes(symbol) + " takes only constant integers");
    }
    return builder_.constant(
        static_cast<float>(apply_to_integers(symbol, wrap_to_integer(*a), wrap_to_integer(*b))));
  }
  if (!is_arithmetic(symbol)) return compare(symbol, number(left), number(right)).id(builder_);
  return calculate(symbol[0], base == Base::integer, number(left), number(right)).id(builder_);
}

Value Arithmetic::binary(std::string_view symbol, const Value& left, const Value& right) const {
  Type type = meeting_type(left.type, right.type);
  type.base = symbol == "&&" || symbol == "||" ? Base::boolean : std::max(type.base, Base::integer);
  Value result = convert(left, type);
  const Value other = convert(right, type);
  for (std::size_t i = 0; i < result.parts.size(); ++i) {
    result.parts[i] = operate(symbol, type.base, result.parts[i], other.parts[i]);
  }
  if (!is_arithmetic(symbol) && !is_bitwise(symbol)) result.type.base = Base::boolean;
  return result;
}

Value Arithmetic::choose(const Value& condition, const Value& yes, const Value& no) const {
  Type type = yes.type == no.type ? yes.type : meeting_type(yes.type, no.type);
  const bool single = condition.type.is_single();
  if (!single) type = meeting_type(type, condition.type).with(type.base);
  const Value tests = convert(condition, single ? scalar_type(Base::boolean) : type.with(Base::boolean));
  Value result = convert(yes, type);
  const Value other = convert(no, type);
  for (std::size_t i = 0; i < result.parts.size(); ++i) {
    result.parts[i] = builder_.select(tests.parts[single ? 0 : i], result.parts[i], other.parts[i]);
  }
  return result;
}

}  // namespace kagari::hlsl
