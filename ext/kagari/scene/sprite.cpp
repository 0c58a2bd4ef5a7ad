// Sprite: its attributes and its drawing.
#include "scene/sprite.hpp"

#include "image/image.hpp"
#include "scene/sprite_slots.hpp"

namespace kagari::rb {
namespace {

SpriteSlots& slots(VALUE self) { return Native<SpriteSlots>::get(self); }

VALUE& slot(VALUE self, VALUE SpriteSlots::*member) { return slots(self).*member; }
VALUE& slot(VALUE self, VALUE DrawOptions::*member) { return slots(self).look.*member; }

template <auto Member>
VALUE get(VALUE self) {
  return slot(self, Member);
}

template <auto Member>
VALUE set(VALUE self, VALUE value) {
  return slot(self, Member) = value;
}

template <auto Member, float Vec2::*Axis>
VALUE center(VALUE self) {
  const VALUE given = slot(self, Member);
  if (!NIL_P(given) || NIL_P(slots(self).image)) return given;
  return from_double(texture_from(slots(self).image).size().*Axis / 2);
}

// Surplus arguments are ignored, so that a bare `super` works from any signature.
VALUE initialize(VALUE self, Args args) {
  SpriteSlots& sprite = slots(self);
  sprite.x = NIL_P(args[0]) ? INT2FIX(0) : args[0];
  sprite.y = NIL_P(args[1]) ? INT2FIX(0) : args[1];
  sprite.image = args[2];
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  slots(self) = slots(original);
  return self;
}

VALUE update(VALUE self) { return self; }

VALUE draw(VALUE self) {
  const SpriteSlots& sprite = slots(self);
  if (sprite.vanished || !RTEST(sprite.visible) || NIL_P(sprite.image)) return self;
  const DrawOptions& look = sprite.look;
  const SpriteTransform transform = sprite.transform();
  const float z = attribute_number(look.z, "z");
  if (!FIXNUM_P(look.alpha)) attribute_number(look.alpha, "alpha");
  const int alpha = to_int(look.alpha, 255) & 0xFF;  // DXRuby's wraps round.
  const Image image = source_from(sprite.image);
  Paint paint{.tint = sprite_tint(sprite.tint_color, alpha), .blend = blend_from(look.blend)};
  if (!NIL_P(look.shader)) paint.shading = live_shading_from(look.shader);
  transform.draw_image(sprite_canvas_from(sprite.target), image, paint, z);
  return self;
}

VALUE tint(VALUE self) {
  const VALUE given = slots(self).tint;
  return NIL_P(given) ? make_array({from_int(255), from_int(255), from_int(255)}) : given;
}

// A frozen copy, since changing it later would not show.
VALUE set_tint(VALUE self, VALUE value) {
  const Color color = NIL_P(value) ? colors::white : to_color(value);
  const VALUE copy = NIL_P(value) ? Qnil : protect([&] { return rb_obj_freeze(rb_ary_dup(value)); });
  slots(self).tint = copy;
  slots(self).tint_color = color;
  return value;
}

VALUE smooth(VALUE self) { return from_bool(slots(self).smooth); }

VALUE set_smooth(VALUE self, VALUE value) {
  slots(self).smooth = RTEST(value);
  return value;
}

VALUE vanish(VALUE self) {
  slots(self).vanished = true;
  return self;
}

VALUE is_vanished(VALUE self) { return from_bool(slots(self).vanished); }

VALUE param_hash(VALUE self) {
  const DrawOptions& look = slots(self).look;
  return protect([&] {
    const VALUE hash = rb_hash_new();
    const auto add = [&](const char* key, VALUE value) { rb_hash_aset(hash, ID2SYM(rb_intern(key)), value); };
    add("angle", look.angle);
    add("alpha", look.alpha);
    add("z", look.z);
    add("scalex", look.scale_x);
    add("scaley", look.scale_y);
    add("centerx", look.center_x);
    add("centery", look.center_y);
    add("shader", look.shader);
    add("blend", look.blend);
    add("offset_sync", look.offset_sync);
    return hash;
  });
}

template <auto Member, auto Getter = get<Member>>
void define_attribute(VALUE sprite, const std::string& name) {
  define_method<Getter>(sprite, name.c_str());
  define_method<set<Member>>(sprite, (name + "=").c_str());
}

void define_sprite() {
  const VALUE sprite = dxruby_class("Sprite");
  Native<SpriteSlots>::bind(sprite);
  define_method<initialize>(sprite, "initialize");
  define_method<initialize_copy>(sprite, "initialize_copy");
  define_method<update>(sprite, "update");
  define_method<draw>(sprite, "draw");
  define_method<vanish>(sprite, "vanish");
  define_method<is_vanished>(sprite, "vanished?");
  define_method<param_hash>(sprite, "param_hash");

  define_attribute<&SpriteSlots::x>(sprite, "x");
  define_attribute<&SpriteSlots::y>(sprite, "y");
  define_attribute<&SpriteSlots::image>(sprite, "image");
  define_attribute<&SpriteSlots::target>(sprite, "target");
  define_attribute<&SpriteSlots::visible>(sprite, "visible");
  define_attribute<&SpriteSlots::collision>(sprite, "collision");
  define_attribute<&SpriteSlots::collision_enable>(sprite, "collision_enable");
  define_attribute<&SpriteSlots::collision_sync>(sprite, "collision_sync");
  define_attribute<&DrawOptions::z>(sprite, "z");
  define_attribute<&DrawOptions::angle>(sprite, "angle");
  define_attribute<&DrawOptions::scale_x>(sprite, "scale_x");
  define_attribute<&DrawOptions::scale_y>(sprite, "scale_y");
  define_attribute<&DrawOptions::center_x, center<&DrawOptions::center_x, &Vec2::x>>(sprite, "center_x");
  define_attribute<&DrawOptions::center_y, center<&DrawOptions::center_y, &Vec2::y>>(sprite, "center_y");
  define_attribute<&DrawOptions::alpha>(sprite, "alpha");
  define_attribute<&DrawOptions::blend>(sprite, "blend");
  define_attribute<&DrawOptions::shader>(sprite, "shader");
  define_attribute<&DrawOptions::offset_sync>(sprite, "offset_sync");

  // Only `require 'kagari'` includes these in Sprite.
  const VALUE extras = internal_module("SpriteExtras");
  define_method<tint>(extras, "tint");
  define_method<set_tint>(extras, "tint=");
  define_method<smooth>(extras, "smooth");
  define_method<set_smooth>(extras, "smooth=");
}

const Registration registration(define_sprite);

}  // namespace

Vec2 SpriteSlots::image_size() const {
  return is_image(image) ? last_size_of_image(image) : texture_from(image).size();
}

void raise_not_a_number(VALUE value, const char* attribute) {
  raise(rb_eTypeError, std::string("a Sprite's ") + attribute + " must be a number, not " + inspect(value));
}

bool is_sprite(VALUE value) { return Native<SpriteSlots>::find(value) != nullptr; }

bool sprite_vanished(VALUE sprite) { return slots(sprite).vanished; }

Anchor::Reading sprite_reading(VALUE sprite) {
  const SpriteSlots& own = slots(sprite);
  const SpriteTransform transform = own.transform();
  return transform.reading(NIL_P(own.image) ? Vec2{} : own.image_size());
}

}  // namespace kagari::rb
