#include <algorithm>

#include "chains/chain.hpp"
#include "collision/collision.hpp"

namespace kagari::rb {
namespace {

bool is_chain(VALUE value) { return Native<RubyChain>::find(value) != nullptr; }

void add_shapes(VALUE self, std::vector<collision::Shape>& shapes) {
  if (!holder_of(self).switches.collision_enable) return;
  chain_of(self).add_shapes(shapes);
}

// An earlier callback of the same check may have cut the link off, and `cut(hit_link)` must still work.
void note_hit(VALUE self, int link) {
  holder_of(self).hit_link = std::min(link, static_cast<int>(chain_of(self).size()) - 1);
}

VALUE hit_link(VALUE self) {
  const std::optional<int> link = holder_of(self).hit_link;
  return link ? from_int(*link) : Qnil;
}

VALUE collision_enable(VALUE self) { return from_bool(holder_of(self).switches.collision_enable); }

VALUE set_collision_enable(VALUE self, VALUE value) {
  expect_unfrozen(self);
  holder_of(self).switches.collision_enable = RTEST(value);
  return value;
}

void define_chain_collision() {
  const VALUE chain = chain_class();
  add_body_kind({is_chain, chain_vanished, add_shapes, note_hit});
  define_collision_methods(chain);
  define_method<hit_link>(chain, "hit_link");
  define_method<collision_enable>(chain, "collision_enable");
  define_method<set_collision_enable>(chain, "collision_enable=");
}

const Registration registration(define_chain_collision);

}  // namespace
}  // namespace kagari::rb
