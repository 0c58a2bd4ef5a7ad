#include "kagari/particles/emitter.hpp"

#include <utility>

#include "particles/checks.hpp"
#include "particles/emitter_state.hpp"

namespace kagari {

using particles::check_number;
using particles::EmitterState;
using particles::Layer;
using particles::State;

namespace {

std::vector<Vec2> find_touching(EmitterState& state, std::span<const Obstacle> things, bool remove) {
  particles::Terrain terrain;
  terrain.assign(things);
  std::vector<Vec2> found;
  state.simulation.find_touching(terrain, remove, found);
  return found;
}

}  // namespace

const Effect& Emitter::effect() const { return state_->simulation.effect(); }
std::size_t Emitter::count() const { return state_->simulation.count(); }

std::vector<std::size_t> Emitter::layer_counts() const {
  std::vector<std::size_t> counts;
  for (const particles::Layer& layer : state_->simulation.layers()) counts.push_back(layer.size());
  return counts;
}

bool Emitter::emitting() const { return state_->simulation.emitting(); }
const EmitterPose& Emitter::pose() const { return state_->simulation.context().pose; }
const EmitterLook& Emitter::look() const { return state_->look; }
float Emitter::intensity() const { return state_->intensity; }

std::vector<Vec2> Emitter::positions() const {
  std::vector<Vec2> all;
  all.reserve(count());
  for (const Layer& layer : state_->simulation.layers()) {
    for (std::size_t i = 0; i < layer.size(); ++i) all.push_back(layer.store().pair(State::x)[i]);
  }
  return all;
}

void Emitter::step(int frames) {
  check_number(frames, "frames", 0);
  // A listener may drop this very handle.
  const std::shared_ptr<EmitterState> state = state_;
  for (int frame = 0; frame < frames && !state->finished(); ++frame) {
    state->read_anchors();
    const auto world = state->owner();
    world->painter.return_positions();
    state->simulation.advance(state->environment(*world));
    state->finish_step(*world);
    state->tell_listeners();
  }
}

void Emitter::step_early() {
  const auto world = state_->owner();
  if (finished() || world->paused) return;
  world->ahead = true;
  if (Pace(world->pace).advance() == 0 || std::exchange(state_->early, true)) return;
  step();
}

void Emitter::burst(std::optional<std::size_t> count) {
  if (count) check_number(static_cast<double>(*count), "count", 0, max_burst);
  state_->read_anchors();
  const auto world = state_->owner();
  state_->enlist(*world);
  world->painter.return_positions();
  std::size_t room = world->room();
  state_->simulation.burst(count, room);
  state_->settle(*world);
}

void Emitter::start() {
  particles::Simulation& simulation = state_->simulation;
  if (!state_->read_anchors() || simulation.running()) return;
  const auto world = state_->owner();
  state_->enlist(*world);
  const int warm_up = count() == 0 ? effect().warm_up() : 0;
  std::size_t room = world->room();
  simulation.start(room);
  std::size_t work = 0;
  for (int frame = 0; frame < warm_up && work < max_warm_up_work; ++frame) {
    work += count();
    const particles::Environment environment = state_->environment(*world);
    simulation.advance(environment);
    simulation.give_birth(environment, state_->intensity, room);
  }
  state_->settle(*world);
}

void Emitter::stop() { state_->simulation.stop(); }

void Emitter::clear() {
  state_->simulation.clear();
  state_->settle(*state_->owner());
}

void Emitter::set_effect(const Effect& effect) {
  const bool running = state_->simulation.running();
  state_->replace_simulation({effect, state_->simulation});
  if (running) start();
}

void Emitter::set_pose(const EmitterPose& pose) { state_->simulation.set_pose(pose); }
float Emitter::angle() const { return state_->simulation.angle(); }
void Emitter::set_angle(float degrees) { state_->simulation.set_angle(degrees); }
bool Emitter::mirror() const { return state_->simulation.context().mirror; }
void Emitter::set_mirror(bool mirror) { state_->simulation.set_mirror(mirror); }

void Emitter::set_look(EmitterLook look) {
  check_number(look.z, "z", -1e30, 1e30);
  state_->look = std::move(look);
}

void Emitter::set_intensity(float intensity) {
  check_number(intensity, "intensity", 0, 1000);
  state_->intensity = intensity;
}

void Emitter::set_obstacles(std::span<const Obstacle> obstacles) {
  if (!state_->attachments && obstacles.empty()) return;
  auto& terrains = state_->attach().terrains;
  if (terrains.size() != 1 || terrains[0].use_count() > 1)
    terrains = {std::make_shared<particles::Terrain>()};
  terrains[0]->assign(obstacles);
}

void Emitter::share_obstacles(std::span<const ObstacleSet> sets) {
  if (!state_->attachments && sets.empty()) return;
  auto& terrains = state_->attach().terrains;
  terrains.clear();
  for (const ObstacleSet& set : sets) terrains.push_back(set.terrain_);
}

void Emitter::on_hit(std::function<void(std::span<const ParticleHit>)> listener) {
  state_->attach().on_hit = std::move(listener);
}

void Emitter::on_death(std::function<void(std::span<const Vec2>)> listener) {
  state_->attach().on_death = std::move(listener);
}

std::vector<Vec2> Emitter::touching(std::span<const Obstacle> things) const {
  return find_touching(*state_, things, false);
}

std::vector<Vec2> Emitter::remove_touching(std::span<const Obstacle> things) {
  return find_touching(*state_, things, true);
}

std::size_t EmitterSnapshot::bytes() const {
  return simulation_->bytes() + simulation_->layers().size_bytes() + sizeof(particles::Simulation);
}

EmitterSnapshot Emitter::snapshot() const {
  EmitterSnapshot snapshot;
  snapshot.simulation_ = std::make_shared<particles::Simulation>(state_->simulation);
  return snapshot;
}

void Emitter::restore(const EmitterSnapshot& snapshot) { state_->replace_simulation(*snapshot.simulation_); }

Emitter Emitter::copy() const {
  const auto twin = std::make_shared<EmitterState>(particles::Simulation(effect(), {}, 0), state_->owner());
  twin->look = state_->look;
  twin->intensity = state_->intensity;
  if (state_->attachments) twin->attach() = *state_->attachments;
  twin->replace_simulation(state_->simulation);
  return Emitter(twin);
}

Emitter Emitter::copy_of_layer(std::size_t layer) const {
  check_number(static_cast<double>(layer), "layer", 0,
               static_cast<double>(state_->simulation.layers().size() - 1));
  Emitter twin = copy();
  twin.state_->simulation.clear(layer);
  twin.state_->settle(*state_->owner());
  return twin;
}

}  // namespace kagari
