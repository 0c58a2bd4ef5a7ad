#include "scene/anchor.hpp"

#include <cmath>
#include <string>

#include "chains/chain.hpp"
#include "scene/sprite.hpp"
#include "scene/widget.hpp"

namespace kagari::rb {
namespace {

using Reading = Anchor::Reading;

bool responds(VALUE object, ID method) {
  return RTEST(protect([&] { return from_bool(rb_respond_to(object, method) != 0); }));
}

struct Followed : Anchor::Source {
  explicit Followed(VALUE object) : object(object) {}
  VALUE object;
};

struct FollowedSprite final : Followed {
  using Followed::Followed;
  [[nodiscard]] Reading read() const override {
    VALUE held = object;
    const Reading reading = sprite_reading(held);
    RB_GC_GUARD(held);
    return reading;
  }
  [[nodiscard]] bool vanished() const override { return sprite_vanished(object); }
};

struct FollowedJoint final : Followed {
  using Followed::Followed;
  [[nodiscard]] Reading read() const override {
    VALUE held = object;
    const Reading reading = native_joint(held).anchor().read();
    RB_GC_GUARD(held);
    return reading;
  }
  [[nodiscard]] bool vanished() const override { return chain_vanished(joint_of(object).chain); }
};

struct FollowedObject : Followed {
  FollowedObject(VALUE object, const char* name) : Followed(object), name(name) {}
  [[nodiscard]] Reading read() const override {
    VALUE held = object;
    const Point place{number_from(call(held, rb_intern("x")), name),
                      number_from(call(held, rb_intern("y")), name)};
    RB_GC_GUARD(held);
    return {.placement = {.position = place}};
  }
  [[nodiscard]] bool vanished() const override {
    static const ID question = rb_intern("vanished?");
    return responds(object, question) && RTEST(call(object, question));
  }
  const char* name;
};

struct DrawnObject final : FollowedObject {
  using FollowedObject::FollowedObject;
  [[nodiscard]] Reading read() const override {
    if (const std::shared_ptr<Widget> widget = find_widget(object)) {
      require_usual_stack();  // Widgets can follow each other round in a circle.
      const Reading ridden = widget->at.read(name);
      return {{.position = ridden.placement.position}, ridden.fraction, ridden.smooth, ridden.pivot};
    }
    // A Chain or an Emitter is drawn between pixels.
    const bool smooth = RB_TYPE_P(object, T_DATA);
    const Point exact = FollowedObject::read().placement.position;
    const Point drawn = smooth ? exact : Point{std::trunc(exact.x), std::trunc(exact.y)};
    return {.placement = {.position = drawn}, .fraction = exact - drawn, .smooth = smooth};
  }
};

template <class Other = FollowedObject>
Anchor plain_anchor(VALUE at, const char* name) {
  if (RB_TYPE_P(at, T_ARRAY) && RARRAY_LEN(at) == 2) {
    return {number_from(rb_ary_entry(at, 0), name), number_from(rb_ary_entry(at, 1), name)};
  }
  if (const VALUE sprite = sprite_of_body(at); is_sprite(sprite))
    return Anchor(std::make_shared<FollowedSprite>(sprite));
  if (Native<RubyJoint>::find(at) != nullptr) return Anchor(std::make_shared<FollowedJoint>(at));
  if (!responds(at, rb_intern("x")) || !responds(at, rb_intern("y"))) {
    raise(rb_eTypeError, std::string(name) + " must be [x, y] or something with x and y, not " + inspect(at));
  }
  return Anchor(std::make_shared<Other>(at, name));
}

}  // namespace

Anchor anchor_from(VALUE at, VALUE offset, const char* name) {
  const Anchor anchor = plain_anchor(at, name);
  return NIL_P(offset) ? anchor : anchor.offset(point_at(offset, "offset"));
}

Anchor drawn_anchor_from(VALUE at, const char* name) {
  static const VALUE vec = kagari_class("Vec");
  if (RTEST(rb_obj_is_kind_of(at, vec))) return point_at(at, name);
  return plain_anchor<DrawnObject>(at, name);
}

Point point_at(VALUE at, const char* name) { return plain_anchor(at, name).read(name).exact(); }

VALUE followed_object(const Anchor& anchor) {
  const auto* followed = dynamic_cast<const Followed*>(anchor.source());
  return followed != nullptr ? followed->object : Qnil;
}

double number_from(VALUE value, std::string_view name) {
  if (!FIXNUM_P(value) && !RB_FLOAT_TYPE_P(value) && !RTEST(rb_obj_is_kind_of(value, rb_cNumeric)))
    raise(rb_eTypeError, std::string(name) + " must be a number, not " + inspect(value));
  return to_double(value);
}

}  // namespace kagari::rb
