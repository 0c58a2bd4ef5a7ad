// Kagari::World.
#include "particles/world.hpp"

#include <cmath>
#include <utility>

#include "kagari/core/error.hpp"
#include "particles/obstacles.hpp"
#include "particles/targets.hpp"
#include "render/canvas.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {
namespace {

void each_tied(RubyWorld& world, void (RubyEmitter::*action)()) {
  RubyWorld::each(world.tied, [&](RubyEmitter& emitter) { (emitter.*action)(); });
}

void drop_finished(std::vector<VALUE>& emitters, bool RubyEmitter::*is_there) {
  std::erase_if(emitters, [&](VALUE emitter) {
    RubyEmitter& state = emitter_state(emitter);
    state.*is_there = !state.emitter().finished() || state.has_news();
    return !(state.*is_there);
  });
}

VALUE step(VALUE self, Args args) {
  RubyWorld& world = world_state(self);
  repeat_frames(args, [&] {
    world.step_due = false;
    world.cache.expire();
    if (world.native.paused()) return false;
    world.read_obstacles();
    drop_finished(world.tied, &RubyEmitter::tied);
    each_tied(world, &RubyEmitter::read_own_obstacles);
    world.native.step();
    world.cache.expire();
    world.cache.prune();
    world.report_memory();
    each_tied(world, &RubyEmitter::look_up_hits);
    each_tied(world, &RubyEmitter::tell_blocks);
    return args.size() > 0 && !world.native.emitters().empty();
  });
  return self;
}

void draw_on(RubyWorld& world, VALUE target) {
  drop_finished(world.tied, &RubyEmitter::tied);
  each_tied(world, &RubyEmitter::before_draw);
  Canvas& canvas = sprite_canvas_from(target);
  if (world.automatic) {
    world.native.draw_without_targets(canvas);
  } else {
    world.native.draw(canvas);
  }
  world.report_memory();
}

VALUE draw(VALUE self, Args args) {
  args.expect(0, 1);
  RubyWorld& world = world_state(self);
  draw_on(world, args[0]);
  if (world.automatic) draw_targets_by_hand(world, sprite_canvas_from(args[0]));
  world.drawn = true;
  return self;
}

VALUE begin_frame(VALUE /*self*/, VALUE object, VALUE steps) {
  RubyWorld& world = world_state(object);
  world.step_due = RTEST(steps);
  if (!std::exchange(world.automatic, true)) {
    for (const VALUE emitter : world.tied) list_under_target(emitter);
  }
  return object;
}

VALUE draw_automatically(VALUE /*self*/, VALUE world) {
  draw_on(world_state(world), Qnil);
  return world;
}

VALUE take_drawn(VALUE self) { return from_bool(std::exchange(world_state(self).drawn, false)); }

VALUE clear(VALUE self) {
  RubyWorld& world = world_state(self);
  world.native.clear();
  drop_finished(world.tied, &RubyEmitter::tied);
  drop_finished(world.emitters, &RubyEmitter::listed);
  world.report_memory();
  return self;
}

VALUE emitters(VALUE self) {
  const VALUE array = make_array();
  for (const VALUE emitter : world_state(self).emitters) {
    if (!emitter_state(emitter).emitter().finished()) push(array, emitter);
  }
  return array;
}

VALUE count(VALUE self) { return from_int(static_cast<int>(world_state(self).native.count())); }
VALUE is_paused(VALUE self) { return from_bool(world_state(self).native.paused()); }

VALUE set_paused(VALUE self, VALUE paused) {
  world_state(self).native.set_paused(RTEST(paused));
  return paused;
}

VALUE time_scale(VALUE self) { return from_double(world_state(self).native.time_scale()); }

VALUE set_time_scale(VALUE self, VALUE scale) {
  world_state(self).native.set_time_scale(number_from(scale, "time_scale"));
  return scale;
}

VALUE hit_stop(VALUE self, VALUE frames) {
  world_state(self).native.hit_stop(static_cast<int>(count_from(frames, "frames", 1e9)));
  return self;
}

VALUE set_lag(VALUE /*self*/, VALUE world, VALUE frames) {
  world_state(world).native.set_lag(number_from(frames, "lag"));
  return world;
}

VALUE ambient(VALUE self) {
  const std::optional<Color> color = world_state(self).native.ambient();
  return color ? from_color(*color) : Qnil;
}

VALUE set_ambient(VALUE self, VALUE color) {
  if (!NIL_P(color) && !RB_TYPE_P(color, T_ARRAY))
    raise(rb_eTypeError, "ambient must be [r, g, b] or nil, not " + inspect(color));
  world_state(self).native.set_ambient(NIL_P(color) ? std::nullopt : std::optional(to_color(color)));
  return color;
}

void use_obstacles(RubyWorld& world, ObstacleParts one) {
  world.native.share_obstacles(one.front()->set);
  world.obstacle_parts = std::move(one);
}

VALUE obstacles(VALUE self) { return world_state(self).obstacles; }

VALUE set_obstacles(VALUE self, VALUE things) {
  RubyWorld& world = world_state(self);
  world.cache.expire();
  use_obstacles(world, {world.cache.read(things)});
  world.cache.expire();
  world.obstacles = things;
  return things;
}

VALUE find_touching(VALUE self, VALUE things, VALUE remove) {
  const std::vector<Obstacle> shapes = obstacles_from(things);
  World& world = world_state(self).native;
  return array_of_points(RTEST(remove) ? world.remove_touching(shapes) : world.touching(shapes));
}

void define_world() {
  const VALUE world = kagari_class("World");
  Native<RubyWorld>::bind(world);
  define_method<step>(world, "step");
  define_method<draw>(world, "draw");
  define_method<take_drawn>(world, "take_drawn");
  define_method<clear>(world, "clear");
  define_method<emitters>(world, "emitters");
  define_method<count>(world, "count");
  define_method<is_paused>(world, "paused?");
  define_method<set_paused>(world, "paused=");
  define_method<time_scale>(world, "time_scale");
  define_method<set_time_scale>(world, "time_scale=");
  define_method<hit_stop>(world, "hit_stop");
  define_method<ambient>(world, "ambient");
  define_method<set_ambient>(world, "ambient=");
  define_method<obstacles>(world, "obstacles");
  define_method<set_obstacles>(world, "obstacles=");
  define_method<find_touching>(world, "find_touching");

  const VALUE internal = internal_module("Effects");
  define_singleton_method<begin_frame>(internal, "begin_frame");
  define_singleton_method<set_lag>(internal, "set_lag");
  define_singleton_method<draw_automatically>(internal, "draw");
}

const Registration registration(define_world);

}  // namespace

