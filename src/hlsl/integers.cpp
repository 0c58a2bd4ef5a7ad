#include "hlsl/integers.hpp"

#include <cmath>

#include "hlsl/parser.hpp"

namespace kagari::hlsl {
namespace {

bool compare(std::string_view symbol, std::int64_t a, std::int64_t b) {
  if (symbol == "&&") return a != 0 && b != 0;
  if (symbol == "||") return a != 0 || b != 0;
  if (symbol == "!=") return a != b;
  return (a < b && symbol.starts_with('<')) || (a > b && symbol.starts_with('>')) ||
         (a == b && symbol.ends_with('='));
}

std::int64_t apply(std::string_view symbol, std::int64_t a, std::int64_t b) {
  if (symbol == "+") return a + b;
  if (symbol == "-") return a - b;
  if (symbol == "*") return a * b;
  if (symbol == "/") return b == 0 ? 0 : a / b;
  if (symbol == "%") return b == 0 ? 0 : a % b;
  if (symbol == "&") return a & b;
  if (symbol == "|") return a | b;
  if (symbol == "^") return a ^ b;
  if (symbol == "<<") return a << (b & 31);
  if (symbol == ">>") return a >> (b & 31);
  return compare(symbol, a, b) ? 1 : 0;
}

std::int32_t value_of(const Expression& expression) {
  const auto operand = [&](std::size_t index) { return value_of(expression.operands[index]); };
  switch (expression.kind) {
    case Expression::Kind::literal:
      return wrap_to_integer(expression.value);
    case Expression::Kind::name:
      return 0;
    case Expression::Kind::conditional:
      return operand(operand(0) != 0 ? 1 : 2);
    case Expression::Kind::unary:
      if (expression.text == "~") return ~operand(0);
      return apply_to_integers(expression.text == "!" ? "==" : expression.text, 0, operand(0));
    case Expression::Kind::binary: {
      std::int32_t result = operand(0);
      for (std::size_t i = 0; i < expression.operators.size(); ++i) {
        result = apply_to_integers(expression.operators[i].text, result, operand(i + 1));
      }
      return result;
    }
    default:
      fail(expression.where, "#if takes only whole numbers, macros and operators");
  }
}

}  // namespace

std::int32_t apply_to_integers(std::string_view symbol, std::int32_t a, std::int32_t b) {
  return static_cast<std::int32_t>(apply(symbol, a, b));
}

std::int32_t wrap_to_integer(double value) {
  return std::abs(value) < 0x1p63 ? static_cast<std::int32_t>(static_cast<std::int64_t>(value)) : 0;
}

bool evaluate_condition(const std::vector<Token>& tokens) {
  return value_of(Parser(tokens).whole_expression()) != 0;
}

}  // namespace kagari::hlsl
