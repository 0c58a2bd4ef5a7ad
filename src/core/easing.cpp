#include "kagari/core/easing.hpp"

#include <array>
#include <cmath>

#include "kagari/core/error.hpp"
#include "kagari/core/math.hpp"

namespace kagari {
namespace {

using Shape = Easing::Shape;
using Side = Easing::Side;

constexpr std::array shape_names{"linear", "quad", "cubic", "quart",   "quint", "sine",
                                 "expo",   "circ", "back",  "elastic", "bounce"};
constexpr std::array side_names{"in", "out", "in_out"};

// A drop and three hops, each half as long and a quarter as high as the one before.
double bouncing_ball(double t) {
  double time = t * 2.75 + 1;
  double reach = 1;
  while (time > 2 * reach && reach > 0.125) {
    time -= 2 * reach;
    reach /= 2;
  }
  return 1 - time * (2 * reach - time);
}

double ease_in(Shape shape, double t) {
  constexpr double ten_percent_overshoot = 1.70158;
  switch (shape) {
    case Shape::linear:
      return t;
    case Shape::quad:
      return t * t;
    case Shape::cubic:
      return t * t * t;
    case Shape::quart:
      return t * t * t * t;
    case Shape::quint:
      return t * t * t * t * t;
    case Shape::sine:
      return 1 - math::cos(t * 90);
    case Shape::expo:
      return (math::pow(1024, t) - 1) / 1023;
    case Shape::circ:
      return 1 - std::sqrt(1 - t * t);
    case Shape::back:
      return t * t * (t + ten_percent_overshoot * (t - 1));
    case Shape::elastic:
      return math::pow(1024, t - 1) * math::cos((t - 1) * 1200);
    case Shape::bounce:
      return 1 - bouncing_ball(1 - t);
  }
  return t;
}

}  // namespace

double Easing::operator()(double t) const {
  if (!(t > 0)) return 0;
  if (t >= 1) return 1;
  if (side == Side::in) return ease_in(shape, t);
  if (side == Side::out) return 1 - ease_in(shape, 1 - t);
  return t < 0.5 ? ease_in(shape, 2 * t) / 2 : 1 - ease_in(shape, 2 - 2 * t) / 2;
}

std::string Easing::name() const {
  if (shape == Shape::linear) return "linear";
  return std::string(side_names.at(static_cast<std::size_t>(side))) + "_" +
         shape_names.at(static_cast<std::size_t>(shape));
}

std::vector<Easing> Easing::all() {
  std::vector<Easing> easings(1);
  for (std::size_t shape = 1; shape < shape_names.size(); ++shape) {
    for (const Side side : {Side::in, Side::out, Side::in_out})
      easings.push_back({static_cast<Shape>(shape), side});
  }
  return easings;
}

Easing Easing::named(std::string_view name) {
  const std::string quadratic = std::string(name) + "_quad";
  for (const Easing easing : all()) {
    if (easing.name() == name || easing.name() == quadratic) return easing;
  }
  std::string message =
      "unknown easing '" + std::string(name) + "': use linear, or in_, out_ or in_out_ before one of";
  for (std::size_t shape = 1; shape < shape_names.size(); ++shape)
    message += std::string(" ") + shape_names.at(shape);
  throw InvalidArgument(message);
}

}  // namespace kagari
