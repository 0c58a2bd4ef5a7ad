#include "scene/anchor.hpp"

#include <cmath>
#include <string>

#include "chains/chain.hpp"
#include "kagari/core/error.hpp"
#include "kagari/core/math.hpp"
#include "scene/sprite.hpp"

namespace kagari::rb {
namespace {

bool responds(VALUE object, ID method) {
  return RTEST(protect([&] { return from_bool(rb_respond_to(object, method) != 0); }));
}

Location pivot_of(VALUE sprite) {
  const SpritePose pose = sprite_pose(sprite);
  const bool flips_x = pose.scale.x < 0;
  return {pose.pivot.x, pose.pivot.y, pose.angle + (flips_x ? 180.0 : 0.0), flips_x != (pose.scale.y < 0)};
}

Location place_of(VALUE joint) {
  const Placement place = joint_placement(joint);
  return {place.position.x, place.position.y, place.angle, place.mirrored};
}

}  // namespace

double number_from(VALUE value, std::string_view name) {
  if (!FIXNUM_P(value) && !RB_FLOAT_TYPE_P(value) && !RTEST(rb_obj_is_kind_of(value, rb_cNumeric)))
    raise(rb_eTypeError, std::string(name) + " must be a number, not " + inspect(value));
  return to_double(value);
}

Anchor::Anchor(VALUE at, VALUE offset, const char* name) : name_(name) {
  if (RB_TYPE_P(at, T_ARRAY) && RARRAY_LEN(at) == 2) {
    point_ = {number_from(rb_ary_entry(at, 0), name), number_from(rb_ary_entry(at, 1), name)};
  } else if (is_sprite(at)) {
    kind_ = Kind::sprite;
  } else if (Native<RubyJoint>::find(at) != nullptr) {
    kind_ = Kind::joint;
  } else if (responds(at, rb_intern("x")) && responds(at, rb_intern("y"))) {
    kind_ = Kind::other;
  } else {
    raise(rb_eTypeError, std::string(name) + " must be [x, y] or something with x and y, not " + inspect(at));
  }
  if (!fixed()) object_ = at;
  if (!NIL_P(offset)) offset_ = Anchor(offset, Qnil, "offset").locate();
}

Location Anchor::read() const {
  if (kind_ == Kind::point) return point_;
  if (kind_ == Kind::sprite) return pivot_of(object_);
  if (kind_ == Kind::joint) return place_of(object_);
  return {number_from(call(object_, rb_intern("x")), name_),
          number_from(call(object_, rb_intern("y")), name_)};
}

Location Anchor::locate() const {
  Location place = read();
  if (!std::isfinite(place.x) || !std::isfinite(place.y)) {
    throw InvalidArgument(std::string(name_) + " must be finite, not [" + to_text(place.x) + ", " +
                          to_text(place.y) + "]");
  }
  if (!std::isfinite(place.angle))
    throw InvalidArgument("the angle of " + std::string(name_) + " must be finite, not " +
                          to_text(place.angle));
  if (offset_.x == 0 && offset_.y == 0) return place;

  const auto [sin, cos] = math::sin_cos(place.angle);
  const double across = place.mirrored ? -offset_.y : offset_.y;
  place.x += offset_.x * cos - across * sin;
  place.y += offset_.x * sin + across * cos;
  return place;
}

bool Anchor::vanished() const {
  static const ID vanished = rb_intern("vanished?");
  if (kind_ == Kind::sprite) return sprite_vanished(object_);
  if (kind_ == Kind::joint) return chain_vanished(joint_of(object_).chain);
  return !fixed() && responds(object_, vanished) && RTEST(call(object_, vanished));
}

}  // namespace kagari::rb
