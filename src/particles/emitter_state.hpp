#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "kagari/core/pace.hpp"
#include "kagari/core/random.hpp"
#include "kagari/particles/world.hpp"
#include "particles/drawing/painter.hpp"
#include "particles/simulation/simulation.hpp"

namespace kagari::particles {

struct EmitterState;

/// How far an emitter has come in a step.
enum class Progress : std::uint8_t { none, advanced, stepped };

struct WorldState {
  std::vector<std::shared_ptr<EmitterState>> emitters;
  /// Those that have anchors to read, and some that no longer have.
  std::vector<std::shared_ptr<EmitterState>> followers;
  std::shared_ptr<Terrain> terrain = std::make_shared<Terrain>();
  const Terrain* lone_terrain = terrain.get();  ///< The same, as a list of one.
  Random seeds;
  Painter painter;
  std::size_t bytes = 0;       ///< Held by the particles of its emitters.
  std::size_t last_count = 0;  ///< Particles of small emitters in the last step.
  bool paused = false;
  Pace pace;
  double owner_lag = 0;
  bool ahead = false;  ///< Whether some emitters have been asked to take the next frame early.
  std::optional<Color> ambient;
  // Kept from step to step only for their memory.
  std::vector<Progress> progress;
  std::vector<std::shared_ptr<EmitterState>> spare_list;

  [[nodiscard]] std::size_t room() const { return World::max_bytes - std::min(bytes, World::max_bytes); }
};

/// What few emitters have, kept apart so that the rest stay small.
struct Attachments {
  Anchor leader;
  Anchor tip;
  bool turns = false;
  bool jumps = false;  ///< The next reading of the leader is a teleport.
  std::vector<std::shared_ptr<Terrain>> terrains;
  std::vector<const Terrain*> all_terrains;  ///< What its Environment points at.
  std::vector<Attractor> attractors;
  std::vector<Anchor> attractor_anchors;
  std::function<void(std::span<const ParticleHit>)> on_hit;
  std::function<void(std::span<const Vec2>)> on_death;
  std::vector<ParticleHit> hits;
  std::vector<Vec2> deaths;
};

struct EmitterState : std::enable_shared_from_this<EmitterState> {
  EmitterState(Simulation start, const std::shared_ptr<WorldState>& owner)
      : simulation(std::move(start)), world(owner) {}

  Simulation simulation;
  EmitterLook look;
  float intensity = 1;
  bool listed = false;                      ///< Whether it is among its World's emitters.
  bool early = false;                       ///< Whether it has already taken its World's next step.
  const WorldState* follower_in = nullptr;  ///< The World among whose followers it is.
  std::size_t charged = 0;                  ///< Its part of that World's bytes.
  std::unique_ptr<Attachments> attachments;
  std::weak_ptr<WorldState> world;

  Attachments& attach();
  [[nodiscard]] bool finished() const { return !simulation.emitting() && simulation.count() == 0; }
  [[nodiscard]] Environment environment(const WorldState& owner);

  /// Its World, or an empty one if that has gone.
  [[nodiscard]] std::shared_ptr<WorldState> owner() const;
  /// Joins the World's list if it is not on it. Throws an Error if that is full.
  void enlist(WorldState& owner);
  /// Brings the World's count of bytes up to date, first freeing them if it has finished.
  void settle(WorldState& owner);
  /// Throws an Error, having done nothing, if its World has no room.
  void replace_simulation(const Simulation& other);
  /// The second half of a step; see Simulation.
  void finish_step(WorldState& owner);
  /// Whether the last step left anything for a listener.
  [[nodiscard]] bool has_news() const {
    return attachments && !(attachments->hits.empty() && attachments->deaths.empty());
  }
  void tell_listeners();

  // In following.cpp. Reading an anchor runs the program's own code, which may do anything to this emitter.

  [[nodiscard]] bool follows() const;
  /// Joins the World's followers if it is playing and has anchors to read.
  void enlist_follower(WorldState& owner);
  /// Moves to its leader, and its attractors to theirs. False if the leader has just vanished.
  bool read_anchors();
  /// Brings `local` particles to a leader that has moved since the step.
  void read_leader_for_drawing();
};

}  // namespace kagari::particles
