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
  const float x = attribute_number(sprite.x, "x");
  const float y = attribute_number(sprite.y, "y");
  const DrawOptions& look = sprite.look;
  for (const auto& [value, name] : {std::pair(look.z, "z"),
                                    {look.angle, "angle"},
                                    {look.scale_x, "scale_x"},
                                    {look.scale_y, "scale_y"},
                                    {look.alpha, "alpha"}}) {
    if (!FIXNUM_P(value)) attribute_number(value, name);
  }
  draw_ex(sprite.target, x, y, source_from(sprite.image), look, live_shading_from);
  return self;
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

SpritePose sprite_pose(VALUE sprite) {
  const SpriteSlots& own = slots(sprite);
  const DrawOptions& look = own.look;
  SpritePose pose{{attribute_number(own.x, "x"), attribute_number(own.y, "y")},
                  attribute_number(look.angle, "angle"),
                  {attribute_number(look.scale_x, "scale_x"), attribute_number(look.scale_y, "scale_y")}};
  if (RTEST(look.offset_sync)) return pose;
  const Vec2 middle = NIL_P(own.image) ? Vec2{} : own.image_size() / 2;
  pose.pivot += {to_float(look.center_x, middle.x), to_float(look.center_y, middle.y)};
  return pose;
}

kagari::Anchor::Reading sprite_reading(VALUE sprite) {
  const SpriteSlots& own = slots(sprite);
  const SpritePose pose = sprite_pose(sprite);
  const Vec2 middle = NIL_P(own.image) ? Vec2{} : own.image_size() / 2;
  const Vec2 pivot{to_float(own.look.center_x, middle.x), to_float(own.look.center_y, middle.y)};
  const Vec2 place{attribute_number(own.x, "x"), attribute_number(own.y, "y")};
  const Vec2 exact = RTEST(own.look.offset_sync) ? place - pivot : place;
  const Vec2 corner{std::trunc(exact.x), std::trunc(exact.y)};
  const bool flips_x = pose.scale.x < 0;
  return {.placement = {.position = corner + pivot,
                        .angle = pose.angle + (flips_x ? 180.0 : 0.0),
                        .mirrored = flips_x != (pose.scale.y < 0)},
          .fraction = exact - corner};
}

}  // namespace kagari::rb
