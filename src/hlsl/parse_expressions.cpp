#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "core/parse_number.hpp"
#include "hlsl/parser.hpp"

namespace kagari::hlsl {
namespace {

using Kind = Expression::Kind;

constexpr std::array<std::pair<std::string_view, int>, 18> precedences = {{{"||", 1},
                                                                           {"&&", 2},
                                                                           {"|", 3},
                                                                           {"^", 4},
                                                                           {"&", 5},
                                                                           {"==", 6},
                                                                           {"!=", 6},
                                                                           {"<", 7},
                                                                           {">", 7},
                                                                           {"<=", 7},
                                                                           {">=", 7},
                                                                           {"<<", 8},
                                                                           {">>", 8},
                                                                           {"+", 9},
                                                                           {"-", 9},
                                                                           {"*", 10},
                                                                           {"/", 10},
                                                                           {"%", 10}}};

constexpr std::array<std::string_view, 11> assignments = {
    "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="};

/// How tightly a binary operator binds; 0 for any other token.
int precedence(const Token& token) {
  if (token.kind != Token::Kind::symbol) return 0;
  for (const auto& [symbol, level] : precedences) {
    if (token.text == symbol) return level;
  }
  return 0;
}

Expression applied(Kind kind, const Token& token, Expression operand) {
  Expression result{.kind = kind, .where = token.where, .text = token.text};
  result.operands.push_back(std::move(operand));
  return result;
}

Expression number(const Token& token) {
  Expression result{.where = token.where, .base = Base::integer};
  const std::string lower = lower_case(token.text);
  const bool hexadecimal = lower.starts_with("0x");
  const bool real = !hexadecimal && lower.find_first_of(".efh") != std::string::npos;
  const char* end = lower.data() + lower.find_last_not_of(real ? "fhl" : "ul") + 1;
  std::optional<double> parsed;
  if (real) {
    result.base = Base::real;
    parsed = parse_number({lower.data(), end});
  } else {
    std::uint32_t value = 0;
    const int radix = lower.starts_with('0') ? 8 : 10;
    const auto [rest, failure] = hexadecimal ? std::from_chars(lower.data() + 2, end, value, 16)
                                             : std::from_chars(lower.data(), end, value, radix);
    if (failure == std::errc() && rest == end) parsed = value;
  }
  if (!parsed) fail(token.where, in_quotes(token.text) + " is not a valid number");
  result.value = *parsed;
  if (result.value > std::numeric_limits<float>::max())
    result.value = std::numeric_limits<double>::infinity();
  return result;
}

}  // namespace

Expression Parser::whole_expression() {
  Expression result = expression();
  if (peek().kind != Token::Kind::end) unexpected("the end of the line");
  return result;
}

Expression Parser::expression() {
  Expression first = assignment();
  if (peek().text != ",") return first;
  Expression result = applied(Kind::sequence, peek(), std::move(first));
  while (accept(",")) result.operands.push_back(assignment());
  return result;
}

void Parser::note_write(const Expression& target) {
  const Expression* root = &target;
  while (root->kind == Kind::member || root->kind == Kind::index) root = root->operands.data();
  if (root->kind == Kind::name) syntax_.writes.push_back(root->text);
  if (root->kind != Kind::construction) return;
  for (const Expression& operand : root->operands) note_write(operand);
}

Expression Parser::assignment() {
  const Nesting nesting = nest();
  Expression result = binary(1);
  if (peek().text == "?") {
    result = applied(Kind::conditional, take(), std::move(result));
    result.operands.push_back(expression());
    expect(":");
    result.operands.push_back(assignment());
  } else if (std::ranges::find(assignments, peek().text) != assignments.end()) {
    note_write(result);
    result = applied(Kind::assignment, take(), std::move(result));
    result.operands.push_back(assignment());
  }
  return result;
}

// A long sum is one node, not a tree as deep as it is long.
Expression Parser::binary(int weakest) {
  Expression first = unary();
  if (precedence(peek()) < weakest) return first;
  const Nesting nesting = nest();
  Expression result = applied(Kind::binary, peek(), std::move(first));
  while (precedence(peek()) >= weakest) {
    result.operators.push_back(take());
    result.operands.push_back(binary(precedence(result.operators.back()) + 1));
  }
  return result;
}

bool Parser::at_cast() const {
  if (peek().text != "(") return false;
  if (peek(1).text == "const") return true;
  if (!is_type(peek(1))) return false;
  // Object types ignore case, so `(Texture)` may well be a variable in brackets.
  const std::optional<Type> builtin = builtin_type(peek(1).text);
  if (builtin && !builtin->is_numeric()) return false;
  const std::string_view next = peek(2).text;
  // A variable may also share the name of its struct.
  if (next == ")") return peek(3).text.find_first_of(";,).*/") != 0 || peek(3).kind == Token::Kind::number;
  if (next != "<") return next == "[";
  std::size_t closer = 3;
  while (closer < 8 && peek(closer).text != ">") ++closer;
  return peek(closer + 1).text == ")";
}

Expression Parser::unary() {
  const Token& token = peek();
  const std::string_view text = token.text;
  if (text == "+" || text == "-" || text == "!" || text == "~" || text == "++" || text == "--") {
    const Nesting nesting = nest();
    take();
    Expression result = applied(text.size() == 2 ? Kind::prefix : Kind::unary, token, unary());
    if (result.kind == Kind::prefix) note_write(result.operands[0]);
    return result;
  }
  if (!at_cast()) return postfix(primary());

  const Nesting nesting = nest();
  take();
  qualifiers();
  const auto target = std::make_shared<TypeSyntax>(type());
  target->dimensions = dimensions();
  expect(")");
  Expression result = applied(Kind::cast, token, unary());
  result.type = target;
  return result;
}

Expression Parser::postfix(Expression operand) {
  const std::string_view text = peek().text;
  if (text != "." && text != "[" && text != "++" && text != "--") return operand;
  const Nesting nesting = nest();
  const Token& token = take();
  if (text == ".") {
    operand = applied(Kind::member, expect_name(), std::move(operand));
  } else if (text == "[") {
    operand = applied(Kind::index, token, std::move(operand));
    operand.operands.push_back(expression());
    expect("]");
  } else {
    note_write(operand);
    operand = applied(Kind::postfix, token, std::move(operand));
  }
  return postfix(std::move(operand));
}

std::vector<Expression> Parser::arguments() {
  std::vector<Expression> result;
  expect("(");
  while (!accept(")")) {
    if (!result.empty() && !accept(",")) unexpected("',' or ')'");
    result.push_back(assignment());
  }
  return result;
}

Expression Parser::primary() {
  const Token& token = peek();
  if (token.kind == Token::Kind::name) return named();
  if (token.kind == Token::Kind::number) return number(take());
  if (token.kind == Token::Kind::string) {
    while (peek().kind == Token::Kind::string) take();
    return {.where = token.where, .base = Base::string};
  }
  if (!accept("(")) unexpected("a value");
  Expression result = expression();
  expect(")");
  return result;
}

Expression Parser::named() {
  Expression result{.where = peek().where, .text = peek().text};
  if (accept("true") || accept("false")) {
    result.base = Base::boolean;
    result.value = result.text == "true" ? 1 : 0;
  } else if (peek(1).text == "{" && accept_any_case("sampler_state")) {
    result.kind = Kind::sampler_state;
    result.states = states();
  } else if (peek(1).text == "{" && accept_any_case("asm")) {
    fail(result.where, "shaders written in assembly are not supported");
  } else if (accept("compile")) {
    result.kind = Kind::compile;
    result.operators.push_back(expect_name());
    result.where = peek().where;
    result.text = expect_name().text;
    result.operands = arguments();
  } else if ((peek(1).text == "(" || peek(1).text == "<") && is_type(peek())) {
    result.kind = Kind::construction;
    result.type = std::make_shared<TypeSyntax>(type());
    result.operands = arguments();
  } else {
    expect_name();
    result.kind = peek().text == "(" ? Kind::call : Kind::name;
    if (result.kind == Kind::call) result.operands = arguments();
    if (writers_.contains(result.text)) {
      for (const Expression& argument : result.operands) note_write(argument);
    }
  }
  return result;
}

}  // namespace kagari::hlsl
