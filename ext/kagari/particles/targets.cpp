#include "particles/targets.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

struct Target {
  std::vector<VALUE> emitters;
  std::uint64_t frame_read = 0;
  bool shows_particles = false;
};

struct Targets {
  static constexpr const char* ruby_name = "Kagari::Internal::ParticleTargets";

  std::unordered_map<VALUE, Target> all;
  std::uint64_t frame = 1;
  bool fetching = false;

  void mark() const {
    for (const auto& [object, target] : all) {
      rb_gc_mark(object);
      for (const VALUE emitter : target.emitters) rb_gc_mark(emitter);
    }
  }
};

VALUE holder = Qnil;
Targets& targets() { return Native<Targets>::get(holder); }

Target* find_target(VALUE object) {
  const auto found = targets().all.find(object);
  return found == targets().all.end() ? nullptr : &found->second;
}

void drop_finished(Target& target) {
  std::erase_if(target.emitters, [](VALUE emitter) {
    RubyEmitter& state = emitter_state(emitter);
    if (!state.emitter().finished()) return false;
    state.listed_target = Qnil;
    state.queued_by_hand = false;
    return true;
  });
}

VALUE next_frame(VALUE /*self*/) {
  auto& [all, frame, fetching] = targets();
  for (auto each = all.begin(); each != all.end();) {
    Target& target = each->second;
    drop_finished(target);
    const bool needs_wiping = target.shows_particles && target.frame_read == frame;
    each = target.emitters.empty() && !needs_wiping ? all.erase(each) : std::next(each);
  }
  ++frame;
  return Qnil;
}

template <typename Visit>
void each_in(VALUE emitters, const Visit& visit) {
  for (long i = 0; i < RARRAY_LEN(emitters); ++i) visit(emitter_state(RARRAY_AREF(emitters, i)));
}

void step_early(VALUE emitters) {
  each_in(emitters, [](RubyEmitter& state) { world_state(state.world).cache.expire(); });
  each_in(emitters, [](RubyEmitter& state) {
    if (!world_state(state.world).step_due) return;
    state.read_all_obstacles();
    state.emitter().step_early();
    state.look_up_hits();
  });
}

void draw_all(VALUE emitters, VALUE target) {
  each_in(emitters, [](RubyEmitter& state) { state.before_draw(); });
  std::vector<Emitter> run;
  for (long i = 0; i < RARRAY_LEN(emitters); ++i) {
    VALUE world = emitter_state(RARRAY_AREF(emitters, i)).world;
    run.push_back(emitter_state(RARRAY_AREF(emitters, i)).emitter());
    if (i + 1 < RARRAY_LEN(emitters) && emitter_state(RARRAY_AREF(emitters, i + 1)).world == world) continue;
    world_state(world).native.draw(sprite_canvas_from(target), std::exchange(run, {}));
    RB_GC_GUARD(world);
  }
}

// Rendering clears a target, so one that has been read in this frame is never rendered for our sake alone.
bool fetch_particles(VALUE object, bool rendering) {
  Target* target = find_target(object);
  if (target == nullptr || targets().fetching) return rendering;
  if (std::exchange(target->frame_read, targets().frame) == targets().frame && !rendering) return false;

  drop_finished(*target);
  VALUE emitters = make_array();
  for (const VALUE emitter : target->emitters) {
    if (!std::exchange(emitter_state(emitter).queued_by_hand, false)) push(emitters, emitter);
  }
  const std::size_t before = sprite_canvas_from(object).queue().size();
  const bool some_by_hand = static_cast<std::size_t>(RARRAY_LEN(emitters)) < target->emitters.size();
  targets().fetching = true;
  try {
    step_early(emitters);
    draw_all(emitters, object);
  } catch (...) {
    targets().fetching = false;
    throw;
  }
  targets().fetching = false;
  RB_GC_GUARD(emitters);

  const bool shows = some_by_hand || sprite_canvas_from(object).queue().size() > before;
  target = find_target(object);
  const bool showed = target != nullptr && std::exchange(target->shows_particles, shows);
  return rendering || shows || showed;
}

void define_targets() {
  Native<Targets>::bind(internal_class("ParticleTargets"));
  rb_gc_register_address(&holder);
  holder = Native<Targets>::create();
  define_singleton_method<next_frame>(internal_module("Effects"), "next_frame");
  before_reading_target(fetch_particles);
}

const Registration registration(define_targets);

}  // namespace

void list_under_target(VALUE emitter) {
  RubyEmitter& state = emitter_state(emitter);
  const bool belongs = is_render_target(state.target) && world_state(state.world).automatic;
  const VALUE wanted = belongs ? state.target : Qnil;
  if (state.listed_target == wanted) return;
  if (Target* old = find_target(state.listed_target)) std::erase(old->emitters, emitter);
  if (belongs) targets().all[wanted].emitters.push_back(emitter);
  state.listed_target = wanted;
  state.queued_by_hand = false;
}

void draw_targets_by_hand(RubyWorld& world, const Canvas& canvas) {
  std::vector<Emitter> now;
  std::vector<Target*> already_read;
  for (const VALUE emitter : world.tied) {
    RubyEmitter& state = emitter_state(emitter);
    const Canvas* own = state.emitter().look().target;
    Target* target = find_target(state.listed_target);
    // What is queued on a target after it was read would show a frame late, beside the particles of that
    // frame.
    const bool too_late = own != &canvas && target != nullptr && target->frame_read == targets().frame;
    if (too_late) already_read.push_back(target);
    if (too_late || own == nullptr) continue;
    state.queued_by_hand = target != nullptr;
    if (own != &canvas) now.push_back(state.emitter());
  }
  for (Target* target : already_read) target->frame_read = 0;
  if (!now.empty()) world.native.draw(*now.front().look().target, now);
}

}  // namespace kagari::rb
