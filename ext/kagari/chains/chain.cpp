#include "chains/chain.hpp"

#include <cmath>
#include <string>

#include "kagari/core/error.hpp"

namespace kagari::rb {
namespace {

constexpr std::size_t bytes_per_link = 400;

VALUE topmost(VALUE chain) {
  for (VALUE joint = holder_of(chain).parent; !NIL_P(joint); joint = holder_of(chain).parent)
    chain = joint_of(joint).chain;
  return chain;
}

/// Calls `ask` with the holder and the anchor at the top of the chain's skeleton, if that anchor can move.
template <typename Ask>
void ask_anchor(VALUE chain, const Ask& ask) {
  VALUE top = topmost(chain);
  RubyChain& holder = holder_of(top);
  if (holder.anchor.fixed() || std::exchange(holder.asking_anchor, true)) return;
  try {
    ask(chain_of(top), holder, Anchor(holder.anchor));
  } catch (...) {
    holder.asking_anchor = false;
    throw;
  }
  holder.asking_anchor = false;
  RB_GC_GUARD(top);
}

Placement placement_of(const Location& place) {
  return {.position = {place.x, place.y}, .angle = place.angle, .mirrored = place.mirrored};
}

VALUE attach(VALUE self, VALUE at, VALUE offset) {
  if (Native<RubyChain>::find(at) != nullptr) at = joint_at(at, 0);
  if (Native<RubyJoint>::find(at) != nullptr) {
    const Point shift = NIL_P(offset) ? Point{} : point_from(offset, Qnil, "offset");
    editable_chain(self).attach(Root(*joint_of(at).joint), shift);  // NOLINT(*-unchecked-optional-access)
    holder_of(self).parent = at;
    holder_of(self).anchor = {};
    return self;
  }
  const Anchor anchor(at, offset);
  const Placement place = placement_of(anchor.locate());
  editable_chain(self).attach(place);
  holder_of(self).parent = Qnil;
  holder_of(self).anchor = anchor;
  return self;
}

/// Each link is [length, angle, stiffness, nil or [min, max]].
VALUE build(VALUE self, VALUE rows) {
  std::vector<Link> links;
  for (long i = 0; i < RARRAY_LEN(expect_array(rows)); ++i) {
    const VALUE row = expect_array(rb_ary_entry(rows, i));
    Link& link = links.emplace_back(Link{.length = number_from(rb_ary_entry(row, 0), "length"),
                                         .angle = number_from(rb_ary_entry(row, 1), "angle"),
                                         .stiffness = number_from(rb_ary_entry(row, 2), "stiffness")});
    if (NIL_P(rb_ary_entry(row, 3))) continue;
    const VALUE limit = expect_array(rb_ary_entry(row, 3));
    link.limit = {number_from(rb_ary_entry(limit, 0), "limit"), number_from(rb_ary_entry(limit, 1), "limit")};
  }
  adopt(self, Chain({}, links));
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  if (self == original) return self;
  adopt(self, chain_of(original).clone());
  RubyChain& copy = holder_of(self);
  const RubyChain& source = holder_of(original);
  copy.parent = source.parent;
  copy.anchor = source.anchor;
  copy.pin = source.pin;
  copy.switches = source.switches;
  return self;
}

VALUE size(VALUE self) { return from_int(static_cast<int>(chain_of(self).size())); }
VALUE length(VALUE self) { return from_double(chain_of(self).length()); }
VALUE angle(VALUE self) { return from_double(chain_of(self).angle()); }
VALUE bend(VALUE self) { return from_double(chain_of(self).bend()); }
VALUE mirror(VALUE self) { return from_bool(chain_of(self).mirror()); }
VALUE vanished(VALUE self) { return from_bool(chain_vanished(self)); }

VALUE angles(VALUE self) {
  const VALUE list = make_array();
  for (const double angle : chain_of(self).angles()) push(list, from_double(angle));
  return list;
}

/// One number for each of `count` joints, from a list, a Range or a curve.
std::vector<double> spread(VALUE value, std::size_t count, const char* name) {
  const VALUE size = from_int(static_cast<int>(count));
  return numbers_from(call(internal_module("Spread"), rb_intern("over"), size, value, symbol(name)), name);
}

VALUE set_angles(VALUE self, VALUE value) {
  Chain& chain = editable_chain(self);
  chain.set_angles(RB_TYPE_P(value, T_ARRAY) ? numbers_from(value, "angles")
                                             : spread(value, chain.size(), "angles"));
  return value;
}

VALUE set_angle(VALUE self, VALUE value) {
  editable_chain(self).set_angle(number_from(value, "angle"));
  return value;
}

VALUE set_bend(VALUE self, VALUE value) {
  Chain& chain = editable_chain(self);
  if (RB_FLOAT_TYPE_P(value) || FIXNUM_P(value)) {
    chain.set_bend(to_double(value));
  } else {
    std::vector<double> angles = spread(value, chain.size() - 1, "bend");
    angles.insert(angles.begin(), chain.angle());
    chain.set_angles(angles);
  }
  return value;
}

VALUE set_mirror(VALUE self, VALUE value) {
  editable_chain(self).set_mirror(RTEST(value));
  return value;
}

VALUE vanish(VALUE self) {
  editable_chain(self).vanish();
  return self;
}

void define_chain() {
  const VALUE chain = chain_class();
  Native<RubyChain>::bind(chain);
  rb_define_const(chain, "MAX_LINKS", from_int(Chain::max_links));
  define_private_method<build>(chain, "native_build");
  define_private_method<attach>(chain, "native_attach");
  define_method<initialize_copy>(chain, "initialize_copy");
  define_method<size>(chain, "size");
  define_method<length>(chain, "length");
  define_method<angles>(chain, "angles");
  define_method<set_angles>(chain, "angles=");
  define_method<angle>(chain, "angle");
  define_method<set_angle>(chain, "angle=");
  define_method<bend>(chain, "bend");
  define_method<set_bend>(chain, "bend=");
  define_method<mirror>(chain, "mirror");
  define_method<set_mirror>(chain, "mirror=");
  define_method<vanish>(chain, "vanish");
  define_method<vanished>(chain, "vanished?");
}

const Registration registration(define_chain);

}  // namespace

void RubyChain::mark() const {
  for (const VALUE held : {parent, switches.target, switches.shader, switches.blend_name}) rb_gc_mark(held);
  for (const VALUE joint : joints) rb_gc_mark(joint);
  anchor.mark();
  if (pin) pin->mark();
}

VALUE chain_class() { return kagari_class("Chain"); }

RubyChain& holder_of(VALUE chain) {
  RubyChain& holder = Native<RubyChain>::get(chain);
  if (!holder.chain) raise(rb_eTypeError, "uninitialized Kagari::Chain: its initialize must call super");
  return holder;
}

Chain& chain_of(VALUE chain) { return *holder_of(chain).chain; }  // NOLINT(*-unchecked-optional-access)

Chain& editable_chain(VALUE chain) {
  expect_unfrozen(chain);
  return chain_of(chain);
}

void adopt(VALUE object, Chain chain) {
  RubyChain& holder = Native<RubyChain>::get(object);
  if (holder.chain) raise(rb_eTypeError, "already initialized Kagari::Chain");
  holder.memory.set(chain.size() * bytes_per_link);
  holder.chain = std::move(chain);
}

void follow_anchor(VALUE chain) {
  ask_anchor(chain, [](Chain& top, const RubyChain& holder, const Anchor& anchor) {
    const Placement place = placement_of(anchor.locate());
    if (holder.anchor.object() == anchor.object()) top.attach(place);
  });
}

bool chain_vanished(VALUE chain) {
  bool gone = chain_of(chain).vanished();
  if (!gone)
    ask_anchor(chain, [&](Chain&, const RubyChain&, const Anchor& anchor) { gone = anchor.vanished(); });
  return gone;
}

Point point_from(VALUE x, VALUE y, const char* name) {
  if (!NIL_P(y)) return {number_from(x, name), number_from(y, name)};
  const Location place = Anchor(x, Qnil, name).locate();
  return {place.x, place.y};
}

int whole_from(VALUE value, const char* name) {
  const double number = number_from(value, name);
  if (!(std::abs(number) <= 1e9)) throw InvalidArgument(std::string(name) + " cannot be " + inspect(value));
  return static_cast<int>(number);
}

std::vector<double> numbers_from(VALUE array, const char* name) {
  if (!RB_TYPE_P(array, T_ARRAY))
    raise(rb_eTypeError, std::string(name) + " must be an Array of numbers, not " + inspect(array));
  std::vector<double> numbers(RARRAY_LEN(array));
  for (std::size_t i = 0; i < numbers.size(); ++i)
    numbers[i] = number_from(rb_ary_entry(array, static_cast<long>(i)), name);
  return numbers;
}

}  // namespace kagari::rb
