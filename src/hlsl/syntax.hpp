#pragma once

#include <memory>
#include <optional>
#include <unordered_set>
#include <variant>

#include "hlsl/token.hpp"
#include "kagari/hlsl/types.hpp"

/// The syntax tree of an effect. Its names point into the source text.
namespace kagari::hlsl {

struct TypeSyntax;
struct Declaration;
struct State;

struct Expression {
  enum class Kind : std::uint8_t {
    literal,        ///< `value` of `base`.
    name,           ///< `text`.
    unary,          ///< `text` operands[0].
    prefix,         ///< `++` or `--` before operands[0].
    postfix,        ///< The same, after.
    binary,         ///< operands folded from the left, with `operators` between them.
    assignment,     ///< operands[0] `text` operands[1].
    conditional,    ///< operands[0] ? operands[1] : operands[2].
    sequence,       ///< operands with commas between them.
    member,         ///< operands[0].`text`.
    index,          ///< operands[0][operands[1]].
    call,           ///< `text`(operands).
    construction,   ///< `type`(operands).
    cast,           ///< (`type`) operands[0].
    list,           ///< { operands }.
    sampler_state,  ///< sampler_state { states }.
    compile,        ///< compile PROFILE `text`(operands), where operators[0] is the profile.
  };

  Kind kind = Kind::literal;
  Location where{};
  std::string_view text{};
  Base base = Base::none;
  double value = 0;
  std::vector<Expression> operands{};
  std::vector<Token> operators{};
  std::shared_ptr<const TypeSyntax> type{};
  std::vector<State> states;
};

/// One line of a sampler or a pass: `name[index] = value;`.
struct State {
  Token name;
  std::optional<Expression> index;
  Expression value;
  bool bracketed = false;
  std::size_t tokens = 0;
};

/// The sizes in brackets after a name. An empty pair takes its size from the initialiser.
using Dimensions = std::vector<std::optional<Expression>>;

struct TypeSyntax {
  Token name;
  std::vector<Expression> sizes;  ///< Of `vector<name, N>` or `matrix<name, R, C>`.
  bool defines_record = false;
  std::vector<Declaration> members;
  Dimensions dimensions;  ///< Of a cast to an array.
};

struct Qualifiers {
  bool is_static = false;
  bool is_const = false;
  bool is_uniform = false;
  bool is_typedef = false;
  bool in = false;
  bool out = false;
};

struct Declarator {
  Token name;
  Dimensions dimensions;
  std::string_view semantic;
  std::string_view register_name;
  std::optional<Expression> initializer;
};

struct Declaration {
  Qualifiers qualifiers;
  TypeSyntax type;
  std::vector<Declarator> declarators;
};

struct Statement {
  enum class Kind : std::uint8_t {
    block,        ///< body.
    expression,   ///< value.
    declaration,  ///< declaration.
    branch,       ///< if (value) body[0] else body[1].
    loop,         ///< for (body[1]; value; step) body[0]; `while` has no body[1].
    do_loop,      ///< do body[0] while (value).
    selection,    ///< switch (value) { body }, all of them labels.
    label,        ///< case value: body, or default: body.
    exit_break,
    exit_continue,
    exit_return,  ///< return value.
    discard,
  };

  Kind kind = Kind::block;
  Location where{};
  std::unique_ptr<Expression> value{};
  std::unique_ptr<Expression> step{};
  std::unique_ptr<Declaration> declaration{};
  std::vector<Statement> body{};
  std::size_t first_write = 0;  ///< A loop's part of `Syntax::writes`.
  std::size_t end_write = 0;
};

struct FunctionSyntax {
  TypeSyntax result;
  Declarator declarator;
  std::vector<Declaration> parameters;  ///< Of one declarator each.
  std::optional<Statement> body;
};

/// The body of a pass or a sampler.
struct StateList {
  Location where;
  std::vector<State> states;
};

struct TechniqueSyntax {
  std::string_view name;
  std::vector<StateList> passes;
};

struct Syntax {
  std::vector<std::variant<Declaration, FunctionSyntax>> definitions;
  std::vector<TechniqueSyntax> techniques;
  std::vector<std::string_view> writes;  ///< Each name that may be assigned to, in source order.
  Location end;
};

Syntax parse(const std::vector<Token>& tokens);

}  // namespace kagari::hlsl
