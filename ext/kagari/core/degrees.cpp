#include "kagari/core/math.hpp"
#include "scene/anchor.hpp"

// Ruby's Math depends on the C library. These give the same bits everywhere.
namespace kagari::rb {
namespace {

template <double (*Function)(double)>
VALUE of_angle(VALUE /*self*/, VALUE angle) {
  return from_double(Function(number_from(angle, "the angle")));
}

VALUE atan2(VALUE /*self*/, VALUE y, VALUE x) {
  return from_double(math::atan2(number_from(y, "y"), number_from(x, "x")));
}

VALUE angle_to(VALUE /*self*/, VALUE from, VALUE to) {
  return from_double(kagari::angle_to(point_at(from, "from"), point_at(to, "to")));
}

VALUE distance(VALUE /*self*/, VALUE from, VALUE to) {
  return from_double(kagari::distance(point_at(from, "from"), point_at(to, "to")));
}

VALUE turn_toward(VALUE /*self*/, VALUE angle, VALUE target, VALUE most) {
  return from_double(kagari::turn_toward(number_from(angle, "the angle"),
                                         number_from(target, "the target angle"),
                                         number_from(most, "the most to turn")));
}

VALUE locate(VALUE /*self*/, VALUE thing) {
  const Point point = point_at(thing, "a point");
  return make_array({from_double(point.x), from_double(point.y)});
}

void define_degrees() {
  const VALUE kagari = kagari_module();
  define_singleton_method<of_angle<math::sin>>(kagari, "sin");
  define_singleton_method<of_angle<math::cos>>(kagari, "cos");
  define_singleton_method<of_angle<math::to_radians>>(kagari, "to_radians");
  define_singleton_method<of_angle<math::to_degrees>>(kagari, "to_degrees");
  define_singleton_method<of_angle<math::wrap_degrees>>(kagari, "wrap_degrees");
  define_singleton_method<atan2>(kagari, "atan2");
  define_singleton_method<angle_to>(kagari, "angle_to");
  define_singleton_method<distance>(kagari, "distance");
  define_singleton_method<turn_toward>(kagari, "turn_toward");
  define_singleton_method<locate>(internal_module(), "locate");
}

const Registration registration(define_degrees);

}  // namespace
}  // namespace kagari::rb
