#include <algorithm>

#include "core/packing.hpp"
#include "editor/model/exports.hpp"
#include "kagari/image/codec.hpp"
#include "particles/description/value.hpp"

namespace kagari::editor {
namespace {

using Kind = Value::Kind;

std::string ruby_effect(const Effect& effect, const std::string& indent);

std::string ruby_value(const Value& value, const std::string& indent) {
  switch (value.kind) {
    case Kind::nothing:
      return "nil";
    case Kind::flag:
      return value.number != 0 ? "true" : "false";
    case Kind::number:
      return decimal(value.number);
    case Kind::text:
      return ":" + value.text;
    case Kind::color:
      return "'" + particles::hex_of(typical_color(value)) + "'";
    case Kind::range:
      return ruby_value(value.items[0], indent) + ".." + ruby_value(value.items[1], indent);
    case Kind::image:
      return "'data:image/png;base64," + to_base64(encode_image(value.image)) + "'";
    case Kind::effect:
      return ruby_effect(value.effect.value(), indent);
    case Kind::list:
    case Kind::table:
      break;
  }
  const bool tall = std::ranges::any_of(value.items, [](const Value& item) { return item.is(Kind::effect); });
  const std::string inner = tall ? indent + "  " : indent;
  std::string text;
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    text += std::string(i > 0 ? "," : "") + (tall ? "\n" + inner : i > 0 ? " " : "");
    if (value.is(Kind::table))
      text +=
          value.keys[i].is(Kind::text) ? value.keys[i].text + ": " : decimal(value.keys[i].number) + " => ";
    text += ruby_value(value.items[i], inner);
  }
  return value.is(Kind::table) ? "{ " + text + " }" : "[" + text + (tall ? "\n" + indent : "") + "]";
}

std::string ruby_effect(const Effect& effect, const std::string& indent) {
  const Value table = parameters_of(effect);
  std::string text = "Kagari::Effect.new(";
  for (std::size_t i = 0; i < table.items.size(); ++i) {
    text += (i > 0 ? ",\n  " : "\n  ") + indent + table.keys[i].text + ": ";
    text += ruby_value(table.items[i], indent + "  ");
  }
  return text + "\n" + indent + ")";
}

// The ending keeps it clear of both languages' keywords.
std::string variable_for(const std::string& name) {
  std::string word;
  for (const char letter : name) {
    if (letter >= 'A' && letter <= 'Z') {
      word += static_cast<char>(letter - 'A' + 'a');
    } else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9' && !word.empty())) {
      word += letter;
    } else if (!word.empty() && !word.ends_with('_')) {
      word += '_';
    }
  }
  if (word.ends_with("effect")) return word;
  return word + (word.empty() || word.ends_with('_') ? "effect" : "_effect");
}

}  // namespace

std::string ruby_code(const Effect& effect, const std::string& name) {
  return variable_for(name) + " = " + ruby_effect(effect, "") + "\n";
}

std::string cpp_code(const Effect& effect, const std::string& name) {
  return "const kagari::Effect " + variable_for(name) + " = kagari::Effect::parse(R\"json(" +
         effect.to_json() + ")json\");\n";
}

}  // namespace kagari::editor
