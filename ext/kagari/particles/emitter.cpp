// Kagari::Emitter: its life cycle and play. Its keywords are sorted out in lib/kagari/emitter.rb.
#include "particles/emitter.hpp"

#include "core/seed.hpp"
#include "particles/effect.hpp"
#include "particles/obstacles.hpp"
#include "particles/targets.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {
namespace {

struct RubySnapshot {
  static constexpr const char* ruby_name = "Kagari::Emitter::Snapshot";

  std::optional<EmitterSnapshot> snapshot;
  VALUE effect = Qnil;
  unsigned effect_reloads = 0;
  HeldMemory memory;

  void mark() const { rb_gc_mark(effect); }
};

Emitter& emitter_of(VALUE self) { return emitter_state(self).emitter(); }

RubyWorld& world_of(VALUE self) {
  emitter_of(self);
  return Native<RubyWorld>::get(emitter_state(self).world);
}

// Call it after anything that may have brought the emitter to life, or given it a tie.
VALUE enlisted(VALUE self) {
  RubyWorld& world = world_of(self);
  world.enlist(self);
  world.report_memory();
  return self;
}

void expect_fresh(VALUE self) {
  if (emitter_state(self).native) raise(rb_eTypeError, "already initialized Emitter");
}

// Makes it, with no particles yet.
VALUE prepare(VALUE self, VALUE effect, VALUE world, VALUE seed, VALUE velocity) {
  EmitterDef def;
  def.seed = next_seed();
  if (!NIL_P(seed)) protect([&] { def.seed = NUM2ULL(seed); });
  if (!NIL_P(velocity)) def.velocity = point_at(velocity, "velocity");
  expect_fresh(self);
  RubyEmitter& state = emitter_state(self);
  state.native = world_state(world).native.burst(effect_from(effect), 0, def);
  state.world = world;
  state.effect = effect;
  state.effect_reloads = Native<RubyEffect>::get(effect).reloads;
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  expect_fresh(self);
  const Emitter twin = emitter_of(original).copy();
  RubyEmitter& copy = emitter_state(self) = emitter_state(original);
  copy.native = twin;
  copy.listed = copy.tied = false;
  copy.inbox = nullptr;
  copy.listed_target = copy.things_hit = Qnil;
  copy.listen();
  return enlisted(self);
}

VALUE effect(VALUE self) { return emitter_state(self).effect; }
VALUE count(VALUE self) { return from_int(static_cast<int>(emitter_of(self).count())); }
VALUE positions(VALUE self) { return array_of_points(emitter_of(self).positions()); }
VALUE is_emitting(VALUE self) { return from_bool(emitter_of(self).emitting()); }
VALUE is_vanished(VALUE self) { return from_bool(emitter_of(self).finished()); }
VALUE world(VALUE self) { return emitter_state(self).world; }

VALUE set_world(VALUE self, VALUE other) {
  RubyWorld& world = Native<RubyWorld>::get(other);
  if (&world == &world_of(self)) return other;
  world.native.add(emitter_of(self));
  world_of(self).remove(self);
  emitter_state(self).look_up_hits();
  emitter_state(self).use_obstacles({});
  emitter_state(self).world = other;
  list_under_target(self);
  enlisted(self);
  return other;
}

VALUE step(VALUE self, Args args) {
  repeat_frames(args, [&] {
    world_of(self).cache.expire();
    emitter_state(self).read_all_obstacles();
    emitter_of(self).step();
    world_of(self).cache.expire();
    world_of(self).report_memory();
    emitter_state(self).tell_blocks();
    return !emitter_of(self).finished();
  });
  return self;
}

VALUE burst(VALUE self, Args args) {
  args.expect(0, 1);
  std::optional<std::size_t> size;
  if (!NIL_P(args[0])) size = count_from(args[0], "count", Emitter::max_burst);
  emitter_of(self);
  emitter_state(self).take_reloaded_effect();
  emitter_of(self).burst(size);
  return enlisted(self);
}

VALUE start(VALUE self) {
  emitter_of(self);
  emitter_state(self).take_reloaded_effect();
  if (emitter_of(self).effect().warm_up() > 0) emitter_state(self).read_all_obstacles();
  emitter_of(self).start();
  return enlisted(self);
}

VALUE stop(VALUE self) {
  emitter_of(self).stop();
  return self;
}

VALUE vanish(VALUE self) {
  emitter_of(self).clear();
  return self;
}

VALUE obstacles(VALUE self) { return emitter_state(self).obstacles; }

VALUE set_obstacles(VALUE self, VALUE things) {
  VALUE home = emitter_state(self).world;
  ObstacleParts parts = world_of(self).cache.check(things);
  emitter_state(self).use_obstacles(home == emitter_state(self).world ? std::move(parts) : ObstacleParts());
  RB_GC_GUARD(home);
  emitter_state(self).obstacles = things;
  enlisted(self);
  return things;
}

VALUE add_attractor(VALUE self, VALUE to, VALUE pull, VALUE swirl, VALUE radius, VALUE absorb) {
  const auto number = [](VALUE value, const char* name) {
    return static_cast<float>(number_from(value, name));
  };
  const kagari::Anchor anchor = anchor_from(to, Qnil, "to");
  const Attractor attractor{
      {}, number(pull, "pull"), number(swirl, "swirl"), number(radius, "radius"), number(absorb, "absorb")};
  emitter_of(self).attract(anchor, attractor);
  RB_GC_GUARD(to);
  return enlisted(self);
}

VALUE clear_attractors(VALUE self) {
  emitter_of(self).set_attractors({});
  return self;
}

template <VALUE RubyEmitter::*Block>
VALUE set_block(VALUE self, VALUE block) {
  emitter_of(self);
  emitter_state(self).*Block = block;
  emitter_state(self).listen();
  return enlisted(self);
}

VALUE find_touching(VALUE self, VALUE things, VALUE remove) {
  const std::vector<Obstacle> shapes = obstacles_from(things);
  Emitter& emitter = emitter_of(self);
  return array_of_points(RTEST(remove) ? emitter.remove_touching(shapes) : emitter.touching(shapes));
}

VALUE snapshot(VALUE self) {
  const VALUE object = Native<RubySnapshot>::create();
  RubySnapshot& saved = Native<RubySnapshot>::get(object);
  saved.snapshot = emitter_of(self).snapshot();
  saved.effect = emitter_state(self).effect;
  saved.effect_reloads = emitter_state(self).effect_reloads;
  saved.memory.set(saved.snapshot->bytes());
  return object;
}

VALUE restore(VALUE self, VALUE object) {
  const RubySnapshot& saved = Native<RubySnapshot>::get(object);
  if (!saved.snapshot) raise(dxruby_error(), "uninitialized Snapshot");
  emitter_of(self).restore(*saved.snapshot);
  emitter_state(self).effect = saved.effect;
  emitter_state(self).effect_reloads = saved.effect_reloads;
  return enlisted(self);
}

void define_emitter() {
  const VALUE emitter = kagari_class("Emitter");
  Native<RubyEmitter>::bind(emitter);
  const VALUE saved = rb_define_class_under(emitter, "Snapshot", rb_cObject);
  Native<RubySnapshot>::bind(saved);
  rb_undef_alloc_func(saved);
  define_method<prepare>(emitter, "prepare");
  define_method<initialize_copy>(emitter, "initialize_copy");
  define_method<effect>(emitter, "effect");
  define_method<count>(emitter, "count");
  define_method<positions>(emitter, "positions");
  define_method<is_emitting>(emitter, "emitting?");
  define_method<is_vanished>(emitter, "vanished?");
  define_method<world>(emitter, "world");
  define_method<set_world>(emitter, "world=");
  define_method<step>(emitter, "step");
  define_method<burst>(emitter, "burst");
  define_method<start>(emitter, "start");
  define_method<stop>(emitter, "stop");
  define_method<vanish>(emitter, "vanish");
  define_method<obstacles>(emitter, "obstacles");
  define_method<set_obstacles>(emitter, "obstacles=");
  define_method<add_attractor>(emitter, "add_attractor");
  define_method<clear_attractors>(emitter, "clear_attractors");
  define_method<set_block<&RubyEmitter::on_hit>>(emitter, "hit_block=");
  define_method<set_block<&RubyEmitter::on_death>>(emitter, "death_block=");
  define_method<find_touching>(emitter, "find_touching");
  define_method<snapshot>(emitter, "snapshot");
  define_method<restore>(emitter, "restore");
}

const Registration registration(define_emitter);

}  // namespace
}  // namespace kagari::rb
