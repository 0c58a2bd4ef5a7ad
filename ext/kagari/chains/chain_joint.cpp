#include <string>

#include "chains/chain.hpp"

namespace kagari::rb {
namespace {

VALUE root(VALUE self) { return joint_at(self, 0); }
VALUE tip(VALUE self) { return joint_at(self, chain_of(self).size()); }

// A slice shares its elements until it is changed, so `joints[i]` does not cost the chain's length.
VALUE joints(VALUE self) {
  RubyChain& holder = holder_of(self);
  if (NIL_P(holder.joint_list)) {
    const VALUE list = make_array();
    for (std::size_t i = 0; i <= chain_of(self).size(); ++i) push(list, joint_at(self, i));
    holder.joint_list = rb_obj_freeze(list);
  }
  return protect([&] { return rb_ary_subseq(holder.joint_list, 0, RARRAY_LEN(holder.joint_list)); });
}

VALUE positions(VALUE self) {
  const VALUE list = make_array();
  for (const Point& point : chain_of(self).positions())
    push(list, make_array({from_double(point.x), from_double(point.y)}));
  return list;
}

VALUE x(VALUE self) { return from_double(joint_placement(self).position.x); }
VALUE y(VALUE self) { return from_double(joint_placement(self).position.y); }
VALUE angle(VALUE self) { return from_double(joint_placement(self).angle); }
VALUE mirrored(VALUE self) { return from_bool(joint_placement(self).mirrored); }
VALUE index(VALUE self) { return from_int(static_cast<int>(native_joint(self).index())); }
VALUE chain(VALUE self) { return joint_of(self).chain; }
VALUE vanished(VALUE self) { return from_bool(chain_vanished(joint_of(self).chain)); }

/// [x, y, angle, mirrored] of a point on the joint's own axes, as it is drawn.
VALUE mount(VALUE self, VALUE offset) {
  const Point shift = point_at(offset, "offset");
  const Placement place = native_joint(self).anchor().offset(shift).locate();
  return make_array({from_double(place.position.x), from_double(place.position.y), from_double(place.angle),
                     from_bool(place.mirrored)});
}

void define_joint() {
  define_method<root>(chain_class(), "root");
  define_method<tip>(chain_class(), "tip");
  define_method<joints>(chain_class(), "joints");
  define_method<positions>(chain_class(), "positions");

  const VALUE joint = rb_define_class_under(chain_class(), "Joint", rb_cObject);
  Native<RubyJoint>::bind(joint);
  rb_undef_method(rb_singleton_class(joint), "new");
  define_private_method<mount>(joint, "native_mount");
  define_method<x>(joint, "x");
  define_method<y>(joint, "y");
  define_method<angle>(joint, "angle");
  define_method<mirrored>(joint, "mirrored?");
  define_method<index>(joint, "index");
  define_method<chain>(joint, "chain");
  define_method<vanished>(joint, "vanished?");
}

const Registration registration(define_joint);

}  // namespace

// There is one Ruby object for each joint, so that a cut can tell them all which chain they are now on.
VALUE joint_at(VALUE chain, std::size_t index) {
  RubyChain& holder = holder_of(chain);
  holder.joints.resize(chain_of(chain).size() + 1, Qnil);
  if (NIL_P(holder.joints[index])) {
    const VALUE joint = Native<RubyJoint>::create();
    Native<RubyJoint>::get(joint) = {chain_of(chain).joint(index), chain};
    holder.joints[index] = joint;
  }
  return holder.joints[index];
}

RubyJoint& joint_of(VALUE joint) {
  RubyJoint& holder = Native<RubyJoint>::get(joint);
  if (!holder.joint) raise(rb_eTypeError, "uninitialized joint: get one from a Chain's joints");
  return holder;
}

const Joint& native_joint(VALUE joint) {
  return *joint_of(joint).joint;  // NOLINT(*-unchecked-optional-access)
}

Placement joint_placement(VALUE joint) { return native_joint(joint).placement(); }

void hand_over_joints(VALUE chain, VALUE loose, std::size_t index) {
  holder_of(chain).joint_list = Qnil;
  std::vector<VALUE>& from = holder_of(chain).joints;
  std::vector<VALUE>& to = holder_of(loose).joints;
  to.resize(chain_of(loose).size() + 1, Qnil);
  for (std::size_t i = index == 0 ? 0 : index + 1; i < from.size(); ++i) {
    if (NIL_P(from[i])) continue;
    joint_of(from[i]).chain = loose;
    to[i - index] = std::exchange(from[i], Qnil);
  }
}

}  // namespace kagari::rb
