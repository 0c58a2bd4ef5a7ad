#include "kagari/chains/gait.hpp"

#include "chains/chain.hpp"
#include "chains/chain_settings.hpp"
#include "chains/load.hpp"
#include "kagari/core/error.hpp"
#include "levels/tile_map.hpp"
#include "scene/sprite.hpp"

namespace kagari::rb {
namespace {

struct RubyGait {
  static constexpr const char* ruby_name = "Kagari::Gait";

  std::optional<Gait> gait;  ///< Set once, so it outlives any call to the ground.
  std::vector<VALUE> legs;
  VALUE ground = Qnil;
  VALUE body = Qnil;

  void mark() const {
    rb_gc_mark(ground);
    rb_gc_mark(body);
    for (const VALUE leg : legs) rb_gc_mark(leg);
  }
};

Gait& gait_of(VALUE self) {
  std::optional<Gait>& gait = Native<RubyGait>::get(self).gait;
  if (!gait) raise(rb_eTypeError, "uninitialized Kagari::Gait: its initialize must call super");
  return *gait;
}

RubyGait& unused_holder(VALUE self) {
  RubyGait& holder = Native<RubyGait>::get(self);
  if (holder.gait) raise(rb_eTypeError, "already initialized Kagari::Gait");
  return holder;
}

VALUE sprite_ridden_by(VALUE leg) {
  while (!NIL_P(holder_of(leg).parent)) leg = joint_of(holder_of(leg).parent).chain;
  const VALUE body = sprite_of_body(followed_object(chain_of(leg).attachment()));
  if (!is_sprite(body)) throw InvalidArgument("height needs legs that are rooted on a Sprite");
  return body;
}

VALUE build(VALUE self, VALUE legs, VALUE ground, VALUE options) {
  const Settings given(options);
  GaitDef def;
  given.read("stride", def.stride);
  given.read("lift", def.lift);
  given.read("frames", def.frames);
  given.read("height", def.height);
  def.map = find_tile_map(ground);
  if (!NIL_P(ground) && !def.map) {
    def.ground = [ground](double x) {
      const VALUE y = call(ground, rb_intern("call"), from_double(x));
      return NIL_P(y) ? HUGE_VAL : number_from(y, "the height of the ground");
    };
  }
  // Making the gait reads the legs' anchors, which could empty the caller's Array.
  VALUE own = make_array();
  std::vector<Chain> chains;
  for (long i = 0; i < RARRAY_LEN(expect_array(legs)); ++i) {
    const VALUE leg = rb_ary_entry(legs, i);
    chains.push_back(chain_of(leg));
    push(own, leg);
  }
  VALUE body = def.height && !chains.empty() ? sprite_ridden_by(rb_ary_entry(own, 0)) : Qnil;
  if (!NIL_P(body)) def.body = Cargo(std::make_shared<Carried>(body));
  Gait gait(chains, std::move(def));
  RubyGait& holder = unused_holder(self);
  holder.gait = std::move(gait);
  for (long i = 0; i < RARRAY_LEN(own); ++i) holder.legs.push_back(rb_ary_entry(own, i));
  RB_GC_GUARD(own);
  holder.ground = ground;
  holder.body = body;
  RB_GC_GUARD(body);
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  if (self != original) unused_holder(self) = Native<RubyGait>::get(original);
  return self;
}

VALUE update(VALUE self) {
  expect_unfrozen(self);
  gait_of(self).update();
  return self;
}

VALUE legs(VALUE self) {
  const VALUE list = make_array();
  for (const VALUE leg : Native<RubyGait>::get(self).legs) push(list, leg);
  return list;
}

template <bool (Gait::*Test)(std::size_t) const>
VALUE legs_that(VALUE self) {
  const Gait& gait = gait_of(self);
  const VALUE list = make_array();
  for (std::size_t i = 0; i < gait.size(); ++i) {
    if ((gait.*Test)(i)) push(list, Native<RubyGait>::get(self).legs[i]);
  }
  return list;
}

void define_gait() {
  const VALUE gait = kagari_class("Gait");
  Native<RubyGait>::bind(gait);
  define_private_method<build>(gait, "native_build");
  define_method<initialize_copy>(gait, "initialize_copy");
  define_method<update>(gait, "update");
  define_method<legs>(gait, "legs");
  define_method<legs_that<&Gait::planted>>(gait, "planted");
  define_method<legs_that<&Gait::landed>>(gait, "landed");
}

const Registration registration(define_gait);

}  // namespace
}  // namespace kagari::rb
