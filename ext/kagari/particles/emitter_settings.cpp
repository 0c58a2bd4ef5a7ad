// Kagari::Emitter: where it stands and how it is drawn.
#include <cmath>
#include <utility>

#include "kagari/particles/parameter_value.hpp"
#include "particles/targets.hpp"
#include "render/canvas.hpp"
#include "render/shader.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {
namespace {

Emitter& emitter_of(VALUE self) { return emitter_state(self).emitter(); }
void tie(VALUE self) { Native<RubyWorld>::get(emitter_state(self).world).enlist(self); }

// 0.1 and not 0.10000000149011612.
VALUE from_float(float number) { return from_double(ParameterValue::of_float(number).number); }

VALUE place(VALUE self, VALUE at, VALUE offset, VALUE turn, VALUE follow) {
  const kagari::Anchor anchor = anchor_from(at, offset);
  emitter_of(self).follow(RTEST(follow) ? anchor : kagari::Anchor(anchor.locate()), RTEST(turn));
  RB_GC_GUARD(at);
  return self;
}

VALUE reach(VALUE self, VALUE to, VALUE offset, VALUE follow) {
  const kagari::Anchor anchor = anchor_from(to, offset, "to");
  emitter_of(self).reach_to(RTEST(follow) ? anchor : kagari::Anchor(anchor.locate("to")));
  RB_GC_GUARD(to);
  return self;
}

Vec2 point_from(Args args) {
  args.expect(1, 2);
  return anchor_from(args.size() == 2 ? make_array({args[0], args[1]}) : args[0]).locate().position;
}

VALUE move_to(VALUE self, Args args) {
  const Vec2 point = point_from(args);
  emitter_of(self).move_to(point);
  return self;
}

VALUE teleport(VALUE self, Args args) {
  const Vec2 point = args.size() == 0 ? emitter_of(self).pose().at : point_from(args);
  emitter_of(self).teleport(point);
  return self;
}

VALUE x(VALUE self) { return from_float(emitter_of(self).pose().at.x); }
VALUE y(VALUE self) { return from_float(emitter_of(self).pose().at.y); }
VALUE angle(VALUE self) { return from_float(emitter_of(self).angle()); }
VALUE scale(VALUE self) { return from_float(emitter_of(self).pose().scale); }
VALUE intensity(VALUE self) { return from_float(emitter_of(self).intensity()); }
VALUE tint(VALUE self) { return from_color(emitter_state(self).tint); }
VALUE alpha(VALUE self) { return from_double(emitter_state(self).alpha); }
VALUE z(VALUE self) { return from_float(emitter_of(self).look().z); }
VALUE visible(VALUE self) { return from_bool(emitter_of(self).look().visible); }
VALUE mirror(VALUE self) { return from_bool(emitter_of(self).mirror()); }
VALUE target(VALUE self) { return emitter_state(self).target; }
VALUE shader(VALUE self) { return emitter_state(self).shader; }

VALUE set_angle(VALUE self, VALUE value) {
  const auto degrees = static_cast<float>(number_from(value, "angle"));
  emitter_of(self).set_angle(degrees);
  return value;
}

VALUE set_mirror(VALUE self, VALUE value) {
  emitter_of(self).set_mirror(RTEST(value));
  return value;
}

VALUE set_scale(VALUE self, VALUE value) {
  const auto factor = static_cast<float>(number_from(value, "scale"));
  EmitterPose pose = emitter_of(self).pose();
  pose.scale = factor;
  emitter_of(self).set_pose(pose);
  return value;
}

VALUE set_intensity(VALUE self, VALUE value) {
  const auto factor = static_cast<float>(number_from(value, "intensity"));
  emitter_of(self).set_intensity(factor);
  return value;
}

template <typename T>
void change_look(VALUE self, T EmitterLook::*member, T value) {
  EmitterLook look = emitter_of(self).look();
  look.*member = std::move(value);
  emitter_of(self).set_look(std::move(look));
}

void apply_tint(VALUE self) {
  const RubyEmitter& state = emitter_state(self);
  const auto opacity = static_cast<int>(std::lround(state.tint.alpha() * state.alpha / 255));
  change_look(self, &EmitterLook::tint, state.tint.with_alpha(opacity));
}

VALUE set_tint(VALUE self, VALUE value) {
  if (!NIL_P(value) && !RB_TYPE_P(value, T_ARRAY))
    raise(rb_eTypeError, "tint must be [r, g, b] or [a, r, g, b], not " + inspect(value));
  emitter_state(self).tint = NIL_P(value) ? colors::white : to_color(value);
  apply_tint(self);
  return value;
}

// A fade that overshoots is clamped.
VALUE set_alpha(VALUE self, VALUE value) {
  const double level = number_from(value, "alpha");
  if (!std::isfinite(level)) throw InvalidArgument("alpha must be finite, not " + to_text(level));
  emitter_state(self).alpha = std::clamp(level, 0.0, 255.0);
  apply_tint(self);
  return value;
}

VALUE set_z(VALUE self, VALUE value) {
  change_look(self, &EmitterLook::z, static_cast<float>(number_from(value, "z")));
  return value;
}

VALUE set_visible(VALUE self, VALUE value) {
  change_look(self, &EmitterLook::visible, RTEST(value) != 0);
  return value;
}

VALUE set_target(VALUE self, VALUE value) {
  change_look(self, &EmitterLook::target, NIL_P(value) ? nullptr : &sprite_canvas_from(value));
  emitter_state(self).target = value;
  list_under_target(self);
  tie(self);
  return value;
}

VALUE set_shader(VALUE self, VALUE value) {
  change_look(self, &EmitterLook::shading, shading_from(value));
  emitter_state(self).shader = value;
  tie(self);
  return value;
}

template <auto Get, auto Set>
void define_attribute(VALUE owner, const std::string& name) {
  define_method<Get>(owner, name.c_str());
  define_method<Set>(owner, (name + "=").c_str());
}

void define_emitter_settings() {
  const VALUE emitter = kagari_class("Emitter");
  define_method<place>(emitter, "place");
  define_method<reach>(emitter, "reach");
  define_method<move_to>(emitter, "move_to");
  define_method<teleport>(emitter, "teleport");
  define_method<x>(emitter, "x");
  define_method<y>(emitter, "y");
  define_attribute<angle, set_angle>(emitter, "angle");
  define_attribute<mirror, set_mirror>(emitter, "mirror");
  define_attribute<scale, set_scale>(emitter, "scale");
  define_attribute<intensity, set_intensity>(emitter, "intensity");
  define_attribute<tint, set_tint>(emitter, "tint");
  define_attribute<alpha, set_alpha>(emitter, "alpha");
  define_attribute<z, set_z>(emitter, "z");
  define_attribute<visible, set_visible>(emitter, "visible");
  define_attribute<target, set_target>(emitter, "target");
  define_attribute<shader, set_shader>(emitter, "shader");
}

const Registration registration(define_emitter_settings);

}  // namespace
}  // namespace kagari::rb
