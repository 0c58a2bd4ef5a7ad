// Kagari::Chain::Load, and what else weighs on a rope or pushes it.
#include "chains/load.hpp"

#include "chains/chain.hpp"
#include "chains/chain_settings.hpp"
#include "kagari/core/error.hpp"
#include "scene/body.hpp"
#include "scene/sprite.hpp"
#include "scene/sprite_slots.hpp"

namespace kagari::rb {
namespace {

struct RubyLoad {
  static constexpr const char* ruby_name = "Kagari::Chain::Load";

  std::optional<Load> load;

  void mark() const {
    if (load) mark_load(*load);
  }
};

Load& load_of(VALUE self) {
  std::optional<Load>& load = Native<RubyLoad>::get(self).load;
  if (!load) raise(rb_eTypeError, "a Kagari::Chain::Load is made by a rope's hang");
  return *load;
}

Load& editable_load(VALUE self) {
  expect_unfrozen(self);
  return load_of(self);
}

VALUE from_load(const Load& load) {
  Carried& carried = carried_by(load);
  if (!NIL_P(carried.load)) return carried.load;
  const VALUE object = Native<RubyLoad>::create();
  Native<RubyLoad>::get(object).load = load;
  return carried.load = object;
}

VALUE from_point(Point point) {
  return call(kagari_class("Vec"), rb_intern("new"), from_double(point.x), from_double(point.y));
}

VALUE hang(VALUE self, VALUE thing, VALUE options) {
  const Settings given(options);
  const bool is_body = sprite_of_body(thing) != thing;
  if (!NIL_P(thing) && !is_body && !is_sprite(thing)) raise_wrong_type(thing, "Sprite or Body");
  if (!NIL_P(thing)) expect_unfrozen(thing);
  LoadDef def;
  given.read("along", def.along);
  given.read("mass", def.mass);
  given.read("velocity", def.velocity);
  given.read("friction", def.friction);
  given.read("radius", def.radius);
  if (const VALUE offset = given["offset"]; !NIL_P(offset)) def.offset = point_at(offset, "offset");
  if (const VALUE at = given["at"]; !NIL_P(at)) {
    if (def.along) throw InvalidArgument("hang takes at or along, not both");
    def.along = chain_of(self).nearest(point_at(sprite_of_body(at))).along;
  }
  const Cargo cargo = is_body ? body_of(thing).cargo() : Cargo(std::make_shared<Carried>(thing));
  static_cast<Carried*>(cargo.source())->chain = self;
  const VALUE load = from_load(editable_chain(self).hang(cargo, def));
  RB_GC_GUARD(thing);
  return load;
}

VALUE loads(VALUE self) {
  const VALUE list = make_array();
  for (const Load& load : chain_of(self).loads()) {
    if (load.held()) push(list, from_load(load));
  }
  return list;
}

VALUE push_rope(VALUE self, VALUE x, VALUE y, VALUE options) {
  const Settings given(options);
  const Point velocity = point_from(x, y, "a push");
  std::optional<double> radius;
  given.read("radius", radius);
  const VALUE at = given["at"];
  const std::optional<Point> place = NIL_P(at) ? std::nullopt : std::optional(point_at(sprite_of_body(at)));
  editable_chain(self).push(velocity, place, radius);
  return self;
}

VALUE tension(VALUE self, Args args) {
  args.expect(0, 1);
  const int link = args.size() == 0 ? 0 : whole_from(args[0], "link");
  const int count = static_cast<int>(chain_of(self).size());
  if (link < -count)
    throw InvalidArgument("a chain of " + to_text(count) + " links has no link " + to_text(link));
  return from_double(chain_of(self).tension(static_cast<std::size_t>(link < 0 ? count + link : link)));
}

VALUE load_x(VALUE self) { return from_double(load_of(self).position().x); }
VALUE load_y(VALUE self) { return from_double(load_of(self).position().y); }
VALUE velocity(VALUE self) { return from_point(load_of(self).velocity()); }
VALUE along(VALUE self) { return from_double(load_of(self).along()); }
VALUE mass(VALUE self) { return from_double(load_of(self).mass()); }
VALUE held(VALUE self) { return from_bool(load_of(self).held()); }
VALUE let_go(VALUE self) { return from_point(editable_load(self).let_go()); }

VALUE set_along(VALUE self, VALUE value) {
  editable_load(self).set_along(number_from(value, "along"));
  return value;
}

VALUE set_mass(VALUE self, VALUE value) {
  editable_load(self).set_mass(number_from(value, "mass"));
  return value;
}

VALUE push_load(VALUE self, Args args) {
  args.expect(1, 2);
  editable_load(self).push(point_from(args[0], args[1], "a push"));
  return self;
}

void define_loads() {
  const VALUE chain = chain_class();
  define_private_method<hang>(chain, "native_hang");
  define_private_method<push_rope>(chain, "native_push");
  define_method<loads>(chain, "loads");
  define_method<tension>(chain, "tension");

  const VALUE load = rb_define_class_under(chain, "Load", rb_cObject);
  Native<RubyLoad>::bind(load);
  rb_undef_method(rb_singleton_class(load), "new");
  define_method<load_x>(load, "x");
  define_method<load_y>(load, "y");
  define_method<velocity>(load, "velocity");
  define_method<along>(load, "along");
  define_method<set_along>(load, "along=");
  define_method<mass>(load, "mass");
  define_method<set_mass>(load, "mass=");
  define_method<push_load>(load, "push");
  define_method<held>(load, "held?");
  define_method<let_go>(load, "let_go");
}

const Registration registration(define_loads);

}  // namespace

Point Carried::position() const { return body ? body->position() : NIL_P(thing) ? Point{} : point_at(thing); }

void Carried::move_to(Point place) {
  VALUE held = thing;
  if (body) {
    body->move_to(place);
  } else if (!NIL_P(held)) {
    const Point move = place - position();
    SpriteSlots& slots = Native<SpriteSlots>::get(held);
    slots.x = from_double(to_double(slots.x) + move.x);
    slots.y = from_double(to_double(slots.y) + move.y);
  }
  RB_GC_GUARD(held);
}

void Carried::hung(const Load& on) {
  if (body) body->hung(on);
}

bool Carried::vanished() const { return body ? body->vanished() : !NIL_P(thing) && sprite_vanished(thing); }

bool Carried::same(const Source& other) const {
  return !NIL_P(thing) && thing == static_cast<const Carried&>(other).thing;
}

double Carried::radius() const {
  if (body || NIL_P(thing)) return 0;
  const SpriteSlots& slots = Native<SpriteSlots>::get(thing);
  if (NIL_P(slots.image)) return 0;
  const SpriteTransform transform = slots.transform(true);
  const Point size = slots.image_size();
  return std::min(std::abs(size.x * transform.scale_x), std::abs(size.y * transform.scale_y)) / 2;
}

double Carried::mass() const { return body ? body->mass() : Source::mass(); }

Carried& carried_by(const Load& load) { return static_cast<Carried&>(*load.cargo().source()); }

void mark_load(const Load& load) {
  const Carried& carried = carried_by(load);
  for (const VALUE held : {carried.thing, carried.chain, carried.load}) rb_gc_mark(held);
}

}  // namespace kagari::rb
