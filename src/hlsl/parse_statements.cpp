#include "hlsl/parser.hpp"

namespace kagari::hlsl {

using Kind = Statement::Kind;

// `[unroll]`, `[branch]` and the like are hints that change no result.
void Parser::skip_attributes() {
  while (accept("[")) skip_past("]");
}

std::unique_ptr<Expression> Parser::bracketed_expression() {
  expect("(");
  auto value = std::make_unique<Expression>(expression());
  expect(")");
  return value;
}

Statement Parser::block() {
  Statement result{.where = peek().where};
  expect("{");
  while (!accept("}")) {
    if (peek().kind == Token::Kind::end) fail(result.where, "this '{' is never closed");
    result.body.push_back(statement());
  }
  return result;
}

Statement Parser::statement() {
  const Nesting nesting = nest();
  skip_attributes();
  const std::string_view word = peek().text;
  if (word == "{") return block();
  if (word == "for" || word == "while" || word == "do") return loop();
  if (word == "switch") return selection();

  Statement result{.where = peek().where};
  if (accept("if")) {
    result.kind = Kind::branch;
    result.value = bracketed_expression();
    result.body.push_back(statement());
    if (accept("else")) result.body.push_back(statement());
    return result;
  }
  if (accept("return")) {
    result.kind = Kind::exit_return;
    if (peek().text != ";") result.value = std::make_unique<Expression>(expression());
  } else if (accept("break")) {
    result.kind = Kind::exit_break;
  } else if (accept("continue")) {
    result.kind = Kind::exit_continue;
  } else if (accept("discard")) {
    result.kind = Kind::discard;
  } else {
    return simple_statement();
  }
  expect(";");
  return result;
}

Statement Parser::simple_statement() {
  Statement result{.where = peek().where};
  if (peek().text == "else") unexpected("a statement");
  if (at_declaration()) {
    result.kind = Kind::declaration;
    result.declaration = std::make_unique<Declaration>(declaration());
  } else if (!accept(";")) {
    result.kind = Kind::expression;
    result.value = std::make_unique<Expression>(expression());
    expect(";");
  }
  return result;
}

Statement Parser::loop() {
  Statement result{.kind = Kind::loop, .where = peek().where, .first_write = syntax_.writes.size()};
  result.body.emplace_back();
  if (accept("do")) {
    result.kind = Kind::do_loop;
    result.body[0] = statement();
    expect("while");
    result.value = bracketed_expression();
    expect(";");
  } else if (accept("while")) {
    result.value = bracketed_expression();
    result.body[0] = statement();
  } else {
    expect("for");
    expect("(");
    result.body.push_back(simple_statement());
    if (peek().text != ";") result.value = std::make_unique<Expression>(expression());
    expect(";");
    if (peek().text != ")") result.step = std::make_unique<Expression>(expression());
    expect(")");
    result.body[0] = statement();
  }
  result.end_write = syntax_.writes.size();
  return result;
}

Statement Parser::selection() {
  Statement result{.kind = Kind::selection, .where = take().where, .value = bracketed_expression()};
  expect("{");
  while (!accept("}")) {
    if (peek().text == "case" || peek().text == "default") {
      result.body.push_back({.kind = Kind::label, .where = peek().where});
      if (take().text == "case") result.body.back().value = std::make_unique<Expression>(binary(1));
      expect(":");
    } else if (result.body.empty()) {
      unexpected("'case' or 'default'");
    } else {
      result.body.back().body.push_back(statement());
    }
  }
  return result;
}

}  // namespace kagari::hlsl
