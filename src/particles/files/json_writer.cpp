#include "core/packing.hpp"
#include "kagari/image/codec.hpp"
#include "particles/description/parameters.hpp"
#include "particles/files/json.hpp"

namespace kagari::particles {
namespace {

using Kind = Value::Kind;

void append(std::string& json, const Value& value, const std::string& indent);

// All of the text in a description is names of our own, which need no escaping.
std::string quoted(const Value& value) {
  if (value.is(Kind::text)) return '"' + value.text + '"';
  if (value.is(Kind::image)) return "\"data:image/png;base64," + to_base64(encode_image(value.image)) + '"';
  return '"' + (value.is(Kind::range) ? show(value.items[0]) + ".." + show(value.items[1]) : show(value)) +
         '"';
}

void append_parts(std::string& json, const Value& value, const std::string& indent, bool line_each) {
  const std::string inner = line_each ? indent + "  " : indent;
  json += value.is(Kind::table) ? '{' : '[';
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    if (i > 0) json += line_each ? "," : ", ";
    if (line_each) json += "\n" + inner;
    if (value.is(Kind::table)) json += quoted(value.keys[i]) + ": ";
    append(json, value.items[i], inner);
  }
  if (line_each && !value.items.empty()) json += "\n" + indent;
  json += value.is(Kind::table) ? '}' : ']';
}

void append(std::string& json, const Value& value, const std::string& indent) {
  if (value.effect) {
    append_parts(json, describe(value.effect->def()), indent, true);
  } else if (value.is(Kind::list) || value.is(Kind::table)) {
    append_parts(json, value, indent, !value.items.empty() && value.items[0].is(Kind::effect));
  } else {
    json += value.is(Kind::flag) || value.is(Kind::number) ? show(value) : quoted(value);
  }
}

}  // namespace

std::string to_json(const Value& table) {
  std::string json;
  append_parts(json, table, "", true);
  return json + "\n";
}

}  // namespace kagari::particles
