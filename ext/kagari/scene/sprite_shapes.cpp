// Reads a Sprite's `collision` attribute as shapes in the world.
#include <cmath>

#include "scene/sprite.hpp"
#include "scene/sprite_slots.hpp"

namespace kagari::rb {
namespace {

// Unlike drawing, collision rounds the default pivot down.
Vec2 pivot_of(const SpriteSlots& sprite) {
  const DrawOptions& look = sprite.look;
  if (!NIL_P(look.center_x) && !NIL_P(look.center_y))
    return {to_float(look.center_x), to_float(look.center_y)};
  if (NIL_P(sprite.image))
    raise(rb_eTypeError,
          "a Sprite with an angle, a scale or offset_sync needs an image, or center_x and center_y");
  const Vec2 size = sprite.image_size();
  return {to_float(look.center_x, std::floor(size.x / 2)), to_float(look.center_y, std::floor(size.y / 2))};
}

Placement placement_of(const SpriteSlots& sprite) {
  const DrawOptions& look = sprite.look;
  Placement placement{.position = {attribute_number(sprite.x, "x"), attribute_number(sprite.y, "y")}};
  if (RTEST(sprite.collision_sync)) {
    placement.angle = attribute_number(look.angle, "angle");
    placement.scale = {attribute_number(look.scale_x, "scale_x"), attribute_number(look.scale_y, "scale_y")};
  }
  if (RTEST(look.offset_sync) || placement.angle != 0 || placement.scale != Vec2{1, 1})
    placement.pivot = pivot_of(sprite);
  if (RTEST(look.offset_sync)) placement.position = Vec2(placement.position) - placement.pivot;
  return placement;
}

collision::Shape shape_from(VALUE numbers, const Placement& placement) {
  const auto number = [&](long i) { return to_float(rb_ary_entry(numbers, i)); };
  const auto pair = [&](long i) { return Vec2{number(i), number(i + 1)}; };
  switch (RARRAY_LEN(expect_array(numbers))) {
    case 2:
      return collision::point(pair(0), placement);
    case 3:
      return collision::circle(pair(0), number(2), placement);
    case 4:
      return collision::box(pair(0), pair(2), placement);
    case 6:
      return collision::triangle(pair(0), pair(2), pair(4), placement);
    default:
      raise(dxruby_error(), "a collision shape has 2, 3, 4 or 6 numbers, not " + inspect(numbers));
  }
}

}  // namespace

void add_sprite_shapes(VALUE sprite, std::vector<collision::Shape>& shapes) {
  const SpriteSlots& own = Native<SpriteSlots>::get(sprite);
  if (own.vanished || !RTEST(own.collision_enable)) return;
  const VALUE given = own.collision;
  if (NIL_P(given)) {
    if (NIL_P(own.image)) return;
    const Vec2 last_pixel = own.image_size() - Vec2{1, 1};
    shapes.push_back(collision::box({}, last_pixel, placement_of(own)));
    return;
  }
  const long count = RARRAY_LEN(expect_array(given));
  if (count == 0) return;
  const Placement placement = placement_of(own);
  if (RB_TYPE_P(rb_ary_entry(given, 0), T_ARRAY)) {
    for (long i = 0; i < count; ++i) shapes.push_back(shape_from(rb_ary_entry(given, i), placement));
  } else {
    shapes.push_back(shape_from(given, placement));
  }
}

}  // namespace kagari::rb