void RubyWorld::mark() const {
  for (const VALUE emitter : emitters) rb_gc_mark(emitter);
  for (const VALUE emitter : tied) rb_gc_mark(emitter);
  rb_gc_mark(obstacles);
  cache.mark();
}

void RubyWorld::enlist(VALUE emitter) {
  RubyEmitter& state = emitter_state(emitter);
  if (state.emitter().finished()) return;
  // Looking at every emitter in every frame would cost more than stepping them.
  if (emitters.size() > 2 * emitters_after_pruning) {
    drop_finished(emitters, &RubyEmitter::listed);
    drop_finished(tied, &RubyEmitter::tied);
    emitters_after_pruning = emitters.size();
  }
  if (!std::exchange(state.listed, true)) emitters.push_back(emitter);
  if (state.needs_ties() && !std::exchange(state.tied, true)) tied.push_back(emitter);
  list_under_target(emitter);
}

void RubyWorld::remove(VALUE emitter) {
  if (std::exchange(emitter_state(emitter).listed, false)) std::erase(emitters, emitter);
  if (std::exchange(emitter_state(emitter).tied, false)) std::erase(tied, emitter);
}

void RubyWorld::read_obstacles() {
  if (!NIL_P(obstacles)) use_obstacles(*this, {cache.read(obstacles)});
}

void RubyWorld::report_memory() { memory.set(native.bytes() + native.drawing_bytes()); }

std::size_t count_from(VALUE value, const char* name, double most) {
  const double number = number_from(value, name);
  if (!(number >= 0 && number <= most))
    throw InvalidArgument(std::string(name) + " must be from 0 to " + to_text(most) + ", not " +
                          to_text(number));
  if (number != std::floor(number))
    throw InvalidArgument(std::string(name) + " must be a whole number, not " + to_text(number));
  return static_cast<std::size_t>(number);
}

}  // namespace kagari::rb
