#include <algorithm>
#include <span>
#include <unordered_map>

#include "hlsl/token.hpp"
#include "kagari/hlsl/limits.hpp"

namespace kagari::hlsl {
namespace {

using Tokens = std::vector<Token>;
using Line = std::span<const Token>;

struct Macro {
  bool takes_arguments = false;
  std::unordered_map<std::string_view, std::size_t> parameters;
  Tokens body;
  bool expanding = false;
};

struct Conditional {
  Location where;
  bool taking = false;
  bool settled = false;  ///< No later `#elif` or `#else` can be taken.
};

class Preprocessor {
 public:
  explicit Preprocessor(TextPool& pool) : pool_(pool) {}

  Tokens run(const Tokens& tokens) {
    Tokens output;
    const auto starts_directive = [](const Token& token) { return token.starts_line && token.text == "#"; };
    const auto last = tokens.end() - 1;
    for (auto next = tokens.begin(); next != last;) {
      const auto first = next;
      if (starts_directive(*first)) {
        next = std::find_if(first + 1, last, [](const Token& token) { return token.starts_line; });
        if (next != first + 1) obey(first[1], Line(first + 2, next));
      } else {
        next = std::find_if(first, last, starts_directive);
        if (taking()) expand(Line(first, next), output);
      }
    }
    if (!conditionals_.empty()) fail(conditionals_.back().where, "this #if has no #endif");
    output.push_back(*last);
    return output;
  }

 private:
  [[nodiscard]] bool taking() const { return conditionals_.empty() || conditionals_.back().taking; }

  void obey(const Token& directive, Line line) {
    const std::string_view name = directive.text;
    if (name == "if" || name == "ifdef" || name == "ifndef") {
      const bool taken = taking() && holds(directive, line);
      conditionals_.push_back({.where = directive.where, .taking = taken, .settled = taken || !taking()});
    } else if (name == "elif" || name == "else" || name == "endif") {
      continue_conditional(directive, line);
    } else if (!taking() || name == "pragma" || name == "line") {
      return;
    } else if (name == "define") {
      define(macro_name(directive, line), line.subspan(1));
    } else if (name == "undef") {
      macros_.erase(macro_name(directive, line).text);
    } else if (name == "error") {
      fail(directive.where, "#error " + spelling(line));
    } else if (name == "include") {
      fail(directive.where, "#include is not available; join the sources into one string");
    } else {
      fail(directive.where, "unknown directive " + in_quotes(name));
    }
  }

  void continue_conditional(const Token& directive, Line line) {
    if (conditionals_.empty()) fail(directive.where, "#" + std::string(directive.text) + " has no #if");
    if (directive.text == "endif") return conditionals_.pop_back();
    Conditional& open = conditionals_.back();
    open.taking = !open.settled && (directive.text == "else" || holds(directive, line));
    open.settled = open.settled || open.taking;
  }

  static const Token& macro_name(const Token& directive, Line line) {
    if (line.empty() || line[0].kind != Token::Kind::name) {
      fail(directive.where, "expected a name after " + in_quotes(directive.text));
    }
    return line[0];
  }

  static std::string spelling(Line line) {
    std::string text;
    for (const Token& token : line) text.append(text.empty() ? "" : " ").append(token.text.substr(0, 80));
    return text;
  }

  bool holds(const Token& directive, Line line) {
    if (directive.text == "ifdef" || directive.text == "ifndef") {
      return macros_.contains(macro_name(directive, line).text) == (directive.text == "ifdef");
    }
    Tokens resolved;
    for (std::size_t i = 0; i < line.size(); ++i) {
      Token token = line[i];
      if (token.text == "defined") {
        const bool bracketed = i + 1 < line.size() && line[i + 1].text == "(";
        token.text =
            macros_.contains(macro_name(token, line.subspan(i + (bracketed ? 2 : 1))).text) ? "1" : "0";
        token.kind = Token::Kind::number;
        i += bracketed ? 3 : 1;
      }
      resolved.push_back(token);
    }
    Tokens expanded;
    expand(resolved, expanded);
    expanded.push_back({.text = "", .where = directive.where});
    return evaluate_condition(expanded);
  }

  void define(const Token& name, Line rest) {
    Macro macro;
    macro.takes_arguments = !rest.empty() && rest[0].text == "(" && !rest[0].follows_space;
    if (macro.takes_arguments) {
      std::size_t i = 1;
      for (; i < rest.size() && rest[i].text != ")"; ++i) {
        const bool valid = i % 2 == 0 ? rest[i].text == ","
                                      : rest[i].kind == Token::Kind::name &&
                                            macro.parameters.emplace(rest[i].text, i / 2).second;
        if (!valid)
          fail(rest[i].where, "unexpected " + in_quotes(rest[i].text) + " among a macro's parameters");
      }
      if (i == rest.size()) fail(name.where, "the parameters of " + in_quotes(name.text) + " have no ')'");
      rest = rest.subspan(i + 1);
    }
    macro.body.assign(rest.begin(), rest.end());
    macros_[name.text] = std::move(macro);
  }

