#include "kagari/particles/parameter_value.hpp"

#include <cmath>
#include <utility>

#include "particles/description/value.hpp"

namespace kagari {

ParameterValue ParameterValue::of_flag(bool flag) { return {.kind = Kind::flag, .number = flag ? 1.0 : 0.0}; }
ParameterValue ParameterValue::of_number(double number) { return {.kind = Kind::number, .number = number}; }
ParameterValue ParameterValue::of_text(std::string text) {
  return {.kind = Kind::text, .text = std::move(text)};
}
ParameterValue ParameterValue::of_color(Color color) {
  return {.kind = Kind::color, .number = static_cast<double>(color.argb)};
}
ParameterValue ParameterValue::of_list(std::vector<ParameterValue> items) {
  return {.kind = Kind::list, .items = std::move(items)};
}
ParameterValue ParameterValue::of_image(Image image) {
  return {.kind = Kind::image, .image = std::move(image)};
}
ParameterValue ParameterValue::of_effect(Effect effect) {
  return {.kind = Kind::effect, .effect = std::move(effect)};
}
ParameterValue ParameterValue::empty_table() { return {.kind = Kind::table}; }

ParameterValue ParameterValue::of_float(float number) {
  if (std::abs(number) < 1e7F && number == std::floor(number)) return of_number(number);
  const double decimal = particles::number_in(particles::shortest_text(number)).value_or(number);
  return of_number(static_cast<float>(decimal) == number ? decimal : number);
}

ParameterValue ParameterValue::of_range(ParameterValue first, ParameterValue last) {
  return {.kind = Kind::range, .items = {std::move(first), std::move(last)}};
}

void ParameterValue::add(ParameterValue key, ParameterValue item) {
  keys.push_back(std::move(key));
  items.push_back(std::move(item));
}

void ParameterValue::add(const char* key, ParameterValue item) { add(of_text(key), std::move(item)); }

bool operator==(const ParameterValue& a, const ParameterValue& b) {
  return a.kind == b.kind && a.number == b.number && a.text == b.text && a.items == b.items &&
         a.keys == b.keys && a.effect == b.effect &&
         (!a.is(ParameterValue::Kind::image) || same_pixels(a.image, b.image));
}

}  // namespace kagari
