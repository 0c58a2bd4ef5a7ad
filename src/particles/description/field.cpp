#include "particles/description/field.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace kagari::particles {
namespace {

using Kind = Value::Kind;

constexpr const char* color_forms = R"([r, g, b], [a, r, g, b] or "#rrggbb")";

std::string span_of(const Limits& limits) {
  return "from " + shortest_text(limits.least) + " to " + shortest_text(limits.most);
}

bool is_hex(const Value& value) { return value.is(Kind::text) && value.text.starts_with('#'); }

void read_channels(const Field& field, ColorSpread& spread) {
  const std::size_t size = field.value.items.size();
  if (size != 3 && size != 4) field.wrong_value(color_forms);
  const std::array channels{&spread.alpha, &spread.red, &spread.green, &spread.blue};
  for (std::size_t i = 0; i < size; ++i)
    read(field.item(i).within({0, 255, true}), *channels.at(i + channels.size() - size));
}

std::optional<Color> as_color(const ColorSpread& spread) {
  Color color;
  for (const Spread channel : {spread.alpha, spread.red, spread.green, spread.blue}) {
    const bool is_byte = channel.min >= 0 && channel.min <= 255 && channel.min == std::floor(channel.min);
    if (channel.min != channel.max || !is_byte) return std::nullopt;
    color.argb = color.argb << 8U | static_cast<std::uint32_t>(channel.min);
  }
  return color;
}

Color read_color(const Field& field) {
  if (field.is(Kind::color)) return {static_cast<std::uint32_t>(field.value.number)};
  std::optional<Color> color;
  if (field.is(Kind::text)) {
    color = color_in(field.value.text);
  } else if (field.is(Kind::list)) {
    ColorSpread spread;
    read_channels(field, spread);
    for (Spread* channel : {&spread.alpha, &spread.red, &spread.green, &spread.blue})
      *channel = {std::floor(channel->min), std::floor(channel->max)};
    color = as_color(spread);
  } else {
    field.wrong_type(color_forms);
  }
  if (!color) field.wrong_value(color_forms);
  return *color;
}

float read_key_time(const Field& field, const Value& key) {
  std::optional<double> at;
  if (key.is(Kind::number)) at = key.number;
  if (key.is(Kind::text)) at = number_in(key.text);
  if (!at || !(*at >= 0 && *at <= 1))
    throw ParameterError(key.line, "the keys of " + field.name + " must be from 0 to 1, not " + show(key));
  return static_cast<float>(*at);
}

// A value, or [value, easing].
template <typename T>
void read_key_value(const Field& field, CurveKey<T>& key) {
  const bool eased = field.is_list_of(2) && field.item(1).is(Kind::text) && !is_hex(field.value.items[1]);
  read(eased ? field.item(0) : field, key.value);
  if (!eased) return;
  try {
    key.ease = Easing::named(lower_case(field.value.items[1].text.substr(0, 40)));
  } catch (const InvalidArgument& error) {
    throw ParameterError(field.value.line, field.name + ": " + error.what());
  }
}

template <typename T>
void read_keys(const Field& field, std::vector<CurveKey<T>>& keys) {
  if (!field.is(Kind::table)) {
    keys.assign(1, {});
    read(field, keys[0].value);
    return;
  }
  const std::size_t size = field.value.keys.size();
  if (size == 0 || size > Effect::max_curve_keys)
    field.wrong_value("a curve of 1 to " + std::to_string(Effect::max_curve_keys) + " keys");
  keys.assign(size, {});
  for (std::size_t i = 0; i < size; ++i) {
    keys[i].at = read_key_time(field, field.value.keys[i]);
    read_key_value(field.item(i), keys[i]);
  }
  std::ranges::sort(keys, {}, &CurveKey<T>::at);
  if (std::ranges::adjacent_find(keys, {}, &CurveKey<T>::at) != keys.end())
    field.wrong_value("a curve with no key twice");
}

template <typename T>
Value write_keys(const std::vector<CurveKey<T>>& keys) {
  if (keys.size() == 1) return write(keys[0].value);
  Value table = Value::empty_table();
  for (const CurveKey<T>& key : keys) {
    const bool eased = key.ease.shape != Easing::Shape::linear;
    table.add(write(key.at),
              eased ? Value::of_list({write(key.value), Value::of_text(key.ease.name())}) : write(key.value));
  }
  return table;
}

}  // namespace

std::vector<std::optional<Field>> Field::entries(const std::vector<std::string>& known) const {
  std::vector<std::optional<Field>> found(known.size());
  for (std::size_t i = 0; i < value.keys.size(); ++i) {
    const std::size_t index = choose(value.keys[i], known, name.empty() ? "parameter" : "key of " + name);
    const std::string full_name = name.empty() ? known[index] : name + "." + known[index];
    if (found[index]) throw ParameterError(value.keys[i].line, full_name + " is given twice");
    found[index].emplace(Field{value.items[i], full_name, limits, source});
  }
  return found;
}

