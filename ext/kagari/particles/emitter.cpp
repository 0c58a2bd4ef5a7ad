// Kagari::Emitter: its life cycle and play. Its keywords are sorted out in lib/kagari/emitter.rb.
#include "particles/emitter.hpp"

#include "core/seed.hpp"
#include "particles/effect.hpp"
#include "particles/obstacles.hpp"
#include "particles/world.hpp"

namespace kagari::rb {
namespace {

struct Saved {
  static constexpr const char* ruby_name = "Kagari::Emitter::Snapshot";

  std::optional<EmitterSnapshot> snapshot;
  Location frame;
  double angle = 0;
  HeldMemory memory;
};

Emitter& emitter_of(VALUE self) { return playing(self).emitter(); }

Stage& stage_of(VALUE self) {
  emitter_of(self);
  return Native<Stage>::get(playing(self).world);
}

// Call it after anything that may have brought the emitter to life, or given it a tie.
VALUE enlisted(VALUE self) {
  Stage& stage = stage_of(self);
  stage.enlist(self);
  stage.report_memory();
  return self;
}

void expect_fresh(VALUE self) {
  if (playing(self).native) raise(rb_eTypeError, "already initialized Emitter");
}

// Makes it, with no particles yet.
VALUE prepare(VALUE self, VALUE effect, VALUE world, VALUE seed, VALUE velocity) {
  EmitterDef def;
  def.seed = next_seed();
  if (!NIL_P(seed)) protect([&] { def.seed = NUM2ULL(seed); });
  if (!NIL_P(velocity)) {
    const Location speed = Anchor(velocity, Qnil, "velocity").locate();
    def.velocity = {static_cast<float>(speed.x), static_cast<float>(speed.y)};
  }
  expect_fresh(self);
  playing(self).native = Native<Stage>::get(world).world.burst(effect_from(effect), 0, def);
  playing(self).world = world;
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  expect_fresh(self);
  const Emitter twin = emitter_of(original).copy();
  Playing& copy = playing(self) = playing(original);
  copy.native = twin;
  copy.listed = copy.tied = false;
  copy.inbox = nullptr;
  copy.listen();
  return enlisted(self);
}

VALUE effect(VALUE self) { return wrap_effect(emitter_of(self).effect()); }
VALUE count(VALUE self) { return from_int(static_cast<int>(emitter_of(self).count())); }
VALUE positions(VALUE self) { return array_of_points(emitter_of(self).positions()); }
VALUE is_emitting(VALUE self) { return from_bool(emitter_of(self).emitting()); }
VALUE is_vanished(VALUE self) { return from_bool(emitter_of(self).finished()); }
VALUE world(VALUE self) { return playing(self).world; }

VALUE set_world(VALUE self, VALUE other) {
  Stage& stage = Native<Stage>::get(other);
  if (&stage == &stage_of(self)) return other;
  stage.world.add(emitter_of(self));
  stage_of(self).remove(self);
  playing(self).world = other;
  enlisted(self);
  return other;
}

VALUE step(VALUE self, Args args) {
  repeat_frames(args, [&] {
    stage_of(self).read_obstacles();
    playing(self).before_step();
    emitter_of(self).step();
    stage_of(self).report_memory();
    playing(self).tell_blocks();
    return !emitter_of(self).finished();
  });
  return self;
}

// While it lay finished, what it follows may have gone anywhere.
void catch_up(VALUE self) {
  Playing& state = playing(self);
  state.jumps = state.jumps || state.emitter().finished();
  state.before_step();
}

VALUE burst(VALUE self, Args args) {
  args.expect(0, 1);
  std::optional<std::size_t> size;
  if (!NIL_P(args[0])) size = count_from(args[0], "count", Emitter::max_burst);
  catch_up(self);
  emitter_of(self).burst(size);
  return enlisted(self);
}

VALUE start(VALUE self) {
  const bool followed = !playing(self).anchor.fixed();
  stage_of(self).read_obstacles();
  catch_up(self);
  const bool lost = followed && playing(self).anchor.fixed();
  if (!lost) emitter_of(self).start();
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

VALUE obstacles(VALUE self) { return playing(self).obstacles; }

VALUE set_obstacles(VALUE self, VALUE things) {
  const std::vector<Obstacle> shapes = obstacles_from(things);
  emitter_of(self).set_obstacles(shapes);
  playing(self).obstacles = things;
  enlisted(self);
  return things;
}

VALUE add_pull(VALUE self, VALUE to, VALUE pull, VALUE swirl, VALUE radius, VALUE absorb) {
  const auto number = [](VALUE value, const char* name) {
    return static_cast<float>(number_from(value, name));
  };
  const Playing::Pull added{
      Anchor(to, Qnil, "to"),
      {{}, number(pull, "pull"), number(swirl, "swirl"), number(radius, "radius"), number(absorb, "absorb")}};
  Playing& state = playing(self);
  state.pulls.push_back(added);
  try {
    state.read_pulls();
  } catch (...) {
    if (!state.pulls.empty()) state.pulls.pop_back();
    throw;
  }
  return enlisted(self);
}

VALUE clear_attractors(VALUE self) {
  playing(self).pulls.clear();
  playing(self).read_pulls();
  return self;
}

template <VALUE Playing::*Block>
VALUE set_block(VALUE self, VALUE block) {
  emitter_of(self);
  playing(self).*Block = block;
  playing(self).listen();
  return enlisted(self);
}

VALUE find_touching(VALUE self, VALUE things, VALUE remove) {
  const std::vector<Obstacle> shapes = obstacles_from(things);
  Emitter& emitter = emitter_of(self);
  return array_of_points(RTEST(remove) ? emitter.remove_touching(shapes) : emitter.touching(shapes));
}

VALUE snapshot(VALUE self) {
  constexpr std::size_t usual_particle_bytes = 40;
  const VALUE object = Native<Saved>::create();
  Saved& saved = Native<Saved>::get(object);
  saved.snapshot = emitter_of(self).snapshot();
  saved.frame = playing(self).frame;
  saved.angle = playing(self).angle;
  saved.memory.set(emitter_of(self).count() * usual_particle_bytes);
  return object;
}

VALUE restore(VALUE self, VALUE object) {
  const Saved& saved = Native<Saved>::get(object);
  if (!saved.snapshot) raise(dxruby_error(), "uninitialized Snapshot");
  emitter_of(self).restore(*saved.snapshot);
  playing(self).frame = saved.frame;
  playing(self).angle = saved.angle;
  return enlisted(self);
}

void define_emitter() {
  const VALUE emitter = kagari_class("Emitter");
  Native<Playing>::bind(emitter);
  const VALUE saved = rb_define_class_under(emitter, "Snapshot", rb_cObject);
  Native<Saved>::bind(saved);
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
  define_method<add_pull>(emitter, "add_pull");
  define_method<clear_attractors>(emitter, "clear_attractors");
  define_method<set_block<&Playing::on_hit>>(emitter, "hit_block=");
  define_method<set_block<&Playing::on_death>>(emitter, "death_block=");
  define_method<find_touching>(emitter, "find_touching");
  define_method<snapshot>(emitter, "snapshot");
  define_method<restore>(emitter, "restore");
}

const Registration registration(define_emitter);

}  // namespace
}  // namespace kagari::rb
