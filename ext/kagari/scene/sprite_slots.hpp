#pragma once

#include <vector>

#include "kagari/scene/hitbox.hpp"
#include "kagari/scene/sprite_transform.hpp"
#include "render/canvas.hpp"

namespace kagari::rb {

/// What a Sprite holds. As in DXRuby, an attribute may be any object, and is checked only when it is used.
/// Defaults are set here because many subclasses never call `super`.
struct SpriteSlots {
  static constexpr const char* ruby_name = "DXRuby::Sprite";

  bool vanished = false;
  bool smooth = false;
  Color tint_color = colors::white;
  VALUE x = INT2FIX(0);
  VALUE y = INT2FIX(0);
  VALUE image = Qnil;
  VALUE target = Qnil;
  VALUE visible = Qtrue;
  DrawOptions look{.angle = INT2FIX(0),
                   .scale_x = INT2FIX(1),
                   .scale_y = INT2FIX(1),
                   .alpha = INT2FIX(255),
                   .z = INT2FIX(0),
                   .offset_sync = Qfalse};
  VALUE collision = Qnil;
  VALUE collision_enable = Qtrue;
  VALUE collision_sync = Qtrue;
  VALUE tint = Qnil;  ///< As it was given.

  void mark() const {
    for (const VALUE value : {x, y, image, target, visible, look.angle, look.scale_x, look.scale_y,
                              look.center_x, look.center_y, look.alpha, look.blend, look.z, look.shader,
                              look.offset_sync, collision, collision_enable, collision_sync, tint}) {
      if (!SPECIAL_CONST_P(value)) rb_gc_mark(value);
    }
  }

  /// Of its Image or RenderTarget. As in DXRuby, a Sprite still collides once its Image is disposed.
  [[nodiscard]] Vec2 image_size() const;
  /// With `turned` false, it has no angle or scale. The TypeError names the attribute.
  [[nodiscard]] SpriteTransform transform(bool turned = true) const;
};

/// Appends the shapes that a `collision` attribute gives.
void add_hitboxes(VALUE collision, std::vector<Hitbox>& hitboxes);

[[noreturn]] void raise_not_a_number(VALUE value, const char* attribute);

/// An attribute that must be a number. The TypeError names it.
inline float attribute_number(VALUE value, const char* attribute) {
  if (!FIXNUM_P(value) && !RB_FLOAT_TYPE_P(value) && !RTEST(rb_obj_is_kind_of(value, rb_cNumeric)))
    raise_not_a_number(value, attribute);
  return to_float(value);
}

inline SpriteTransform SpriteSlots::transform(bool turned) const {
  SpriteTransform result{.x = attribute_number(x, "x"),
                         .y = attribute_number(y, "y"),
                         .offset_sync = RTEST(look.offset_sync),
                         .smooth = smooth};
  if (turned) {
    result.angle = attribute_number(look.angle, "angle");
    result.scale_x = attribute_number(look.scale_x, "scale_x");
    result.scale_y = attribute_number(look.scale_y, "scale_y");
  }
  if (!NIL_P(look.center_x)) result.center_x = to_float(look.center_x);
  if (!NIL_P(look.center_y)) result.center_y = to_float(look.center_y);
  return result;
}

}  // namespace kagari::rb
