#include <algorithm>
#include <array>

#include "hlsl/token.hpp"
#include "kagari/core/error.hpp"
#include "kagari/hlsl/limits.hpp"

namespace kagari::hlsl {
namespace {

constexpr std::array<std::string_view, 21> long_symbols = {
    "<<=", ">>=", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=",
    "^=",  "==",  "!=", "<=", ">=", "&&", "||", "<<", ">>", "##"};
constexpr std::string_view short_symbols = "+-*/%=<>!~&|^?:;,.(){}[]#";

// The last three are a byte order mark, a no-break space and the space that Japanese input methods type.
constexpr std::array<std::string_view, 8> spaces = {
    " ", "\t", "\f", "\v", std::string_view("\0", 1), "\xEF\xBB\xBF", "\xC2\xA0", "\xE3\x80\x80"};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool is_line_end(char c) { return c == '\n' || c == '\r'; }
bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

class Lexer {
 public:
  explicit Lexer(std::string_view source) : rest_(source) {}

  Token next() {
    Token token;
    const std::size_t before = rest_.size();
    skip_blanks();
    token.follows_space = rest_.size() != before;
    token.starts_line = at_line_start_ || rest_.empty();
    token.where = where_;
    at_line_start_ = false;
    if (rest_.empty()) return token;

    const auto [kind, length] = measure();
    if (kind != Token::Kind::string && length > limits::name_bytes) {
      fail(where_, "a name or number is longer than " + std::to_string(limits::name_bytes) + " characters");
    }
    token.kind = kind;
    token.text = rest_.substr(0, length);
    advance(length);
    return token;
  }

 private:
  [[nodiscard]] char at(std::size_t index) const { return index < rest_.size() ? rest_[index] : '\0'; }

  void advance(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      if (at(i) == '\n' || (at(i) == '\r' && at(i + 1) != '\n')) {
        where_ = {.line = where_.line + 1, .column = 1};
      } else if (!continues_character(at(i))) {
        ++where_.column;
      }
    }
    rest_.remove_prefix(count);
  }

  [[nodiscard]] std::size_t blank_length() const {
    if (rest_.starts_with("//")) return std::min(rest_.find_first_of("\r\n"), rest_.size());
    if (rest_.starts_with("/*")) {
      const std::size_t end = rest_.find("*/", 2);
      if (end == std::string_view::npos) fail(where_, "this comment is never closed");
      return end + 2;
    }
    if (rest_.starts_with("\\\r\n")) return 3;
    if (at(0) == '\\' && is_line_end(at(1))) return 2;
    for (const std::string_view space : spaces) {
      if (rest_.starts_with(space)) return space.size();
    }
    return 0;
  }

  void skip_blanks() {
    while (!rest_.empty()) {
      const bool line_end = is_line_end(at(0));
      const std::size_t length = line_end ? 1 : blank_length();
      if (length == 0) return;
      at_line_start_ = at_line_start_ || line_end;
      advance(length);
    }
  }

  [[nodiscard]] std::size_t number_length() const {
    const bool hexadecimal = at(1) == 'x' || at(1) == 'X';
    bool has_point = false;
    std::size_t length = 0;
    for (;; ++length) {
      const char c = at(length);
      const bool signs_exponent =
          (c == '+' || c == '-') && !hexadecimal && (at(length - 1) == 'e' || at(length - 1) == 'E');
      if (c == '.') {
        // `1.xxx` and `0.5.rrr` are swizzles of a number.
        const bool swizzle = std::string_view("xr").find(at(length + 1)) != std::string_view::npos;
        if (has_point || swizzle) return length;
        has_point = true;
      } else if (!is_digit(c) && !is_letter(c) && !signs_exponent) {
        return length;
      }
    }
  }

  [[nodiscard]] std::pair<Token::Kind, std::size_t> measure() const {
    std::size_t length = 1;
    if (is_letter(at(0))) {
      while (is_letter(at(length)) || is_digit(at(length))) ++length;
      return {Token::Kind::name, length};
    }
    if (is_digit(at(0)) || (at(0) == '.' && is_digit(at(1)))) return {Token::Kind::number, number_length()};
    if (at(0) == '"') {
      while (length < rest_.size() && at(length) != '"' && !is_line_end(at(length))) {
        length += at(length) == '\\' ? 2 : 1;
      }
      if (at(length) != '"') fail(where_, "this string is never closed");
      return {Token::Kind::string, length + 1};
    }
    for (const std::string_view symbol : long_symbols) {
      if (rest_.starts_with(symbol)) return {Token::Kind::symbol, symbol.size()};
    }
    if (short_symbols.find(at(0)) != std::string_view::npos) return {Token::Kind::symbol, 1};
    while (length < 4 && continues_character(at(length))) ++length;
    return {Token::Kind::stray, length};
  }

  std::string_view rest_;
  Location where_;
  bool at_line_start_ = true;
};

}  // namespace

void fail(Location where, const std::string& message) {
  throw Error("shader line " + std::to_string(where.line) + ", column " + std::to_string(where.column) +
              ": " + message);
}

std::string in_quotes(std::string_view text) { return "'" + std::string(text) + "'"; }

Nesting::Nesting(int& depth, int limit, Location where) : depth_(depth) {
  if (depth >= limit) fail(where, "this is nested more than " + std::to_string(limit) + " levels deep");
  ++depth;
}

std::vector<Token> tokenize(std::string_view source) {
  Lexer lexer(source);
  std::vector<Token> tokens{lexer.next()};
  while (tokens.back().kind != Token::Kind::end) tokens.push_back(lexer.next());
  return tokens;
}

}  // namespace kagari::hlsl
