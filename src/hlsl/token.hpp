#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "core/lower_case.hpp"

namespace kagari::hlsl {

/// A place in the source. Both count from 1; columns count characters.
struct Location {
  int line = 1;
  int column = 1;
};

/// Throws the Error that reports `message` at a place in the source.
[[noreturn]] void fail(Location where, const std::string& message);

std::string in_quotes(std::string_view text);

/// Counts one level of recursion for as long as it lives, and refuses to go past `limit`.
class Nesting {
 public:
  Nesting(int& depth, int limit, Location where);
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --depth_; }

 private:
  int& depth_;
};

struct Token {
  /// A `stray` is a character outside the language: an error, unless `#if` leaves it out.
  enum class Kind : std::uint8_t { name, number, string, symbol, stray, end };

  Kind kind = Kind::end;
  std::string_view text;
  Location where;
  bool starts_line = false;
  bool follows_space = false;
  bool expandable = true;  ///< False for a macro's name inside its own expansion.
};

/// Owns the text of tokens that macros make up.
using TextPool = std::deque<std::string>;

/// Splits source into tokens that point into it. The last is of kind `end`.
std::vector<Token> tokenize(std::string_view source);

/// Obeys directives and expands macros.
std::vector<Token> preprocess(const std::vector<Token>& tokens, TextPool& pool);

/// The truth of an `#if` line whose macros are already expanded.
bool evaluate_condition(const std::vector<Token>& tokens);

}  // namespace kagari::hlsl
