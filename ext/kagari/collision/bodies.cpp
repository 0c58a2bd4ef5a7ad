// The kinds of object that collide, and their outlines for the stats overlay.
#include "collision/bodies.hpp"

#include "kagari/collision/bodies.hpp"
#include "ruby/nested_arrays.hpp"
#include "scene/sprite.hpp"

namespace kagari::rb {
namespace {

constexpr BodyKind sprite_kind{is_sprite, sprite_vanished, add_sprite_shapes, nullptr};
constexpr std::size_t most_watched = 20'000;

std::vector<BodyKind> other_kinds;
// The bodies tested since the overlay last asked, by identity; nil unless it is watching.
VALUE watched = Qnil;

VALUE outline_of(const collision::Shape& shape) {
  const VALUE points = make_array();
  for (const Vec2 point : outline(shape))
    push(points, make_array({from_double(point.x), from_double(point.y)}));
  return points;
}

VALUE outlines(VALUE /*self*/, VALUE objects) {
  VALUE bodies = list_bodies(objects);
  const VALUE polygons = make_array();
  std::vector<collision::Shape> shapes;
  for (long i = 0; i < RARRAY_LEN(bodies); ++i) {
    const VALUE body = RARRAY_AREF(bodies, i);
    shapes.clear();
    kind_of_body(body)->add_shapes(body, shapes);
    for (const collision::Shape& shape : shapes) push(polygons, outline_of(shape));
  }
  RB_GC_GUARD(bodies);
  return polygons;
}

VALUE set_watch(VALUE /*self*/, VALUE on) {
  watched = RTEST(on) ? make_identity_hash() : Qnil;
  return on;
}

VALUE take_outlines(VALUE self) {
  if (NIL_P(watched)) return make_array();
  const VALUE bodies = call(watched, rb_intern("keys"));
  set_watch(self, Qtrue);
  return outlines(self, bodies);
}

void define_outlines() {
  rb_gc_register_address(&watched);
  const VALUE internal = internal_module("Collision");
  define_singleton_method<outlines>(internal, "outlines");
  define_singleton_method<set_watch>(internal, "watch=");
  define_singleton_method<take_outlines>(internal, "take_outlines");
}

const Registration registration(define_outlines);

}  // namespace

void add_body_kind(const BodyKind& kind) { other_kinds.push_back(kind); }

const BodyKind* kind_of_body(VALUE value) {
  if (is_sprite(value)) return &sprite_kind;
  for (const BodyKind& kind : other_kinds) {
    if (kind.matches(value)) return &kind;
  }
  return nullptr;
}

VALUE list_bodies(VALUE objects) {
  constexpr long most = collision::Bodies::max_shapes;
  return protect([&] {
    const VALUE bodies = rb_obj_hide(rb_ary_new_capa(RB_TYPE_P(objects, T_ARRAY) ? RARRAY_LEN(objects) : 1));
    each_leaf(objects, [&](VALUE element) {
      if (kind_of_body(element) == nullptr) return;
      if (RARRAY_LEN(bodies) == most)
        rb_raise(dxruby_error(), "more than %ld sprites cannot be checked at once", most);
      rb_ary_push(bodies, element);
    });
    return bodies;
  });
}

void read_shapes(VALUE body, std::vector<collision::Shape>& shapes) {
  shapes.clear();
  kind_of_body(body)->add_shapes(body, shapes);
  if (!NIL_P(watched) && RHASH_SIZE(watched) < most_watched)
    protect([&] { rb_hash_aset(watched, body, Qtrue); });
}

VALUE make_identity_hash() {
  return protect([] { return rb_funcallv(rb_hash_new(), rb_intern("compare_by_identity"), 0, nullptr); });
}

void note_hit(VALUE body, int shape) {
  const BodyKind* kind = kind_of_body(body);
  if (kind->note_hit != nullptr) kind->note_hit(body, shape);
}

}  // namespace kagari::rb
