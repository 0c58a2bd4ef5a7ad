// Kagari::Body.
#include "scene/body.hpp"

#include <cmath>

#include "chains/load.hpp"
#include "collision/collision.hpp"
#include "kagari/core/error.hpp"
#include "scene/anchor.hpp"
#include "scene/barriers.hpp"
#include "scene/sprite.hpp"
#include "scene/sprite_slots.hpp"
#include "scene/stage.hpp"

namespace kagari::rb {
namespace {

using collision::MoverDef;

double finite_from(VALUE value, const char* name) {
  const double number = number_from(value, name);
  if (!std::isfinite(number))
    throw InvalidArgument(std::string(name) + " must be finite, not " + to_text(number));
  return number;
}

VALUE attach(VALUE self, VALUE sprite) {
  expect_unfrozen(self);
  if (!is_sprite(sprite)) raise_wrong_type(sprite, "Sprite");
  RubyBody& body = Native<RubyBody>::get(self);
  body.self = self;
  body.own_sprite = sprite;
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  expect_unfrozen(self);
  RubyBody& body = Native<RubyBody>::get(self);
  body = Native<RubyBody>::get(original);
  body.self = self;
  return self;
}

template <VALUE RubyBody::*Member>
VALUE get(VALUE self) {
  return body_of(self).*Member;
}

// They are read once here, so that a mistake is found where it is made.
template <VALUE RubyBody::*Member>
VALUE set_list(VALUE self, VALUE things) {
  collision::Surroundings around;
  Gathering gathering(around);
  gather(gathering, things, Qfalse);
  return editable_body(self).*Member = things;
}

template <double Point::*Axis>
VALUE speed(VALUE self) {
  return from_double(body_of(self).velocity.*Axis);
}

template <double Point::*Axis>
VALUE set_speed(VALUE self, VALUE value) {
  const double number = finite_from(value, Axis == &Point::x ? "vx" : "vy");
  editable_body(self).velocity.*Axis = number;
  return value;
}

template <double MoverDef::*Field>
VALUE setting(VALUE self) {
  return from_double(body_of(self).def().*Field);
}

template <auto Field, class Number>
void change(VALUE self, Number number) {
  MoverDef def = body_of(self).def();
  def.*Field = number;
  editable_body(self).set_def(def);
}

template <double MoverDef::*Field>
const char* setting_name = nullptr;

template <double MoverDef::*Field>
VALUE set_setting(VALUE self, VALUE value) {
  change<Field>(self, number_from(value, setting_name<Field>));
  return value;
}

template <double MoverDef::*Field>
void define_setting(VALUE body, const char* name) {
  setting_name<Field> = name;
  define_method<setting<Field>>(body, name);
  define_method<set_setting<Field>>(body, (std::string(name) + "=").c_str());
}

VALUE grace(VALUE self) { return from_int(body_of(self).def().grace); }

VALUE set_grace(VALUE self, VALUE frames) {
  change<&MoverDef::grace>(self, static_cast<int>(std::clamp(finite_from(frames, "grace"), -1e9, 1e9)));
  return frames;
}

VALUE mass(VALUE self) { return from_double(body_of(self).mass()); }

VALUE set_mass(VALUE self, VALUE value) {
  const double number = number_from(value, "mass");
  editable_body(self).set_mass(number);
  return value;
}

VALUE walk(VALUE self, Args args) {
  args.expect(1, 2);
  const double speed = number_from(args[0], "speed");
  if (args.size() == 1) {
    editable_body(self).walk(speed);
  } else {
    editable_body(self).walk(speed, number_from(args[1], "acceleration"));
  }
  return self;
}

VALUE jump(VALUE self, Args args) {
  args.expect(1, 2);
  const double speed = number_from(args[0], "the speed of a jump");
  if (RB_TYPE_P(args[1], T_HASH) || SYMBOL_P(args[1]) || FIXNUM_P(args[1]))
    raise_wrong_type(args[1], "true or false, for whether the button is down");
  args.size() == 1 ? editable_body(self).jump(speed) : editable_body(self).jump(speed, RTEST(args[1]));
  return self;
}

template <auto Action>
VALUE act(VALUE self) {
  (editable_body(self).*Action)();
  return self;
}

template <auto Question>
VALUE ask(VALUE self) {
  return from_bool((body_of(self).*Question)());
}

template <auto Side>
VALUE contact_on(VALUE self) {
  const Contact* contact = (body_of(self).*Side)();
  return contact != nullptr ? from_contact(*contact) : Qnil;
}

VALUE contacts(VALUE self) {
  const VALUE list = make_array();
  for (std::size_t index = 0; index < body_of(self).contacts().size() && index < 64; ++index)
    push(list, from_contact(body_of(self).contacts()[index]));
  return list;
}

VALUE cast_body(VALUE self, Args args) {
  args.expect(1, 2);
  const Point move = args.size() == 1 ? point_at(args[0], "a move")
                                      : Point{finite_from(args[0], "x"), finite_from(args[1], "y")};
  const std::optional<Contact> contact = body_of(self).cast(move);
  return contact ? from_contact(*contact) : Qnil;
}

bool is_body(VALUE value) { return Native<RubyBody>::find(value) != nullptr; }
bool body_vanished(VALUE body) { return body_of(body).vanished(); }
void add_shapes(VALUE body, std::vector<collision::Shape>& shapes) {
  add_sprite_shapes(body_of(body).own_sprite, shapes);
}

void define_body() {
  add_body_kind({is_body, body_vanished, add_shapes, nullptr});
  const VALUE body = kagari_class("Body");
  Native<RubyBody>::bind(body);
  define_private_method<attach>(body, "attach");
  define_method<initialize_copy>(body, "initialize_copy");
  define_method<get<&RubyBody::own_sprite>>(body, "sprite");
  define_method<get<&RubyBody::obstacle_list>>(body, "obstacles");
  define_method<set_list<&RubyBody::obstacle_list>>(body, "obstacles=");
  define_method<get<&RubyBody::one_way_list>>(body, "one_way");
  define_method<set_list<&RubyBody::one_way_list>>(body, "one_way=");
  define_method<speed<&Point::x>>(body, "vx");
  define_method<set_speed<&Point::x>>(body, "vx=");
  define_method<speed<&Point::y>>(body, "vy");
  define_method<set_speed<&Point::y>>(body, "vy=");
  define_setting<&MoverDef::gravity>(body, "gravity");
  define_setting<&MoverDef::max_fall>(body, "max_fall");
  define_setting<&MoverDef::max_slope>(body, "max_slope");
  define_setting<&MoverDef::step>(body, "step");
  define_setting<&MoverDef::bounce>(body, "bounce");
  define_method<grace>(body, "grace");
  define_method<set_grace>(body, "grace=");
  define_method<mass>(body, "mass");
  define_method<set_mass>(body, "mass=");
  define_method<walk>(body, "walk");
  define_method<jump>(body, "jump");
  define_method<act<&Body::drop>>(body, "drop");
  define_method<act<&Body::update>>(body, "update");
  define_method<act<&Body::vanish>>(body, "vanish");
  define_method<ask<&Body::vanished>>(body, "vanished?");
  define_method<ask<&Body::on_floor>>(body, "on_floor?");
  define_method<ask<&Body::on_wall>>(body, "on_wall?");
  define_method<ask<&Body::on_ceiling>>(body, "on_ceiling?");
  define_method<ask<&Body::jumped>>(body, "jumped?");
  define_method<ask<&Body::landed>>(body, "landed?");
  define_method<ask<&Body::crushed>>(body, "crushed?");
  define_method<contact_on<&Body::floor>>(body, "floor");
  define_method<contact_on<&Body::wall>>(body, "wall");
  define_method<contact_on<&Body::ceiling>>(body, "ceiling");
  define_method<contacts>(body, "contacts");
  define_method<cast_body>(body, "cast");
}

const Registration registration(define_body);

}  // namespace

// Marking itself keeps it from being moved.
void RubyBody::mark() const {
  for (const VALUE value : {self, own_sprite, obstacle_list, one_way_list, stage, reached_for})
    rb_gc_mark(value);
  if (const std::optional<Load> held = load()) mark_load(*held);
  each_key([](collision::Key owner) { rb_gc_mark(owner); });
  mark_owners(surroundings());
}

bool RubyBody::vanished() const { return Body::vanished() || sprite_vanished(own_sprite); }

Body::Figure RubyBody::figure() const {
  VALUE held = own_sprite;
  const SpriteSlots& slots = Native<SpriteSlots>::get(held);
  SpriteTransform transform = slots.transform(RTEST(slots.collision_sync));
  transform.x = to_double(slots.x);
  transform.y = to_double(slots.y);
  std::vector<Hitbox> hitboxes;
  add_hitboxes(slots.collision, hitboxes);
  Figure figure(transform, NIL_P(slots.image) ? Vec2{} : slots.image_size(), hitboxes);
  figure.collides = RTEST(slots.collision_enable);
  RB_GC_GUARD(held);
  return figure;
}

void RubyBody::put(Point place) {
  SpriteSlots& slots = Native<SpriteSlots>::get(own_sprite);
  slots.x = from_double(place.x);
  slots.y = from_double(place.y);
}

void RubyBody::gather(Gathering& gathering) {
  stage = current_stage(stage);
  gathering.left_out = own_sprite;
  NIL_P(obstacle_list) ? gather_maps(gathering, stage) : rb::gather(gathering, obstacle_list, stage);
  gathering.one_way = true;
  rb::gather(gathering, one_way_list, stage);
}

void RubyBody::catch_up_later() {
  if (NIL_P(stage)) return;
  RubyScene& scene = *scene_of(stage);
  scene.after_things([body = scene.ring.hold(self)] { body_of(body->value()).catch_up(); });
}

RubyBody& body_of(VALUE body) {
  RubyBody& found = Native<RubyBody>::get(body);
  if (NIL_P(found.own_sprite)) raise_uninitialized(body);
  return found;
}

RubyBody& editable_body(VALUE body) {
  expect_unfrozen(body);
  return body_of(body);
}

VALUE sprite_of_body(VALUE object) { return is_body(object) ? body_of(object).own_sprite : object; }

}  // namespace kagari::rb