void Field::wrong_type(const std::string& expected) const {
  throw ParameterError(value.line, name + " must be " + expected + ", not " + show(value),
                       ParameterError::Fault::type);
}

void Field::wrong_value(const std::string& expected) const {
  throw ParameterError(value.line, name + " must be " + expected + ", not " + show(value));
}

void read(const Field& field, bool& flag) {
  if (!field.is(Kind::flag)) field.wrong_type("true or false");
  flag = field.value.number != 0;
}

void read(const Field& field, double& number) {
  if (!field.is(Kind::number)) field.wrong_type("a number");
  number = field.value.number;
  if (!(number >= field.limits.least && number <= field.limits.most))
    field.wrong_value(span_of(field.limits));
}

void read(const Field& field, float& number) {
  double exact = 0;
  read(field, exact);
  number = static_cast<float>(exact);
}

void read(const Field& field, int& number) {
  double exact = 0;
  read(field, exact);
  if (exact != std::floor(exact)) field.wrong_value("a whole number");
  number = static_cast<int>(exact);
}

void read(const Field& field, Vec2& point) {
  if (!field.is_list_of(2)) field.wrong_type("[x, y]");
  read(field.item(0), point.x);
  read(field.item(1), point.y);
}

void read(const Field& field, Spread& spread) {
  if (field.is(Kind::number)) {
    read(field, spread.min);
    spread.max = spread.min;
    return;
  }
  if (!field.is(Kind::range) || !field.item(0).is(Kind::number) || !field.item(1).is(Kind::number))
    field.wrong_type("a number or a range such as 2..6");
  const double first = field.value.items[0].number;
  const double last = field.value.items[1].number;
  const Limits& limits = field.limits;
  const Limits ends = limits.clamps ? Limits{} : limits;
  if (first > last) field.wrong_value("a range with its smaller end first");
  if (!(first >= ends.least && last <= ends.most && last >= limits.least && first <= limits.most))
    field.wrong_value(span_of(limits));
  spread = {static_cast<float>(first), static_cast<float>(last)};
  // Rounding may have made the range one number, which has to be within the limits itself.
  if (spread.min == spread.max) spread = static_cast<float>(std::clamp(first, limits.least, limits.most));
}

void read(const Field& field, ColorSpread& spread) {
  const std::vector<Value>& items = field.value.items;
  if (field.is(Kind::range)) {
    if (items[0].is(Kind::number)) field.wrong_type(color_forms);
    spread = ColorSpread::between(read_color(field.item(0)), read_color(field.item(1)));
  } else if (!field.is(Kind::list)) {
    spread = read_color(field);
  } else if (items.empty() || items[0].is(Kind::number) || items[0].is(Kind::range)) {
    read_channels(field, spread);
  } else {
    if (items.size() > Effect::max_curve_keys)
      field.wrong_value("at most " + std::to_string(Effect::max_curve_keys) + " colours");
    spread = ColorSpread::one_of({});
    for (std::size_t i = 0; i < items.size(); ++i) spread.colors.push_back(read_color(field.item(i)));
  }
}

Value write(const ColorSpread& spread) {
  if (spread.kind == ColorSpread::Kind::channels) {
    if (const std::optional<Color> color = as_color(spread)) return Value::of_color(*color);
    return Value::of_list({write(spread.alpha), write(spread.red), write(spread.green), write(spread.blue)});
  }
  Value colors = Value::of_list({});
  for (const Color color : spread.colors) colors.items.push_back(Value::of_color(color));
  if (spread.kind == ColorSpread::Kind::between && colors.items.size() == 2) colors.kind = Kind::range;
  return colors;
}

void read(const Field& field, Curve& curve) {
  if (!field.is(Kind::number) && !field.is(Kind::range) && !field.is(Kind::table))
    field.wrong_type("a number, a range such as 2..6, or a curve with keys from 0 to 1");
  read_keys(field, curve.keys);
}

void read(const Field& field, ColorCurve& curve) { read_keys(field, curve.keys); }

Value write(bool flag) { return Value::of_flag(flag); }
Value write(int number) { return Value::of_number(number); }
Value write(float number) { return Value::of_float(number); }
Value write(double number) { return Value::of_number(number); }
Value write(Vec2 point) { return Value::of_list({write(point.x), write(point.y)}); }
Value write(const Curve& curve) { return write_keys(curve.keys); }
Value write(const ColorCurve& curve) { return write_keys(curve.keys); }

Value write(Spread spread) {
  const bool is_one_number = spread.min == spread.max || std::isnan(spread.min);
  return is_one_number ? write(spread.min) : Value::of_range(write(spread.min), write(spread.max));
}

}  // namespace kagari::particles
