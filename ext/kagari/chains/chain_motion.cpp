#include <algorithm>

#include "chains/chain.hpp"
#include "chains/chain_settings.hpp"
#include "chains/load.hpp"
#include "kagari/core/error.hpp"
#include "particles/obstacles.hpp"
#include "scene/barriers.hpp"
#include "scene/sprite.hpp"

namespace kagari::rb {
namespace {

Reach reach_from(const Settings& given, VALUE side) {
  Reach how;
  given.read("direction", how.direction);
  given.read("softness", how.softness);
  given.read("weight", how.weight);
  given.read("max_step", how.max_step);
  given.read("max_turn", how.max_turn);
  if (!NIL_P(side)) how.side = to_int(side) > 0 ? BendSide::clockwise : BendSide::anticlockwise;
  return how;
}

VALUE reach(VALUE self, VALUE x, VALUE y, VALUE options, VALUE side) {
  const Point target = point_from(x, y, "the target");
  const Reach how = NIL_P(options) ? Reach{} : reach_from(Settings(options), side);
  const bool reached = editable_chain(self).reach(target, how);
  report_memory(self);
  return from_bool(reached);
}

VALUE follow(VALUE self, Args args) {
  args.expect(1, 2);
  const Point head = point_from(args[0], args[1], "the head");
  editable_chain(self).follow(head);
  if (chain_of(self).attachment().fixed()) holder_of(self).parent = Qnil;
  return report_memory(self);
}

VALUE wave(VALUE self, VALUE options) {
  const Settings given(options);
  Wave wave;
  given.read("amplitude", wave.amplitude);
  given.read("wavelength", wave.wavelength);
  given.read("period", wave.period);
  given.read("phase", wave.phase);
  given.read("ramp", wave.ramp);
  editable_chain(self).wave(wave);
  return self;
}

VALUE spring(VALUE self, VALUE options) {
  const Settings given(options);
  Spring spring;
  given.read("stiffness", spring.stiffness);
  given.read("damping", spring.damping);
  given.read("gravity", spring.gravity);
  editable_chain(self).spring(spring);
  return report_memory(self);
}

std::optional<kagari::Anchor> pin_from(VALUE pin) {
  return NIL_P(pin) ? std::nullopt : std::optional(anchor_from(pin, Qnil, "pin"));
}

/// A rope does not meet itself, what it is tied to, or what it carries.
std::vector<Obstacle> obstacles_for(VALUE self, VALUE things, VALUE pin) {
  const VALUE owners = make_array();
  std::vector<Obstacle> obstacles = obstacles_from(things, owners);
  const Chain& chain = chain_of(self);
  std::vector<VALUE> own{self, pin, followed_object(chain.attachment())};
  for (const Load& load : chain.loads()) own.push_back(sprite_of_body(carried_by(load).thing));
  std::vector<Obstacle> others;
  for (std::size_t i = 0; i < obstacles.size(); ++i) {
    const VALUE owner = sprite_of_body(rb_ary_entry(owners, static_cast<long>(i)));
    if (std::ranges::find(own, owner) == own.end()) others.push_back(std::move(obstacles[i]));
  }
  return others;
}

void meet_scenes_maps(VALUE self) {
  static const ID maps = rb_intern("@maps");
  const VALUE stage = current_stage();
  if (NIL_P(stage)) return;
  std::vector<Obstacle> obstacles = obstacles_from(rb_attr_get(stage, maps));
  if (!obstacles.empty()) editable_chain(self).set_default_obstacles(std::move(obstacles));
}

void read_obstacles(VALUE self) {
  const VALUE things = holder_of(self).obstacles;
  if (NIL_P(things)) return meet_scenes_maps(self);
  const std::optional<Anchor> pin = chain_of(self).pinned_to();
  std::vector<Obstacle> obstacles = obstacles_for(self, things, pin ? followed_object(*pin) : Qnil);
  if (chain_of(self).running(ChainMotion::rope)) editable_chain(self).set_obstacles(std::move(obstacles));
}

VALUE rope(VALUE self, VALUE options) {
  const Settings given(options);
  VALUE pin = given["pin"];
  Rope rope{.pin = pin_from(pin)};
  given.read("gravity", rope.gravity);
  given.read("friction", rope.friction);
  given.read("floor", rope.floor);
  given.read("grip", rope.grip);
  const VALUE things = given["obstacles"];
  if (NIL_P(things)) {
    meet_scenes_maps(self);
  } else {
    rope.obstacles = obstacles_for(self, things, pin);
  }
  editable_chain(self).rope(rope);
  holder_of(self).obstacles = things;
  RB_GC_GUARD(pin);
  return report_memory(self);
}

VALUE set_pin(VALUE self, VALUE value) {
  editable_chain(self).pin(pin_from(value));
  return value;
}

/// Each key is a Hash, whose `angles` and `bend` are Arrays if it has them.
VALUE play(VALUE self, VALUE rows, VALUE loop) {
  std::vector<KeyPose> keys;
  for (long i = 0; i < RARRAY_LEN(expect_array(rows)); ++i) {
    const Settings given(rb_ary_entry(rows, i));
    KeyPose& key = keys.emplace_back();
    given.read("angles", key.angles);
    given.read("angle", key.angle);
    given.read("bend", key.bend);
    given.read("frames", key.frames);
    if (const VALUE easing = given["easing"]; !NIL_P(easing)) key.easing = Easing::named(to_name(easing));
  }
  editable_chain(self).play(std::move(keys), RTEST(loop));
  return report_memory(self);
}

ChainMotion motion_from(VALUE index) {
  return static_cast<ChainMotion>(std::clamp(to_int(index), 0, static_cast<int>(ChainMotion::keys)));
}

VALUE stop(VALUE self, VALUE motion) {
  editable_chain(self).stop(motion_from(motion));
  return self;
}

VALUE running(VALUE self, VALUE motion) { return from_bool(chain_of(self).running(motion_from(motion))); }

VALUE update(VALUE self) {
  if (editable_chain(self).running(ChainMotion::rope)) read_obstacles(self);
  editable_chain(self).update();
  return self;
}

VALUE cut(VALUE self, VALUE at, VALUE options, VALUE stays) {
  const int index = whole_from(at, "the joint to cut at");
  const Settings given(options);
  Fall fall;
  if (RTEST(stays)) fall.life.reset();
  given.read("gravity", fall.gravity);
  given.read("velocity", fall.velocity);
  given.read("spin", fall.spin);
  given.read("floor", fall.floor);
  given.read("life", fall.life);
  VALUE things = given["obstacles"];
  if (!NIL_P(things)) fall.obstacles = obstacles_for(self, things, Qnil);
  if (NIL_P(things) && chain_of(self).running(ChainMotion::rope)) things = holder_of(self).obstacles;

  const int links = static_cast<int>(editable_chain(self).size());
  if (index < -links)
    throw InvalidArgument("a chain of " + to_text(links) + " links has no link " + to_text(index));
  const auto place = static_cast<std::size_t>(index < 0 ? links + index : index);
  const VALUE loose = Native<RubyChain>::create();
  adopt(loose, chain_of(self).cut(place, fall));
  hand_over_joints(self, loose, place);
  for (const Load& load : chain_of(loose).loads()) carried_by(load).chain = loose;
  holder_of(loose).obstacles = things;
  holder_of(loose).switches = holder_of(self).switches;
  report_memory(self);
  return report_memory(loose);
}

void define_motion() {
  const VALUE chain = chain_class();
  define_private_method<reach>(chain, "native_reach");
  define_private_method<wave>(chain, "native_wave");
  define_private_method<spring>(chain, "native_spring");
  define_private_method<rope>(chain, "native_rope");
  define_private_method<play>(chain, "native_play");
  define_private_method<stop>(chain, "native_stop");
  define_private_method<running>(chain, "native_running?");
  define_private_method<cut>(chain, "native_cut");
  define_method<follow>(chain, "follow");
  define_method<set_pin>(chain, "pin=");
  define_method<update>(chain, "update");
}

const Registration registration(define_motion);

}  // namespace
}  // namespace kagari::rb
