// What an emitter reads from Ruby's objects each frame, and tells them.
#include <utility>

#include "particles/effect.hpp"
#include "particles/emitter.hpp"
#include "particles/obstacles.hpp"
#include "particles/world.hpp"
#include "render/canvas.hpp"
#include "render/shader.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {
namespace {

// Nobody may hold an emitter that was fired and forgotten, so one that cannot go on fails only once.
template <typename Read>
void read_or_vanish(RubyEmitter& self, const Read& read) {
  try {
    read();
  } catch (...) {
    self.emitter().clear();
    throw;
  }
}

// A lambda gets only as many arguments as it takes.
void call_block(VALUE block, VALUE positions, VALUE things) {
  if (NIL_P(block)) return;
  const bool strict = RTEST(call(block, rb_intern("lambda?")));
  if (NIL_P(things) || (strict && call(block, rb_intern("arity")) == INT2FIX(1))) {
    call(block, rb_intern("call"), positions);
  } else {
    call(block, rb_intern("call"), positions, things);
  }
}

}  // namespace

void RubyEmitter::mark() const {
  for (const VALUE value :
       {world, effect, listed_target, target, shader, obstacles, on_hit, on_death, things_hit})
    rb_gc_mark(value);
  if (!native) return;
  mark_anchor(native->leader());
  mark_anchor(native->tip());
  for (const kagari::Anchor& anchor : native->attractor_anchors()) mark_anchor(anchor);
}

Emitter& RubyEmitter::emitter() {
  if (!native) raise(dxruby_error(), "uninitialized Emitter");
  return *native;
}

bool RubyEmitter::needs_ties() const {
  return !NIL_P(target) || !NIL_P(shader) || !NIL_P(obstacles) || !NIL_P(on_hit) || !NIL_P(on_death);
}

void RubyEmitter::take_reloaded_effect() {
  const unsigned reloads = Native<RubyEffect>::get(effect).reloads;
  if (std::exchange(effect_reloads, reloads) != reloads) emitter().set_effect(effect_from(effect));
}

void RubyEmitter::use_obstacles(ObstacleParts parts) {
  if (parts == obstacle_parts) return;
  std::vector<ObstacleSet> sets;
  for (const auto& part : parts) sets.push_back(part->set);
  emitter().share_obstacles(sets);
  obstacle_parts = std::move(parts);
}

void RubyEmitter::read_own_obstacles() {
  if (NIL_P(obstacles)) return;
  read_or_vanish(*this, [&] {
    VALUE home = world;
    ObstacleParts parts = world_state(home).cache.read_parts(obstacles);
    if (home == world) use_obstacles(std::move(parts));
    RB_GC_GUARD(home);
  });
}

void RubyEmitter::read_all_obstacles() {
  VALUE home = world;
  if (emitter().effect().has_collision()) world_state(home).read_obstacles();
  RB_GC_GUARD(home);
  read_own_obstacles();
}

void RubyEmitter::before_draw() {
  if (NIL_P(shader) && NIL_P(target)) return;
  read_or_vanish(*this, [&] {
    std::shared_ptr<const Shading> shading = shading_from(shader);
    EmitterLook look = emitter().look();
    look.shading = std::move(shading);
    look.target = NIL_P(target) ? nullptr : &sprite_canvas_from(target);
    emitter().set_look(std::move(look));
  });
}

void RubyEmitter::listen() {
  if (!inbox) inbox = std::make_shared<Inbox>();
  emitter().on_hit(nullptr);
  emitter().on_death(nullptr);
  if (!NIL_P(on_hit))
    emitter().on_hit(
        [box = inbox](auto hits) { box->hits.insert(box->hits.end(), hits.begin(), hits.end()); });
  if (!NIL_P(on_death))
    emitter().on_death(
        [box = inbox](auto deaths) { box->deaths.insert(box->deaths.end(), deaths.begin(), deaths.end()); });
}

void RubyEmitter::look_up_hits() {
  if (!inbox || inbox->hits.empty()) return;
  if (NIL_P(things_hit)) things_hit = make_array();
  for (const ParticleHit& hit : std::span(inbox->hits).subspan(RARRAY_LEN(things_hit)))
    push(things_hit,
         owner_of(hit.of_world ? world_state(world).obstacle_parts : obstacle_parts, hit.obstacle));
}

void RubyEmitter::tell_blocks() {
  if (!has_news()) return;
  look_up_hits();
  const VALUE things = std::exchange(things_hit, Qnil);
  const Inbox news = std::exchange(*inbox, {});
  if (!news.hits.empty()) {
    std::vector<Vec2> positions;
    for (const ParticleHit& hit : news.hits) positions.push_back(hit.position);
    call_block(on_hit, array_of_points(positions), things);
  }
  if (!news.deaths.empty()) call_block(on_death, array_of_points(news.deaths), Qnil);
}

}  // namespace kagari::rb
