// Kagari::World.
#include "particles/world.hpp"

#include <cmath>
#include <utility>

#include "particles/checks.hpp"
#include "particles/emitter.hpp"
#include "particles/obstacles.hpp"
#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

Stage& stage_of(VALUE self) { return Native<Stage>::get(self); }

// Ruby code may change the list meanwhile, so it is read afresh for each.
void each_tied(Stage& stage, void (Playing::*action)()) {
  for (std::size_t i = 0; i < stage.tied.size(); ++i) {  // NOLINT(modernize-loop-convert)
    VALUE emitter = stage.tied[i];
    (playing(emitter).*action)();
    RB_GC_GUARD(emitter);
  }
}

void drop_finished(std::vector<VALUE>& emitters, bool Playing::*is_there) {
  std::erase_if(emitters, [&](VALUE emitter) {
    Playing& state = playing(emitter);
    state.*is_there = !state.emitter().finished() || state.has_news();
    return !(state.*is_there);
  });
}

VALUE step(VALUE self, Args args) {
  Stage& stage = stage_of(self);
  repeat_frames(args, [&] {
    if (stage.world.paused()) return false;
    stage.read_obstacles();
    drop_finished(stage.tied, &Playing::tied);
    each_tied(stage, &Playing::before_step);
    stage.world.step();
    stage.report_memory();
    each_tied(stage, &Playing::tell_blocks);
    return args.size() > 0 && !stage.world.emitters().empty();
  });
  return self;
}

VALUE draw(VALUE self, Args args) {
  args.expect(0, 1);
  Stage& stage = stage_of(self);
  drop_finished(stage.tied, &Playing::tied);
  each_tied(stage, &Playing::before_draw);
  stage.world.draw(sprite_canvas_from(args[0]));
  stage.drawn = true;
  return self;
}

VALUE take_drawn(VALUE self) { return from_bool(std::exchange(stage_of(self).drawn, false)); }

VALUE clear(VALUE self) {
  Stage& stage = stage_of(self);
  stage.world.clear();
  drop_finished(stage.tied, &Playing::tied);
  drop_finished(stage.emitters, &Playing::listed);
  stage.report_memory();
  return self;
}

VALUE emitters(VALUE self) {
  const VALUE array = make_array();
  for (const VALUE emitter : stage_of(self).emitters) {
    if (!playing(emitter).emitter().finished()) push(array, emitter);
  }
  return array;
}

VALUE count(VALUE self) { return from_int(static_cast<int>(stage_of(self).world.count())); }
VALUE is_paused(VALUE self) { return from_bool(stage_of(self).world.paused()); }

VALUE set_paused(VALUE self, VALUE paused) {
  stage_of(self).world.set_paused(RTEST(paused));
  return paused;
}

VALUE obstacles(VALUE self) { return stage_of(self).obstacles; }

VALUE set_obstacles(VALUE self, VALUE things) {
  const std::vector<Obstacle> shapes = obstacles_from(things);
  stage_of(self).world.set_obstacles(shapes);
  stage_of(self).obstacles = things;
  return things;
}

VALUE find_touching(VALUE self, VALUE things, VALUE remove) {
  const std::vector<Obstacle> shapes = obstacles_from(things);
  World& world = stage_of(self).world;
  return array_of_points(RTEST(remove) ? world.remove_touching(shapes) : world.touching(shapes));
}

void define_world() {
  const VALUE world = kagari_class("World");
  Native<Stage>::bind(world);
  define_method<step>(world, "step");
  define_method<draw>(world, "draw");
  define_method<take_drawn>(world, "take_drawn");
  define_method<clear>(world, "clear");
  define_method<emitters>(world, "emitters");
  define_method<count>(world, "count");
  define_method<is_paused>(world, "paused?");
  define_method<set_paused>(world, "paused=");
  define_method<obstacles>(world, "obstacles");
  define_method<set_obstacles>(world, "obstacles=");
  define_method<find_touching>(world, "find_touching");
}

const Registration registration(define_world);

}  // namespace

void Stage::mark() const {
  for (const VALUE emitter : emitters) rb_gc_mark(emitter);
  for (const VALUE emitter : tied) rb_gc_mark(emitter);
  rb_gc_mark(obstacles);
  rb_gc_mark(obstacle_owners);
}

void Stage::enlist(VALUE emitter) {
  Playing& state = playing(emitter);
  if (state.emitter().finished()) return;
  // Looking at every emitter in every frame would cost more than stepping them.
  if (emitters.size() > 2 * emitters_after_pruning) {
    drop_finished(emitters, &Playing::listed);
    drop_finished(tied, &Playing::tied);
    emitters_after_pruning = emitters.size();
  }
  if (!std::exchange(state.listed, true)) emitters.push_back(emitter);
  if (state.needs_ties() && !std::exchange(state.tied, true)) tied.push_back(emitter);
}

void Stage::remove(VALUE emitter) {
  if (std::exchange(playing(emitter).listed, false)) std::erase(emitters, emitter);
  if (std::exchange(playing(emitter).tied, false)) std::erase(tied, emitter);
}

void Stage::read_obstacles() {
  if (NIL_P(obstacles)) return;
  const VALUE owners = make_array();
  world.set_obstacles(obstacles_from(obstacles, owners));
  obstacle_owners = owners;
}

void Stage::report_memory() { memory.set(world.bytes()); }

std::size_t count_from(VALUE value, const char* name, double most) {
  const double number = number_from(value, name);
  particles::check_number(number, name, 0, most);
  if (number != std::floor(number))
    throw InvalidArgument(std::string(name) + " must be a whole number, not " + to_text(number));
  return static_cast<std::size_t>(number);
}

}  // namespace kagari::rb
