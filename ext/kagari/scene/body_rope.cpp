// How a Kagari::Body hangs from a rope.
#include "chains/chain.hpp"
#include "chains/load.hpp"
#include "ruby/nested_arrays.hpp"
#include "scene/barriers.hpp"
#include "scene/body.hpp"

namespace kagari::rb {
namespace {

VALUE ropes_in(VALUE self, VALUE things) {
  if (SYMBOL_P(things) || RB_TYPE_P(things, T_CLASS)) {
    const VALUE stage = current_stage(body_of(self).stage);
    if (NIL_P(stage))
      raise(dxruby_error(), "the group " + inspect(things) + " can be grabbed only in a scene");
    things = call(stage, rb_intern("members"), things);
  }
  const VALUE ropes = make_array();
  protect([&] {
    each_leaf(things, [&](VALUE thing) {
      if (!NIL_P(thing)) rb_ary_push(ropes, thing);
    });
  });
  return ropes;
}

VALUE grab(VALUE self, VALUE things) {
  VALUE ropes = ropes_in(self, things);
  for (long i = 0; i < RARRAY_LEN(ropes); ++i) {
    const VALUE rope = RARRAY_AREF(ropes, i);
    if (Native<RubyChain>::find(rope) == nullptr)
      raise_wrong_type(rope, "Chain, a group or an Array of them");
    RubyBody& body = editable_body(self);
    body.reached_for = rope;
    if (body.grab(editable_chain(rope))) break;
  }
  RB_GC_GUARD(ropes);
  return from_bool(body_of(self).load().has_value());
}

VALUE holding(VALUE self) {
  const std::optional<Load> load = body_of(self).load();
  return load ? carried_by(*load).chain : Qnil;
}

VALUE let_go(VALUE self) {
  editable_body(self).let_go();
  return self;
}

VALUE climb(VALUE self, VALUE speed) {
  editable_body(self).climb(number_from(speed, "speed"));
  return self;
}

void define_body_rope() {
  const VALUE body = kagari_class("Body");
  define_method<grab>(body, "grab");
  define_method<holding>(body, "holding");
  define_method<let_go>(body, "let_go");
  define_method<climb>(body, "climb");
}

const Registration registration(define_body_rope);

}  // namespace

Cargo RubyBody::cargo() {
  const auto carried = std::make_shared<Carried>(self, Body::cargo());
  carried->chain = reached_for;
  return Cargo(carried);
}

}  // namespace kagari::rb
