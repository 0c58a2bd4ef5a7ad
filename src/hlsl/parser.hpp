#pragma once

#include "hlsl/syntax.hpp"
#include "kagari/hlsl/limits.hpp"

namespace kagari::hlsl {

/// Recursive descent over preprocessed tokens.
class Parser {
 public:
  explicit Parser(const std::vector<Token>& tokens) : tokens_(tokens) {}

  Syntax effect();
  Expression whole_expression();

 private:
  // parse_declarations.cpp
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  bool accept(std::string_view text);
  bool accept_any_case(std::string_view lower);
  void expect(std::string_view text);
  const Token& expect_name();
  [[noreturn]] void unexpected(const std::string& wanted) const;
  void skip_past(std::string_view closer);
  Nesting nest() { return {depth_, limits::nesting, peek().where}; }

  [[nodiscard]] bool is_type(const Token& token) const;
  [[nodiscard]] bool at_declaration() const;
  Qualifiers qualifiers();
  TypeSyntax type();
  void record(TypeSyntax& type);
  Dimensions dimensions();
  void decorations(Declarator& declarator);
  Declarator declarator();
  Declaration declaration();
  void declarators(Declaration& declaration);
  Expression initializer();
  void definition();
  FunctionSyntax function(TypeSyntax result);
  TechniqueSyntax technique();
  std::vector<State> states();

  // parse_statements.cpp
  void skip_attributes();
  Statement statement();
  Statement block();
  Statement simple_statement();
  Statement loop();
  Statement selection();
  std::unique_ptr<Expression> bracketed_expression();

  // parse_expressions.cpp
  Expression expression();
  Expression assignment();
  Expression binary(int weakest);
  Expression unary();
  Expression postfix(Expression operand);
  Expression primary();
  Expression named();
  std::vector<Expression> arguments();
  [[nodiscard]] bool at_cast() const;
  void note_write(const Expression& target);

  const std::vector<Token>& tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
  Syntax syntax_;
  std::unordered_set<std::string_view> type_names_;
  std::unordered_set<std::string_view> writers_{"sincos", "modf", "frexp"};  ///< Have `out` parameters.
};

}  // namespace kagari::hlsl
