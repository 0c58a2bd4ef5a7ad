#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "kagari/particles/effect_def.hpp"
#include "particles/description/value.hpp"

/// Reads, checks and writes each type of field that an EffectDef has.
namespace kagari::particles {

struct Limits {
  static constexpr double huge = 1e6;

  double least = -huge;
  double most = huge;
  /// A range may reach past the limits, since what is drawn from it is clamped.
  bool clamps = false;
};

/// What is shared by all that is read from one file or call.
struct Source {
  std::string folder;  ///< Where images named by a relative path are; empty or ending in a separator.
  std::function<void(const std::string&)> on_image_file{};
  std::size_t image_pixels = 0;
};

/// A value, and the parameter that it is meant for.
struct Field {
  const Value& value;
  std::string name;
  Limits limits;
  Source& source;

  [[nodiscard]] bool is(Value::Kind kind) const { return value.is(kind); }
  [[nodiscard]] bool is_list_of(std::size_t size) const {
    return is(Value::Kind::list) && value.items.size() == size;
  }
  [[nodiscard]] Field item(std::size_t i) const { return {value.items[i], name, limits, source}; }
  [[nodiscard]] Field within(Limits other) const { return {value, name, other, source}; }
  /// The entries of a table, in the order of `known`. Other keys are refused.
  [[nodiscard]] std::vector<std::optional<Field>> entries(const std::vector<std::string>& known) const;

  /// Throw "NAME must be EXPECTED, not VALUE".
  [[noreturn]] void wrong_type(const std::string& expected) const;
  [[noreturn]] void wrong_value(const std::string& expected) const;
};

// Numbers and curves, in field.cpp.
void read(const Field& field, bool& flag);
void read(const Field& field, int& number);
void read(const Field& field, float& number);
void read(const Field& field, double& number);
void read(const Field& field, Vec2& point);
void read(const Field& field, Spread& spread);
void read(const Field& field, ColorSpread& spread);
void read(const Field& field, Curve& curve);
void read(const Field& field, ColorCurve& curve);
Value write(bool flag);
Value write(int number);
Value write(float number);
Value write(double number);
Value write(Vec2 point);
Value write(Spread spread);
Value write(const ColorSpread& spread);
Value write(const Curve& curve);
Value write(const ColorCurve& curve);

// What is made of those, in compound_fields.cpp and shape_field.cpp.
void read(const Field& field, Rate& rate);
void read(const Field& field, Gravity& gravity);
void read(const Field& field, birth::Shape& shape);
void read(const Field& field, ParticleImage& picture);
void read(const Field& field, std::vector<Attractor>& attractors);
void read(const Field& field, Blend& blend);
void read(const Field& field, Response& response);
Value write(const Rate& rate);
Value write(const Gravity& gravity);
Value write(const birth::Shape& shape);
Value write(const ParticleImage& picture);
Value write(const std::vector<Attractor>& attractors);
Value write(Blend blend);
Value write(Response response);

[[nodiscard]] bool names_an_image(const Value& value);
/// A copy that nothing else can change.
[[nodiscard]] Image read_image(const Field& field);
inline constexpr int max_picture_side = 4096;

// Effects within effects, in parameters.cpp.
void read(const Field& field, std::optional<Effect>& effect);
void read(const Field& field, std::vector<Effect>& layers);
Value write(const Effect& effect);
Value write(const std::vector<Effect>& layers);

[[nodiscard]] const EffectDef& default_def();

template <typename T>
void read(const Field& field, std::optional<T>& optional) {
  read(field, optional.emplace());
}

template <typename T>
Value write(const std::optional<T>& optional) {
  return optional ? write(*optional) : Value{};
}

}  // namespace kagari::particles
