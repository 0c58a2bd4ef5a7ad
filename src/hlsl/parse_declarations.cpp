#include <algorithm>
#include <array>

#include "hlsl/parser.hpp"

namespace kagari::hlsl {
namespace {

constexpr std::array<std::string_view, 19> qualifier_words = {
    "static",   "const",  "uniform",   "typedef",      "in",      "out",      "inout",
    "extern",   "shared", "volatile",  "inline",       "precise", "centroid", "nointerpolation",
    "unsigned", "snorm",  "row_major", "column_major", "unorm"};

constexpr std::array<std::string_view, 15> reserved_words = {
    "if",       "else",  "for",     "while",  "do",    "switch", "case",   "true",
    "continue", "break", "discard", "return", "false", "struct", "default"};

bool is_qualifier(const Token& token) {
  return std::ranges::find(qualifier_words, token.text) != qualifier_words.end();
}

}  // namespace

const Token& Parser::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& Parser::take() {
  const Token& token = peek();
  if (token.kind != Token::Kind::end) ++next_;
  return token;
}

bool Parser::accept(std::string_view text) {
  if (peek().text != text) return false;
  take();
  return true;
}

bool Parser::accept_any_case(std::string_view lower) {
  return peek().text.size() == lower.size() && lower_case(peek().text) == lower && accept(peek().text);
}

void Parser::expect(std::string_view text) {
  if (!accept(text)) unexpected(in_quotes(text));
}

const Token& Parser::expect_name() {
  if (peek().kind != Token::Kind::name ||
      std::ranges::find(reserved_words, peek().text) != reserved_words.end()) {
    unexpected("a name");
  }
  return take();
}

void Parser::unexpected(const std::string& wanted) const {
  const Token& token = peek();
  std::string found = token.kind == Token::Kind::string ? "a string" : in_quotes(token.text);
  if (token.kind == Token::Kind::end) found = "the end";
  fail(token.where, "expected " + wanted + " but found " + found);
}

void Parser::skip_past(std::string_view closer) {
  while (!accept(closer)) {
    if (take().kind == Token::Kind::end) unexpected(in_quotes(closer));
  }
}

bool Parser::is_type(const Token& token) const {
  return token.kind == Token::Kind::name && (type_names_.contains(token.text) || builtin_type(token.text));
}

bool Parser::at_declaration() const {
  if (is_qualifier(peek()) || peek().text == "struct") return true;
  if (peek().kind != Token::Kind::name) return false;
  return peek(1).kind == Token::Kind::name || (is_type(peek()) && peek(1).text == "<");
}

Qualifiers Parser::qualifiers() {
  Qualifiers result;
  while (is_qualifier(peek())) {
    const std::string_view word = take().text;
    result.is_static = result.is_static || word == "static";
    result.is_const = result.is_const || word == "const";
    result.is_uniform = result.is_uniform || word == "uniform";
    result.is_typedef = result.is_typedef || word == "typedef";
    result.in = result.in || word == "in" || word == "inout";
    result.out = result.out || word == "out" || word == "inout";
  }
  return result;
}

TypeSyntax Parser::type() {
  const Nesting nesting = nest();
  TypeSyntax result;
  result.name = peek();
  if (accept("struct")) {
    record(result);
    return result;
  }
  if (!is_type(peek())) {
    if (peek().kind == Token::Kind::name) fail(peek().where, "unknown type " + in_quotes(peek().text));
    unexpected("a type");
  }
  take();
  const std::string_view name = result.name.text;
  if ((name == "vector" || name == "matrix") && accept("<")) {
    result.name = expect_name();
    for (int i = name == "vector" ? 1 : 2; i > 0; --i) {
      expect(",");
      result.sizes.push_back(unary());
    }
    expect(">");
  }
  return result;
}

void Parser::record(TypeSyntax& type) {
  type.name.text = peek().text == "{" ? "" : expect_name().text;
  type.defines_record = accept("{");
  if (!type.defines_record) return;
  while (!accept("}")) type.members.push_back(declaration());
  type_names_.insert(type.name.text);
}

Dimensions Parser::dimensions() {
  Dimensions result;
  while (accept("[")) {
    result.push_back(peek().text == "]" ? std::nullopt : std::optional(assignment()));
    expect("]");
  }
  return result;
}

void Parser::decorations(Declarator& declarator) {
  while (accept(":")) {
    const std::string_view word = expect_name().text;
    if (accept("(")) {
      skip_past(")");
      if (word == "register") declarator.register_name = tokens_[next_ - 2].text;
    } else {
      declarator.semantic = word;
    }
  }
  if (accept("<")) skip_past(">");  // Annotations are notes for tools.
}

Declarator Parser::declarator() {
  Declarator result;
  result.name = expect_name();
  result.dimensions = dimensions();
  decorations(result);
  if (accept("=")) {
    result.initializer = initializer();
  } else if (peek().text == "{") {
    result.initializer = {.kind = Expression::Kind::sampler_state, .where = peek().where, .states = states()};
  }
  return result;
}

Expression Parser::initializer() {
  const Nesting nesting = nest();
  Expression list{.kind = Expression::Kind::list, .where = peek().where};
  if (!accept("{")) return assignment();
  while (peek().text != "}") {
    list.operands.push_back(initializer());
    if (!accept(",")) break;
  }
  expect("}");
  return list;
}

Declaration Parser::declaration() {
  Declaration result{.qualifiers = qualifiers(), .type = type(), .declarators = {}};
  declarators(result);
  return result;
}

void Parser::declarators(Declaration& declaration) {
  if (declaration.type.defines_record && accept(";")) return;
  do {
    declaration.declarators.push_back(declarator());
    if (declaration.qualifiers.is_typedef) type_names_.insert(declaration.declarators.back().name.text);
  } while (accept(","));
  expect(";");
}

FunctionSyntax Parser::function(TypeSyntax result) {
  FunctionSyntax function;
  function.result = std::move(result);
  function.declarator.name = expect_name();
  expect("(");
  if (peek(1).text == ")") accept("void");
  while (!accept(")")) {
    if (!function.parameters.empty() && !accept(",")) unexpected("',' or ')'");
    function.parameters.push_back(
        {.qualifiers = qualifiers(), .type = type(), .declarators = {declarator()}});
    if (function.parameters.back().qualifiers.out) writers_.insert(function.declarator.name.text);
  }
  decorations(function.declarator);
  if (!accept(";")) function.body = block();
  return function;
}

std::vector<State> Parser::states() {
  const Nesting nesting = nest();
  std::vector<State> result;
  expect("{");
  while (!accept("}")) {
    if (accept(";")) continue;
    State& state = result.emplace_back();
    const std::size_t first = next_;
    state.name = expect_name();
    if (accept("[")) {
      state.index = assignment();
      expect("]");
    }
    expect("=");
    state.bracketed = peek().text == "<" || peek().text == "(";
    if (accept("<")) {
      state.value = unary();
      expect(">");
    } else {
      state.value = initializer();
    }
    state.tokens = next_ - first;
    if (peek().text != "}") expect(";");
  }
  return result;
}

TechniqueSyntax Parser::technique() {
  const auto heading = [this] {
    const std::string_view name = peek().kind == Token::Kind::name ? take().text : "";
    if (accept("<")) skip_past(">");
    return name;
  };
  TechniqueSyntax result{.name = heading(), .passes = {}};
  expect("{");
  while (!accept("}")) {
    if (accept(";")) continue;
    const Location where = peek().where;
    if (!accept_any_case("pass")) unexpected("'pass' or '}'");
    heading();
    result.passes.push_back({.where = where, .states = states()});
  }
  return result;
}

void Parser::definition() {
  skip_attributes();
  Declaration declaration{.qualifiers = qualifiers(), .type = type(), .declarators = {}};
  if (peek(1).text == "(") {
    syntax_.definitions.emplace_back(function(std::move(declaration.type)));
  } else {
    declarators(declaration);
    syntax_.definitions.emplace_back(std::move(declaration));
  }
}

Syntax Parser::effect() {
  while (peek().kind != Token::Kind::end) {
    if (accept_any_case("technique")) {
      syntax_.techniques.push_back(technique());
    } else if (!accept(";")) {
      definition();
    }
  }
  syntax_.end = peek().where;
  return std::move(syntax_);
}

Syntax parse(const std::vector<Token>& tokens) { return Parser(tokens).effect(); }

}  // namespace kagari::hlsl
