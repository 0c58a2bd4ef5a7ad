#include "particles/emitter_state.hpp"

#include <string>
#include <utility>

#include "kagari/core/error.hpp"

namespace kagari::particles {
namespace {

// The listener may do anything to the emitter, even step it or replace itself, so it is given copies.
template <typename News, typename Listener>
void tell(std::vector<News>& waiting, const Listener& listener) {
  if (waiting.empty()) return;
  std::vector<News> news = std::exchange(waiting, {});
  if (const Listener copy = listener) copy(news);
  news.clear();
  if (waiting.empty()) waiting = std::move(news);
}

}  // namespace

Attachments& EmitterState::attach() {
  if (!attachments) attachments = std::make_unique<Attachments>();
  return *attachments;
}

Environment EmitterState::environment(const WorldState& owner) {
  Environment environment{.terrains = {&owner.lone_terrain, owner.terrain->empty() ? 0U : 1U}};
  if (attachments) {
    std::vector<const Terrain*>& all = attachments->all_terrains;
    all.clear();
    for (const std::shared_ptr<Terrain>& terrain : attachments->terrains) {
      if (!terrain->empty()) all.push_back(terrain.get());
    }
    environment.own_terrains = all.size();
    all.insert(all.end(), environment.terrains.begin(), environment.terrains.end());
    environment.terrains = all;
    environment.attractors = attachments->attractors;
    environment.reports_hits = attachments->on_hit != nullptr;
    environment.reports_deaths = attachments->on_death != nullptr;
  }
  return environment;
}

std::shared_ptr<WorldState> EmitterState::owner() const {
  if (std::shared_ptr<WorldState> found = world.lock()) return found;
  auto empty = std::make_shared<WorldState>();
  empty->bytes = charged;
  return empty;
}

void EmitterState::enlist(WorldState& owner) {
  if (listed) return;
  if (owner.emitters.size() >= World::max_emitters)
    throw Error("a World may have only " + std::to_string(World::max_emitters) + " emitters at once");
  owner.emitters.push_back(shared_from_this());
  listed = true;
  early = false;
  enlist_follower(owner);
}

void EmitterState::settle(WorldState& owner) {
  if (finished()) simulation.clear();
  const std::size_t bytes = simulation.bytes();
  owner.bytes += bytes - std::exchange(charged, bytes);
}

void EmitterState::replace_simulation(const Simulation& other) {
  const std::shared_ptr<WorldState> home = owner();
  if (other.bytes() > home->room() + charged)
    throw Error("a World has room for only " + std::to_string(World::max_bytes >> 20U) + " MiB of particles");
  enlist(*home);
  simulation = Simulation(other);
  settle(*home);
}

void EmitterState::finish_step(WorldState& owner) {
  const Environment environment = this->environment(owner);
  std::size_t room = owner.room();
  simulation.give_birth(environment, intensity, room);
  if (attachments) {
    attachments->hits.clear();
    attachments->deaths.clear();
  }
  for (const Layer& layer : simulation.layers()) {
    if (environment.reports_hits) {
      for (const Event& hit : layer.hits())
        attachments->hits.push_back({hit.position, hit.obstacle, hit.of_world});
    }
    if (environment.reports_deaths && layer.node().depth == 0) {
      for (const Event& death : layer.deaths()) attachments->deaths.push_back(death.position);
    }
  }
  settle(owner);
}

void EmitterState::tell_listeners() {
  if (!attachments) return;
  tell(attachments->hits, attachments->on_hit);
  tell(attachments->deaths, attachments->on_death);
}

}  // namespace kagari::particles
