#include "chains/chain.hpp"

#include <cmath>
#include <string>

#include "chains/load.hpp"
#include "image/image.hpp"
#include "kagari/core/error.hpp"

namespace kagari::rb {
namespace {

VALUE attach(VALUE self, VALUE at, VALUE offset) {
  if (Native<RubyChain>::find(at) != nullptr) at = joint_at(at, 0);
  const bool on_joint = Native<RubyJoint>::find(at) != nullptr;
  const Point shift = NIL_P(offset) ? Point{} : point_at(offset, "offset");
  editable_chain(self).attach(on_joint ? native_joint(at).anchor() : anchor_from(at), shift);
  holder_of(self).parent = on_joint ? at : Qnil;
  RB_GC_GUARD(at);
  return self;
}

double length_from(VALUE row, VALUE skin, long links) {
  if (const VALUE length = rb_ary_entry(row, 0); !NIL_P(length)) return number_from(length, "length");
  if (RTEST(skin) && skin != Qtrue) return natural_length(image_from(skin), static_cast<int>(links));
  LinkLook look;
  if (const VALUE scale = rb_ary_entry(row, 5); !NIL_P(scale)) look.scale = number_from(scale, "scale");
  if (const VALUE image = rb_ary_entry(row, 4); !NIL_P(image)) look.image = image_from(image);
  return natural_length(look);
}

/// Each link is [length or nil, angle, stiffness, nil or [min, max], image, scale].
VALUE build(VALUE self, VALUE rows, VALUE skin) {
  std::vector<Link> links;
  for (long i = 0; i < RARRAY_LEN(expect_array(rows)); ++i) {
    const VALUE row = expect_array(rb_ary_entry(rows, i));
    Link& link = links.emplace_back(Link{.length = length_from(row, skin, RARRAY_LEN(rows)),
                                         .angle = number_from(rb_ary_entry(row, 1), "angle"),
                                         .stiffness = number_from(rb_ary_entry(row, 2), "stiffness")});
    if (NIL_P(rb_ary_entry(row, 3))) continue;
    const VALUE limit = expect_array(rb_ary_entry(row, 3));
    link.limit = {number_from(rb_ary_entry(limit, 0), "limit"), number_from(rb_ary_entry(limit, 1), "limit")};
  }
  adopt(self, Chain({}, links));
  return report_memory(self);
}

VALUE initialize_copy(VALUE self, VALUE original) {
  if (self == original) return self;
  adopt(self, chain_of(original).clone());
  RubyChain& copy = holder_of(self);
  const RubyChain& source = holder_of(original);
  copy.parent = source.parent;
  copy.obstacles = source.obstacles;
  copy.switches = source.switches;
  return report_memory(self);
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
  for (const VALUE held :
       {parent, obstacles, joint_list, switches.target, switches.shader, switches.blend_name})
    rb_gc_mark(held);
  for (const VALUE joint : joints) rb_gc_mark(joint);
  if (!chain) return;
  mark_anchor(chain->attachment());
  if (const auto pin = chain->pinned_to()) mark_anchor(*pin);
  for (const Load& load : chain->loads()) mark_load(load);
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
  holder.chain = std::move(chain);
}

VALUE report_memory(VALUE chain) {
  RubyChain& holder = holder_of(chain);
  const std::size_t bytes = chain_of(chain).memory_size();
  if (std::exchange(holder.reported, bytes) != bytes) holder.memory.set(bytes);
  return chain;
}

bool chain_vanished(VALUE chain) { return chain_of(chain).vanished(); }

Point point_from(VALUE x, VALUE y, const char* name) {
  if (NIL_P(y)) return point_at(x, name);
  return {number_from(x, name), number_from(y, name)};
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
