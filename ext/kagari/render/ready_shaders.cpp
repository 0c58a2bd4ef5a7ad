// What Kagari::Glow, Blur, Flash and Ripple draw with.
#include "kagari/render/shader.hpp"
#include "render/shader.hpp"

namespace kagari::rb {
namespace {

float number_from(VALUE value, const char* name) {
  if (!RTEST(rb_obj_is_kind_of(value, rb_cNumeric))) {
    raise(rb_eTypeError, std::string(name) + " must be a number, not " + inspect(value));
  }
  return to_float(value);
}

VALUE glow(VALUE /*self*/, VALUE shader, VALUE radius, VALUE strength, VALUE threshold, VALUE color) {
  const Glow settings{number_from(radius, "radius"), number_from(strength, "strength"),
                      number_from(threshold, "threshold"),
                      NIL_P(color) ? std::nullopt : std::optional(to_color(color))};
  fix_shading(shader, Shading(settings));
  return Qnil;
}

VALUE blur(VALUE /*self*/, VALUE shader, VALUE radius) {
  fix_shading(shader, Shading(Blur{number_from(radius, "radius")}));
  return Qnil;
}

VALUE flash(VALUE /*self*/, VALUE shader, VALUE color, VALUE amount) {
  fix_shading(shader, Shading(Flash{to_color(color), number_from(amount, "amount")}));
  return Qnil;
}

VALUE ripple(VALUE /*self*/, VALUE shader, VALUE amplitude, VALUE wavelength, VALUE phase, VALUE center) {
  Ripple settings{number_from(amplitude, "amplitude"), number_from(wavelength, "wavelength"),
                  number_from(phase, "phase")};
  if (!NIL_P(center)) {
    if (!RB_TYPE_P(center, T_ARRAY) || RARRAY_LEN(center) != 2) {
      raise(rb_eTypeError, "center must be [x, y] or nil, not " + inspect(center));
    }
    settings.center = {number_from(rb_ary_entry(center, 0), "center"),
                       number_from(rb_ary_entry(center, 1), "center")};
  }
  fix_shading(shader, Shading(settings));
  return Qnil;
}

void define_ready_shaders() {
  const VALUE shadings = internal_module("Shadings");
  define_singleton_method<glow>(shadings, "glow");
  define_singleton_method<blur>(shadings, "blur");
  define_singleton_method<flash>(shadings, "flash");
  define_singleton_method<ripple>(shadings, "ripple");
}

const Registration registration(define_ready_shaders);

}  // namespace
}  // namespace kagari::rb
