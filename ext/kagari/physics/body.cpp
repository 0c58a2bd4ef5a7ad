#include <algorithm>
#include <cmath>

#include "physics/members.hpp"

namespace kagari::rb::chipmunk {

Body::Body() { cpBodyInit(&raw, 1, 1); }

// Unlike version 7, this keeps forces from step to step, has limits, and lets gravity move an infinite mass.
void Body::update_velocity(cpVect gravity, double damping, double dt) {
  raw.v = cpvclamp(raw.v * damping + (gravity + raw.f * raw.m_inv) * dt, speed_limit);
  raw.w = std::clamp(raw.w * damping + raw.t * raw.i_inv * dt, -spin_limit, spin_limit);
}

void Body::update_position(double dt) {
  const auto within = [](double number) { return std::fmin(std::fmax(number, -largest), largest); };
  const cpVect position = raw.p + (raw.v + raw.v_bias) * dt;
  raw.p = {within(position.x), within(position.y)};
  raw.a = within(raw.a + (raw.w + raw.w_bias) * dt);
  raw.v_bias = cpvzero;
  raw.w_bias = 0;
  update_transform();
}

void Body::update_transform() { raw.transform = cpTransformRigid(raw.p, raw.a); }

bool Body::stop_if_wild() {
  // A push out of an overlap builds up without end in a body that no space moves.
  if (home == nullptr) {
    raw.v_bias = cpvzero;
    raw.w_bias = 0;
  }
  const auto tame = [](cpVect v, double w) {
    return std::abs(v.x) + std::abs(v.y) + std::abs(w) <= 3 * largest;
  };
  if (tame(raw.v, raw.w) && tame(raw.v_bias, raw.w_bias)) return false;
  raw.v = raw.v_bias = cpvzero;
  raw.w = raw.w_bias = 0;
  return true;
}

namespace {

struct Field {
  const char* name;
  double* number;
  double least = -largest;
  double most = largest;
};

// In the order of CP::Body::FIELDS.
Field field_of(Body& body, VALUE index) {
  cpBody& raw = body.raw;
  const std::array<Field, 13> fields{{{"a position", &raw.p.x},
                                      {"a position", &raw.p.y},
                                      {"a velocity", &raw.v.x},
                                      {"a velocity", &raw.v.y},
                                      {"a force", &raw.f.x},
                                      {"a force", &raw.f.y},
                                      {"an angle", &raw.a},
                                      {"an angular velocity", &raw.w},
                                      {"a torque", &raw.t},
                                      {"a mass", &raw.m, 1 / largest, INFINITY},
                                      {"a moment", &raw.i, 1 / largest, INFINITY},
                                      {"v_limit", &body.speed_limit, 0, INFINITY},
                                      {"w_limit", &body.spin_limit, 0, INFINITY}}};
  return fields.at(static_cast<std::size_t>(to_int(index)));
}

VALUE create(VALUE /*self*/) { return wrap(std::make_shared<Body>()); }

VALUE get(VALUE self, VALUE index) { return from_double(*field_of(*unwrap<Body>(self), index).number); }

VALUE set(VALUE self, VALUE index, VALUE value) {
  Body& body = *unwrap<Body>(self);
  const Field field = field_of(body, index);
  *field.number = to_number(value, field.name, field.least, field.most);
  body.raw.m_inv = 1 / body.raw.m;
  body.raw.i_inv = 1 / body.raw.i;
  body.update_transform();
  return value;
}

VALUE customize(VALUE self, VALUE velocity, VALUE position) {
  Body& body = *unwrap<Body>(self);
  body.custom_velocity = RTEST(velocity);
  body.custom_position = RTEST(position);
  return Qnil;
}

VALUE update_velocity(VALUE self, VALUE x, VALUE y, VALUE damping, VALUE dt) {
  unwrap<Body>(self)->update_velocity(to_point(x, y), to_number(damping, "damping"), to_number(dt, "dt"));
  return Qnil;
}

VALUE update_position(VALUE self, VALUE dt) {
  unwrap<Body>(self)->update_position(to_number(dt, "dt"));
  return Qnil;
}

}  // namespace

void define_body() {
  const VALUE body = handle_class<Body>("Body");
  define_singleton_method<create>(body, "create");
  define_method<get>(body, "[]");
  define_method<set>(body, "[]=");
  define_method<customize>(body, "customize");
  define_method<update_velocity>(body, "update_velocity");
  define_method<update_position>(body, "update_position");
}

}  // namespace kagari::rb::chipmunk
