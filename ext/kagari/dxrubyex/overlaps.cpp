// The search behind dxrubyex's Collision.check.
#include "kagari/collision/bodies.hpp"
#include "ruby/modules.hpp"
#include "ruby/values.hpp"

namespace kagari::rb {
namespace {

collision::Shape shape_of(VALUE numbers) {
  const auto number = [&](long i) { return to_float(rb_ary_entry(numbers, i)); };
  const auto pair = [&](long i) { return Vec2{number(i), number(i + 1)}; };
  switch (RARRAY_LEN(expect_array(numbers))) {
    case 2:
      return collision::point(pair(0));
    case 3:
      return collision::circle(pair(0), number(2));
    case 4:
      return collision::box(pair(0), pair(2));
    default:
      return collision::triangle(pair(0), pair(2), pair(4));
  }
}

collision::Bodies bodies_of(VALUE ranges) {
  collision::Bodies bodies;
  for (long i = 0; i < RARRAY_LEN(expect_array(ranges)); ++i)
    bodies.add(std::array{shape_of(rb_ary_entry(ranges, i))});
  return bodies;
}

// Yields the indices of each two ranges that overlap. Without a second list, the first meets itself.
VALUE each_overlap(VALUE /*self*/, VALUE first, VALUE second) {
  const collision::Bodies attackers = bodies_of(first);
  const collision::Bodies defenders = NIL_P(second) ? attackers : bodies_of(second);
  collision::HitFinder finder(defenders);
  for (std::size_t row = 0; row < attackers.size(); ++row) {
    for (const collision::Hit& hit : finder.find(attackers[row], NIL_P(second) ? row + 1 : 0))
      protect([&] { return rb_yield_values(2, SIZET2NUM(row), SIZET2NUM(hit.body)); });
  }
  return Qnil;
}

void define_overlaps() { define_singleton_method<each_overlap>(internal_module("Overlaps"), "each"); }

const Registration registration(define_overlaps);

}  // namespace
}  // namespace kagari::rb
