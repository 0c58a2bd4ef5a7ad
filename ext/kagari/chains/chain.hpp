#pragma once

#include <optional>
#include <vector>

#include "kagari/chains/chain.hpp"
#include "ruby/private_method.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {

/// How Ruby's `draw` draws a chain, and whether it collides.
struct ChainSwitches {
  VALUE target = Qnil;
  VALUE shader = Qnil;
  VALUE blend_name = Qnil;
  Blend blend;
  int alpha = 255;
  bool visible = true;
  bool collision_enable = true;
};

struct RubyChain {
  static constexpr const char* ruby_name = "Kagari::Chain";

  std::optional<Chain> chain;  ///< Set once, so a reference to it lasts as long as the Ruby object.
  VALUE parent = Qnil;         ///< The Joint that it is rooted on.
  VALUE obstacles = Qnil;      ///< As a rope was given them.
  ChainSwitches switches;
  std::vector<VALUE> joints;  ///< Each is nil until it is asked for.
  VALUE joint_list = Qnil;    ///< An Array of them all, once that has been asked for.
  std::optional<int> hit_link;
  HeldMemory memory;
  std::size_t reported = 0;  ///< What `memory` was last set to.

  void mark() const;
};

struct RubyJoint {
  static constexpr const char* ruby_name = "Kagari::Chain::Joint";

  std::optional<Joint> joint;
  VALUE chain = Qnil;

  void mark() const { rb_gc_mark(chain); }
};

VALUE chain_class();
/// TypeError unless it is an initialised Chain.
RubyChain& holder_of(VALUE chain);
Chain& chain_of(VALUE chain);
/// The same, for changing it: FrozenError if it is frozen.
Chain& editable_chain(VALUE chain);
/// Gives a new Ruby object its chain. It cannot run the collector.
void adopt(VALUE object, Chain chain);
/// Tells the collector what the chain holds now, which may run it. Returns the chain.
VALUE report_memory(VALUE chain);

/// Whether it, or what it is rooted on, has vanished. May run Ruby code.
bool chain_vanished(VALUE chain);

/// The one Ruby object for a joint.
VALUE joint_at(VALUE chain, std::size_t index);
RubyJoint& joint_of(VALUE joint);
const Joint& native_joint(VALUE joint);
/// May run Ruby code.
Placement joint_placement(VALUE joint);
/// Gives the joints from `index` on to the part that a cut there has set loose.
void hand_over_joints(VALUE chain, VALUE loose, std::size_t index);

/// Two numbers, or with a nil `y`, anything that `at:` takes.
Point point_from(VALUE x, VALUE y, const char* name);
/// Truncates a number. The error for anything else names the parameter.
int whole_from(VALUE value, const char* name);
std::vector<double> numbers_from(VALUE array, const char* name);

}  // namespace kagari::rb