  void spend(std::size_t tokens, Location where) {
    spent_ += tokens;
    if (spent_ > limits::expanded_tokens) {
      fail(where, "macros expand to more than " + std::to_string(limits::expanded_tokens) + " tokens");
    }
  }

  // `pending` is read from its back. An `end` token in it marks where the macro that it names stops.
  bool has_next(Tokens& pending) {
    while (!pending.empty() && pending.back().kind == Token::Kind::end) {
      macros_.at(pending.back().text).expanding = false;
      pending.pop_back();
    }
    return !pending.empty();
  }

  void expand(Line input, Tokens& output) {
    Tokens pending(input.rbegin(), input.rend());
    while (has_next(pending)) {
      Token token = pending.back();
      pending.pop_back();
      const auto found = token.kind == Token::Kind::name ? macros_.find(token.text) : macros_.end();
      if (found != macros_.end() && found->second.expanding) token.expandable = false;
      if (found == macros_.end() || !token.expandable ||
          (found->second.takes_arguments && !(has_next(pending) && pending.back().text == "("))) {
        output.push_back(token);
        continue;
      }
      Macro& macro = found->second;
      const Tokens replacement = substitute(macro, token, take_arguments(macro, token, pending));
      macro.expanding = true;
      pending.push_back({.text = token.text, .where = token.where});
      pending.insert(pending.end(), replacement.rbegin(), replacement.rend());
    }
  }

  std::vector<Tokens> take_arguments(const Macro& macro, const Token& name, Tokens& pending) {
    if (!macro.takes_arguments) return {};
    pending.pop_back();
    std::vector<Tokens> arguments(1);
    for (int depth = 0;;) {
      if (!has_next(pending)) fail(name.where, "the arguments of " + in_quotes(name.text) + " have no ')'");
      const Token token = pending.back();
      pending.pop_back();
      spend(1, name.where);
      if (token.text == "(") ++depth;
      if (token.text == ")" && depth-- == 0) break;
      if (token.text == "," && depth == 0) {
        arguments.emplace_back();
      } else {
        arguments.back().push_back(token);
      }
    }
    if (macro.parameters.empty() && arguments.size() == 1 && arguments[0].empty()) return {};
    if (arguments.size() != macro.parameters.size()) {
      fail(name.where, "the macro " + in_quotes(name.text) + " takes " +
                           std::to_string(macro.parameters.size()) + " arguments, not " +
                           std::to_string(arguments.size()));
    }
    return arguments;
  }

  Tokens substitute(const Macro& macro, const Token& name, const std::vector<Tokens>& arguments) {
    const Nesting nesting(depth_, limits::nesting, name.where);
    const auto text_at = [&](std::size_t i) { return i < macro.body.size() ? macro.body[i].text : ""; };
    Tokens result;
    std::size_t operand_start = 0;
    for (std::size_t i = 0; i < macro.body.size(); ++i) {
      if (text_at(i) == "##") continue;
      const bool pasted = text_at(i - 1) == "##";
      const std::size_t start = result.size();
      const auto parameter = macro.parameters.find(text_at(i));
      if (text_at(i) == "#" && macro.parameters.contains(text_at(i + 1))) {
        // Strings only ever annotate, so what this one says does not matter.
        result.push_back({.kind = Token::Kind::string, .text = "\"\"", .where = name.where});
        ++i;
      } else if (parameter == macro.parameters.end()) {
        result.push_back(macro.body[i]);
        result.back().where = name.where;
      } else if (const Tokens& argument = arguments[parameter->second]; pasted || text_at(i + 1) == "##") {
        result.insert(result.end(), argument.begin(), argument.end());
      } else {
        spend(argument.size(), name.where);
        expand(argument, result);
      }
      spend(1 + result.size() - start, name.where);
      if (!pasted) operand_start = start;
      if (start > operand_start && start < result.size()) paste(result, start);
    }
    return result;
  }

  void paste(Tokens& tokens, std::size_t right) {
    Token& left = tokens[right - 1];
    const std::string& text = pool_.emplace_back(std::string(left.text).append(tokens[right].text));
    spend(text.size(), left.where);
    if (text.size() > limits::name_bytes || text.starts_with("/*"))
      fail(left.where, "## makes no valid token");
    const Tokens joined = tokenize(text);
    if (joined.size() != 2) fail(left.where, "## makes " + in_quotes(text) + ", which is not one token");
    left = {.kind = joined[0].kind, .text = joined[0].text, .where = left.where};
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(right));
  }

  TextPool& pool_;
  std::unordered_map<std::string_view, Macro> macros_;
  std::vector<Conditional> conditionals_;
  std::size_t spent_ = 0;
  int depth_ = 0;
};

}  // namespace

std::vector<Token> preprocess(const std::vector<Token>& tokens, TextPool& pool) {
  return Preprocessor(pool).run(tokens);
}

}  // namespace kagari::hlsl
