// Reads a Sprite's `collision` attribute as shapes in the world.
#include "kagari/scene/hitbox.hpp"
#include "scene/sprite.hpp"
#include "scene/sprite_slots.hpp"

namespace kagari::rb {
namespace {

Placement placement_of(const SpriteSlots& sprite) {
  const SpriteTransform transform = sprite.transform(RTEST(sprite.collision_sync));
  if (!transform.collides_about_pivot() || (transform.center_x && transform.center_y))
    return transform.collision_placement({});
  if (NIL_P(sprite.image))
    raise(rb_eTypeError,
          "a Sprite with an angle, a scale or offset_sync needs an image, or center_x and center_y");
  return transform.collision_placement(sprite.image_size());
}

Hitbox hitbox_from(VALUE numbers) {
  const auto number = [&](long i) { return to_float(rb_ary_entry(numbers, i)); };
  const auto pair = [&](long i) { return Vec2{number(i), number(i + 1)}; };
  switch (RARRAY_LEN(expect_array(numbers))) {
    case 2:
      return Hitbox::point(pair(0));
    case 3:
      return Hitbox::circle(pair(0), number(2));
    case 4:
      return Hitbox::box(pair(0), pair(2));
    case 6:
      return Hitbox::triangle(pair(0), pair(2), pair(4));
    default:
      raise(dxruby_error(), "a collision shape has 2, 3, 4 or 6 numbers, not " + inspect(numbers));
  }
}

template <class Visit>
void each_hitbox(VALUE given, const Visit& visit) {
  const long count = RARRAY_LEN(expect_array(given));
  if (count > 0 && !RB_TYPE_P(rb_ary_entry(given, 0), T_ARRAY)) return visit(hitbox_from(given));
  for (long i = 0; i < count; ++i) visit(hitbox_from(rb_ary_entry(given, i)));
}

}  // namespace

void add_hitboxes(VALUE collision, std::vector<Hitbox>& hitboxes) {
  if (!NIL_P(collision)) each_hitbox(collision, [&](const Hitbox& hitbox) { hitboxes.push_back(hitbox); });
}

void add_sprite_shapes(VALUE sprite, std::vector<collision::Shape>& shapes) {
  const SpriteSlots& own = Native<SpriteSlots>::get(sprite);
  if (own.vanished || !RTEST(own.collision_enable)) return;
  const VALUE given = own.collision;
  if (NIL_P(given)) {
    if (NIL_P(own.image)) return;
    const Hitbox whole = Hitbox::whole(own.image_size());
    shapes.push_back(whole.placed(placement_of(own)));
    return;
  }
  if (RARRAY_LEN(expect_array(given)) == 0) return;
  const Placement placement = placement_of(own);
  each_hitbox(given, [&](const Hitbox& hitbox) { shapes.push_back(hitbox.placed(placement)); });
}

}  // namespace kagari::rb
