#include "editor/model/values.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "particles/description/value.hpp"

namespace kagari::editor {
namespace {

using Kind = Value::Kind;

/// The two points that a time lies between, and how far the curve has come from the first.
struct Stretch {
  const Value& from;
  const Value& to;
  double share;
};

Stretch stretch_at(const CurvePoints& points, double at) {
  std::size_t next = 0;
  while (next + 1 < points.size() && points[next].at < at) ++next;
  const CurvePoint& to = points[next];
  const CurvePoint& from = points[next > 0 ? next - 1 : 0];
  return {from.value, to.value, next == 0 ? 1 : to.ease((at - from.at) / (to.at - from.at))};
}

bool has_channels(const Value& colors) { return colors.is(Kind::list) && !colors.items[0].is(Kind::color); }

int brightest(Color color) { return std::max({color.red(), color.green(), color.blue()}); }
int dimmest(Color color) { return std::min({color.red(), color.green(), color.blue()}); }

// White would take no hue at all, so every colour gets at least half the saturation of `like`.
Color in_hue_of(Color color, Color like) {
  const double top = brightest(color);
  const double saturation = std::max(top > 0 ? 1 - dimmest(color) / top : 0, 0.5);
  const auto channel = [&](int of_like) {
    const double lack = 1 - of_like / std::max<double>(brightest(like), 1);
    return static_cast<int>(std::lround(top * (1 - saturation * lack)));
  };
  return Color::from_argb(color.alpha(), channel(like.red()), channel(like.green()), channel(like.blue()));
}

Value in_hue_of(Value colors, Color like) {
  if (colors.is(Kind::color) || has_channels(colors))
    return Value::of_color(in_hue_of(typical_color(colors), like));
  for (Value& each : colors.items) each = in_hue_of(each, like);
  return colors;
}

}  // namespace

const Value* entry(const Value& table, std::string_view key) {
  for (std::size_t i = 0; i < table.keys.size(); ++i) {
    if (table.keys[i].text == key) return &table.items[i];
  }
  return nullptr;
}

Value* entry(Value& table, std::string_view key) {
  return const_cast<Value*>(entry(std::as_const(table), key));
}

Value table_of(std::string_view key, Value item) {
  Value table = Value::empty_table();
  table.add(Value::of_text(std::string(key)), std::move(item));
  return table;
}

Value list_of(std::initializer_list<double> numbers) {
  Value list = Value::of_list({});
  for (const double number : numbers) list.items.push_back(Value::of_number(number));
  return list;
}

double low(const Value& value) { return value.is(Kind::range) ? value.items[0].number : value.number; }
double high(const Value& value) { return value.is(Kind::range) ? value.items[1].number : value.number; }

Value spread_of(double one, double other) {
  if (one == other) return Value::of_number(one);
  return Value::of_range(Value::of_number(std::min(one, other)), Value::of_number(std::max(one, other)));
}

CurvePoints points_of(const Value& curve) {
  if (!curve.is(Kind::table)) return {{0, curve}};
  CurvePoints points;
  for (std::size_t i = 0; i < curve.items.size(); ++i) {
    const Value& item = curve.items[i];
    const bool eased = item.is(Kind::list) && item.items.size() == 2 && item.items[1].is(Kind::text);
    points.push_back({curve.keys[i].number, eased ? item.items[0] : item,
                      eased ? Easing::named(item.items[1].text) : Easing{}});
  }
  return points;
}

Value curve_of(const CurvePoints& points) {
  if (points.size() == 1) return points[0].value;
  Value table = Value::empty_table();
  for (const CurvePoint& point : points) {
    const bool eased = point.ease.shape != Easing::Shape::linear;
    table.add(Value::of_number(point.at),
              eased ? Value::of_list({point.value, Value::of_text(point.ease.name())}) : point.value);
  }
  return table;
}

double curve_at(const CurvePoints& points, double at, double (*end)(const Value&)) {
  const Stretch stretch = stretch_at(points, at);
  return std::lerp(end(stretch.from), end(stretch.to), stretch.share);
}

double peak(const Value& curve) {
  const CurvePoints points = points_of(curve);
  double most = high(points[0].value);
  for (const CurvePoint& point : points) most = std::max(most, high(point.value));
  return most;
}

Color typical_color(const Value& colors) {
  if (colors.is(Kind::color)) return {static_cast<std::uint32_t>(colors.number)};
  if (!has_channels(colors)) return typical_color(colors.items[0]);
  const auto middle = [&](std::size_t i) {
    return static_cast<int>(std::clamp((low(colors.items[i]) + high(colors.items[i])) / 2, 0.0, 255.0));
  };
  return Color::from_argb(middle(0), middle(1), middle(2), middle(3));
}

Color gradient_at(const CurvePoints& points, double at) {
  const Stretch stretch = stretch_at(points, at);
  const Color from = typical_color(stretch.from);
  const Color to = typical_color(stretch.to);
  const auto mix = [&](double a, double b) {
    return static_cast<int>(std::clamp(std::round(std::lerp(a, b, stretch.share)), 0.0, 255.0));
  };
  return Color::from_argb(mix(from.alpha(), to.alpha()), mix(from.red(), to.red()),
                          mix(from.green(), to.green()), mix(from.blue(), to.blue()));
}

Value recolored(const Value& gradient, Color like) {
  CurvePoints points = points_of(gradient);
  for (CurvePoint& point : points) point.value = in_hue_of(point.value, like);
  return curve_of(points);
}

std::string decimal(double number) { return particles::shortest_text(number); }
double rounded(double number, double parts) { return std::round(number * parts) / parts; }

}  // namespace kagari::editor
