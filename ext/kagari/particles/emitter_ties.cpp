// What an emitter reads from Ruby's objects each frame, and tells them.
#include <utility>

#include "particles/emitter.hpp"
#include "particles/obstacles.hpp"
#include "particles/world.hpp"
#include "render/canvas.hpp"
#include "render/shader.hpp"

namespace kagari::rb {
namespace {

Vec2 point_of(const Location& place) { return {static_cast<float>(place.x), static_cast<float>(place.y)}; }

// Nobody may hold an emitter that was fired and forgotten, so one that cannot go on fails only once.
template <typename Read>
void read_or_vanish(Playing& self, const Read& read) {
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

void Playing::mark() const {
  for (const VALUE value : {world, target, shader, obstacles, obstacle_owners, on_hit, on_death})
    rb_gc_mark(value);
  anchor.mark();
  for (const Pull& pull : pulls) pull.anchor.mark();
}

Emitter& Playing::emitter() {
  if (!native) raise(dxruby_error(), "uninitialized Emitter");
  return *native;
}

bool Playing::needs_ties() const {
  return !anchor.fixed() || !pulls.empty() || !NIL_P(target) || !NIL_P(shader) || !NIL_P(obstacles) ||
         !NIL_P(on_hit) || !NIL_P(on_death);
}

void Playing::stand_at(const Location& place) {
  const Location turn = turns ? place : Location{};
  emitter().set_pose({point_of(place), static_cast<float>(turn.angle + (turn.mirrored ? -angle : angle)),
                      emitter().pose().scale, turn.mirrored});
  frame = turn;
}

void Playing::read_anchor() {
  if (anchor.fixed()) return;
  const Anchor followed = anchor;
  if (followed.vanished()) {
    anchor = {};
    emitter().stop();
    return;
  }
  stand_at(followed.locate());
  if (std::exchange(jumps, false)) emitter().teleport(emitter().pose().at);
}

void Playing::read_pulls() {
  std::vector<Attractor> attractors;
  // Ruby code may change the list meanwhile.
  for (std::size_t i = 0; i < pulls.size();) {
    Pull pull = pulls[i];
    if (!pull.anchor.vanished()) {
      pull.attractor.at = point_of(pull.anchor.locate());
      attractors.push_back(pull.attractor);
      ++i;
    } else if (i < pulls.size()) {
      pulls.erase(pulls.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }
  emitter().set_attractors(attractors);
}

void Playing::before_step() {
  read_or_vanish(*this, [&] {
    read_anchor();
    if (!pulls.empty()) read_pulls();
    if (NIL_P(obstacles)) return;
    const VALUE owners = make_array();
    emitter().set_obstacles(obstacles_from(obstacles, owners));
    obstacle_owners = owners;
  });
}

void Playing::before_draw() {
  if (NIL_P(shader) && NIL_P(target)) return;
  read_or_vanish(*this, [&] {
    std::shared_ptr<const Shading> shading = shading_from(shader);
    EmitterLook look = emitter().look();
    look.shading = std::move(shading);
    look.target = NIL_P(target) ? nullptr : &sprite_canvas_from(target);
    emitter().set_look(std::move(look));
  });
}

void Playing::listen() {
  if (!inbox) inbox = std::make_shared<Inbox>();
  emitter().on_hit(nullptr);
  emitter().on_death(nullptr);
  if (!NIL_P(on_hit))
    emitter().on_hit([box = inbox](auto hits) { box->hits.assign(hits.begin(), hits.end()); });
  if (!NIL_P(on_death))
    emitter().on_death([box = inbox](auto deaths) { box->deaths.assign(deaths.begin(), deaths.end()); });
}

void Playing::tell_blocks() {
  if (!has_news()) return;
  const Inbox news = std::exchange(*inbox, {});
  if (!news.hits.empty()) {
    std::vector<Vec2> positions;
    const VALUE things = make_array();
    for (const ParticleHit& hit : news.hits) {
      const VALUE owners = hit.of_world ? Native<Stage>::get(world).obstacle_owners : obstacle_owners;
      positions.push_back(hit.position);
      push(things, NIL_P(owners) ? Qnil : rb_ary_entry(owners, static_cast<long>(hit.obstacle)));
    }
    call_block(on_hit, array_of_points(positions), things);
  }
  if (!news.deaths.empty()) call_block(on_death, array_of_points(news.deaths), Qnil);
}

}  // namespace kagari::rb
