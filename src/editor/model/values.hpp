#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kagari/core/easing.hpp"
#include "kagari/particles/parameters.hpp"

/// Reading and changing parameters in the form that the table of parameters gives them.
namespace kagari::editor {

using Value = ParameterValue;

/// The item of a table, or null.
[[nodiscard]] const Value* entry(const Value& table, std::string_view key);
[[nodiscard]] Value* entry(Value& table, std::string_view key);
[[nodiscard]] Value table_of(std::string_view key, Value item);
[[nodiscard]] Value list_of(std::initializer_list<double> numbers);

/// The ends of a range, or twice a number.
[[nodiscard]] double low(const Value& value);
[[nodiscard]] double high(const Value& value);
/// A number if they are equal, and otherwise a range, in either order.
[[nodiscard]] Value spread_of(double one, double other);

/// One point of a curve or a gradient.
struct CurvePoint {
  double at = 0;
  Value value;
  Easing ease{};
};
using CurvePoints = std::vector<CurvePoint>;

/// A value that does not change over a life has one point.
[[nodiscard]] CurvePoints points_of(const Value& curve);
[[nodiscard]] Value curve_of(const CurvePoints& points);
/// Where the low or the high end of a curve is at a time.
[[nodiscard]] double curve_at(const CurvePoints& points, double at, double (*end)(const Value&));
/// The greatest value that a number, a range or a curve reaches.
[[nodiscard]] double peak(const Value& curve);

/// One colour that stands for a colour, a mix or a choice of several.
[[nodiscard]] Color typical_color(const Value& colors);
[[nodiscard]] Color gradient_at(const CurvePoints& points, double at);
/// A colour or a gradient in the hue of `like`, as light and as dark as it was.
[[nodiscard]] Value recolored(const Value& gradient, Color like);

/// The shortest decimal that reads back as this number.
[[nodiscard]] std::string decimal(double number);
/// Rounded to a step of 1 / `parts`.
[[nodiscard]] double rounded(double number, double parts);

}  // namespace kagari::editor
