#include "kagari/particles/world.hpp"

#include <atomic>
#include <utility>

#include "particles/checks.hpp"
#include "particles/emitter_state.hpp"

namespace kagari {

using particles::CompiledEffect;
using particles::EmitterState;
using particles::Progress;
using particles::Slice;
using particles::State;
using particles::WorldState;

namespace {

// Most emitters are bursts that are playing out, and are done with in this one pass.
Progress advance(EmitterState& emitter, const WorldState& world) {
  if (emitter.early) return Progress::advanced;
  emitter.simulation.advance(emitter.environment(world));
  return emitter.attachments || !emitter.simulation.coasting() ? Progress::advanced : Progress::stepped;
}

// Small emitters are shared out between the threads. A large one is left to share out its own particles.
void advance_small(WorldState& world) {
  const std::size_t size = world.emitters.size();
  world.progress.resize(size);
  const std::size_t most_tasks = world.last_count < Slice::worth_sharing ? 1 : 4 * thread_count();
  const std::size_t tasks = std::min(size, most_tasks);
  std::atomic<std::size_t> total{0};
  parallel_for(tasks, [&](std::size_t task) {
    const std::size_t end = size * (task + 1) / tasks;
    std::size_t sum = 0;
    for (std::size_t i = size * task / tasks; i < end; ++i) {
      if (i + 2 < end) __builtin_prefetch(world.emitters[i + 2]->simulation.layers().data());
      if (i + 1 < end) {
        world.emitters[i + 1]->simulation.layers()[0].store().prefetch(
            {State::x, State::y, State::velocity_x, State::velocity_y});
      }
      EmitterState& emitter = *world.emitters[i];
      const std::size_t count = emitter.simulation.count();
      world.progress[i] = count < Slice::worth_sharing ? advance(emitter, world) : Progress::none;
      if (world.progress[i] != Progress::none) sum += count;
    }
    total += sum;
  });
  world.last_count = total;
}

// Reading an anchor may change the list, so it is read afresh for each.
template <typename Read>
void each_follower(WorldState& world, const Read& read) {
  std::erase_if(world.followers, [&](const std::shared_ptr<EmitterState>& emitter) {
    const bool leaves = !emitter->listed || !emitter->follows();
    if (leaves) emitter->follower_in = nullptr;
    return leaves;
  });
  for (std::size_t i = 0; i < world.followers.size(); ++i) {  // NOLINT(modernize-loop-convert)
    const std::shared_ptr<EmitterState> emitter = world.followers[i];
    if (!emitter->finished()) read(*emitter);
  }
}

void step_once(WorldState& world) {
  each_follower(world, [](EmitterState& emitter) {
    if (!emitter.early) emitter.read_anchors();
  });
  world.painter.return_positions();
  advance_small(world);
  // A listener may step this World again, so the list is taken out of it meanwhile.
  std::vector<std::shared_ptr<EmitterState>> with_news = std::exchange(world.spare_list, {});
  bool any_finished = false;
  for (std::size_t i = 0; i < world.emitters.size(); ++i) {
    const std::shared_ptr<EmitterState>& emitter = world.emitters[i];
    if (world.progress[i] == Progress::none) world.progress[i] = advance(*emitter, world);
    if (world.progress[i] == Progress::stepped) continue;
    if (!std::exchange(emitter->early, false)) emitter->finish_step(world);
    any_finished = any_finished || emitter->finished();
    if (emitter->has_news()) with_news.push_back(emitter);
  }
  if (any_finished) {
    std::erase_if(world.emitters, [](const auto& emitter) {
      emitter->listed = !emitter->finished();
      return !emitter->listed;
    });
  }
  for (const auto& emitter : with_news) emitter->tell_listeners();
  with_news.clear();
  world.spare_list = std::move(with_news);
}

// In steps of the World. Each frame of its owner's is `scale` of them.
particles::Lag lag_of(const WorldState& world, const Pace& pace) {
  if (world.paused || pace.stopped()) return {static_cast<float>(pace.lag()), 0};
  return {static_cast<float>(std::min(pace.lag() + world.owner_lag * pace.scale(), 1.0)),
          static_cast<float>(world.owner_lag * std::min(pace.scale(), 1.0))};
}

void draw_all(WorldState& world, Canvas& canvas, bool with_targets) {
  each_follower(world, [](EmitterState& emitter) { emitter.read_leader_for_drawing(); });
  const particles::Lag lag = lag_of(world, world.pace);
  for (const auto& emitter : world.emitters) {
    const Canvas* target = emitter->look.target;
    if (with_targets || target == nullptr || target == &canvas)
      world.painter.add(emitter->simulation, emitter->look, lag);
  }
  world.painter.draw(canvas, world.ambient);
}

std::vector<Vec2> find_touching(WorldState& world, std::span<const Obstacle> things, bool remove) {
  particles::Terrain terrain;
  terrain.assign(things);
  std::vector<Vec2> found;
  for (const auto& emitter : world.emitters) emitter->simulation.find_touching(terrain, remove, found);
  return found;
}

}  // namespace

World::World(std::uint64_t seed) : state_(std::make_shared<WorldState>()) { state_->seeds = Random(seed); }
World::~World() = default;

Emitter World::make(const Effect& effect, const EmitterDef& def, bool follows) {
  particles::check_point(def.velocity, "velocity");
  const std::uint64_t seed = def.seed ? *def.seed : state_->seeds.bits();
  Emitter emitter(std::make_shared<EmitterState>(particles::Simulation(effect, def.velocity, seed), state_));
  emitter.set_pose({{}, def.angle, def.scale, def.mirrored && !def.turn});
  emitter.set_mirror(def.mirror);
  emitter.follow(follows ? def.at : def.at.locate(), def.turn);
  if (def.to) emitter.reach_to(follows ? *def.to : def.to->locate("to"));
  emitter.set_intensity(def.intensity);
  emitter.set_look(def.look);
  emitter.set_obstacles(def.obstacles);
  return emitter;
}

Emitter World::burst(const Effect& effect, std::size_t count, const EmitterDef& def) {
  Emitter emitter = make(effect, def, false);
  emitter.burst(count);
  return emitter;
}

Emitter World::burst(const Effect& effect, const EmitterDef& def) {
  Emitter emitter = make(effect, def, false);
  emitter.burst();
  return emitter;
}

Emitter World::emit(const Effect& effect, const EmitterDef& def) {
  Emitter emitter = make(effect, def, true);
  emitter.start();
  return emitter;
}

void World::add(const Emitter& emitter) {
  EmitterState& state = *emitter.state_;
  const std::shared_ptr<WorldState> old = state.owner();
  if (old == state_) return;
  if (state_->emitters.size() >= max_emitters || state.charged > state_->room())
    throw Error("the World is too full to take another emitter");
  if (state.listed) std::erase(old->emitters, emitter.state_);
  if (std::exchange(state.follower_in, nullptr) != nullptr) std::erase(old->followers, emitter.state_);
  old->bytes -= std::exchange(state.charged, 0);
  state.world = state_;
  state.listed = false;
  state.enlist(*state_);
  state.settle(*state_);
}

void World::step(int frames) {
  particles::check_number(frames, "frames", 0);
  const std::shared_ptr<WorldState> world = state_;
  world->ahead = false;
  for (int frame = 0; frame < frames && !world->paused; ++frame) {
    if (frame > 0 && world->emitters.empty() && !world->pace.stopped()) return;
    for (int steps = world->pace.advance(); steps > 0 && !world->emitters.empty(); --steps) step_once(*world);
  }
}

void World::draw(Canvas& canvas) { draw_all(*state_, canvas, true); }
void World::draw_without_targets(Canvas& canvas) { draw_all(*state_, canvas, false); }

void World::draw(Canvas& canvas, std::span<const Emitter> emitters) {
  for (const Emitter& emitter : emitters) {
    if (emitter.state_->attachments && !emitter.finished()) emitter.state_->read_leader_for_drawing();
  }
  Pace pace = state_->pace;
  if (state_->ahead) pace.advance();
  for (const Emitter& emitter : emitters)
    state_->painter.add(emitter.state_->simulation, emitter.look(), lag_of(*state_, pace));
  state_->painter.draw(canvas, std::nullopt);
}

void World::clear() {
  for (const auto& emitter : std::exchange(state_->emitters, {})) {
    emitter->simulation.clear();
    emitter->settle(*state_);
    emitter->listed = false;
  }
  state_->painter = {};
}

void World::replace(const Effect& old, const Effect& fresh) {
  for (Emitter& emitter : emitters()) {
    const particles::Simulation& simulation = emitter.state_->simulation;
    const bool plays_old = &CompiledEffect::of(simulation.effect()) == &CompiledEffect::of(old);
    if (simulation.running() && plays_old) emitter.set_effect(fresh);
  }
}

std::size_t World::bytes() const { return state_->bytes; }
std::size_t World::drawing_bytes() const { return state_->painter.bytes(); }
bool World::paused() const { return state_->paused; }
void World::set_paused(bool paused) { state_->paused = paused; }
double World::time_scale() const { return state_->pace.scale(); }
void World::set_time_scale(double scale) { state_->pace.set_scale(scale); }
void World::hit_stop(int frames) { state_->pace.stop_for(frames); }
std::optional<Color> World::ambient() const { return state_->ambient; }
void World::set_ambient(std::optional<Color> color) { state_->ambient = color; }

void World::set_lag(double frames) {
  particles::check_number(frames, "lag", 0, 1);
  state_->owner_lag = frames;
}

void World::set_obstacles(std::span<const Obstacle> obstacles) {
  if (state_->terrain.use_count() > 1) share_obstacles(ObstacleSet());
  state_->terrain->assign(obstacles);
}

std::span<const Obstacle> World::obstacles() const { return state_->terrain->obstacles(); }

void World::share_obstacles(const ObstacleSet& set) {
  state_->terrain = set.terrain_;
  state_->lone_terrain = state_->terrain.get();
}

std::vector<Vec2> World::touching(std::span<const Obstacle> things) const {
  return find_touching(*state_, things, false);
}

std::vector<Vec2> World::remove_touching(std::span<const Obstacle> things) {
  return find_touching(*state_, things, true);
}

std::size_t World::count() const {
  std::size_t total = 0;
  for (const auto& emitter : state_->emitters) total += emitter->simulation.count();
  return total;
}

std::vector<Emitter> World::emitters() const {
  std::vector<Emitter> playing;
  for (const auto& emitter : state_->emitters) {
    if (!emitter->finished()) playing.push_back(Emitter(emitter));
  }
  return playing;
}

}  // namespace kagari
