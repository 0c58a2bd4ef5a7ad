// Sprite.check, and `===` and `check` on any body.
#include "collision/collision.hpp"

#include "collision/bodies.hpp"
#include "collision/collision_pairs.hpp"
#include "kagari/collision/bodies.hpp"

namespace kagari::rb {
namespace {

using collision::Shape;

// One body, to test against others one at a time.
class Probe {
 public:
  explicit Probe(VALUE body) : body_(body) {
    if (kind_of_body(body) == nullptr) raise_wrong_type(body, "DXRuby::Sprite");
    read_shapes(body, own_);
  }

  [[nodiscard]] bool can_collide() const { return !own_.empty(); }

  bool hits(VALUE other) {
    read_shapes(other, theirs_);
    const std::optional<collision::Touch> touch = collision::first_touch(own_, theirs_);
    if (!touch) return false;
    note_hit(body_, touch->own_shape);
    note_hit(other, touch->other_shape);
    return true;
  }

 private:
  VALUE body_;
  std::vector<Shape> own_;
  std::vector<Shape> theirs_;
};

VALUE hits_any(VALUE self, VALUE objects) {
  Probe probe(self);
  if (!probe.can_collide()) return Qfalse;
  if (kind_of_body(objects) != nullptr) return from_bool(probe.hits(objects));
  VALUE others = list_bodies(objects);
  bool found = false;
  for (long i = 0; i < RARRAY_LEN(others) && !found; ++i) found = probe.hits(RARRAY_AREF(others, i));
  RB_GC_GUARD(others);
  return from_bool(found);
}

VALUE all_hit(VALUE self, VALUE objects) {
  Probe probe(self);
  const VALUE found = make_array();
  if (!probe.can_collide()) return found;
  VALUE others = list_bodies(objects);
  for (long i = 0; i < RARRAY_LEN(others); ++i) {
    if (probe.hits(RARRAY_AREF(others, i))) push(found, RARRAY_AREF(others, i));
  }
  RB_GC_GUARD(others);
  return found;
}

// 0 for no callback.
ID callback_name(Args args, int position, ID fallback) {
  if (position >= args.size()) return fallback;
  const VALUE name = args[position];
  if (NIL_P(name)) return 0;
  if (!SYMBOL_P(name) && !RB_TYPE_P(name, T_STRING)) raise_wrong_type(name, "Symbol or String");
  ID id = 0;
  protect([&] { id = rb_to_id(name); });
  return id;
}

// Calls back, and remembers who answered :discard.
class Callbacks {
 public:
  [[nodiscard]] bool discarded(VALUE body) const {
    return !NIL_P(discarded_) && RTEST(rb_hash_lookup(discarded_, body));
  }

  void tell(VALUE receiver, ID method, VALUE other) {
    static const VALUE discard = symbol("discard");
    if (method == 0) return;
    const VALUE answer = protect([&]() -> VALUE {
      if (rb_respond_to(receiver, method) == 0) return Qnil;
      return rb_funcallv(receiver, method, rb_obj_method_arity(receiver, method) == 0 ? 0 : 1, &other);
    });
    if (answer != discard) return;
    if (NIL_P(discarded_)) discarded_ = make_identity_hash();
    protect([&] { rb_hash_aset(discarded_, receiver, Qtrue); });
  }

 private:
  VALUE discarded_ = Qnil;
};

VALUE check(VALUE /*self*/, Args args) {
  args.expect(1, 4);
  const VALUE second = args[args.size() > 1 ? 1 : 0];
  const ID shot = callback_name(args, 2, rb_intern("shot"));
  const ID hit = callback_name(args, 3, rb_intern("hit"));
  const ID attacker_method = is_one_list(args[0], second) ? hit : shot;
  Callbacks callbacks;
  return from_bool(each_pair(args[0], second, [&](VALUE attacker, VALUE defender) {
    if (callbacks.discarded(attacker) || callbacks.discarded(defender)) return;
    callbacks.tell(attacker, attacker_method, defender);
    callbacks.tell(defender, hit, attacker);
  }));
}

VALUE yield_pairs(VALUE /*self*/, VALUE first, VALUE second) {
  return from_bool(each_pair(first, second, [](VALUE attacker, VALUE defender) {
    protect([&] { return rb_yield_values(2, attacker, defender); });
  }));
}

void define_collision() {
  const VALUE sprite = dxruby_class("Sprite");
  define_singleton_method<check>(sprite, "check");
  define_collision_methods(sprite);
  define_singleton_method<yield_pairs>(internal_module("Collision"), "each_pair");
}

const Registration registration(define_collision);

}  // namespace

void define_collision_methods(VALUE ruby_class) {
  define_method<hits_any>(ruby_class, "===");
  define_method<all_hit>(ruby_class, "check");
}

}  // namespace kagari::rb
