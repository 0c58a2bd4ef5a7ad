#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "kagari/particles/emitter.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari {

namespace particles {
struct WorldState;
}

/// How an emitter starts.
struct EmitterDef {
  Anchor at;          ///< A burst reads it once; `emit` follows it.
  bool turn = false;  ///< Whether it also turns and flips with `at`.
  float angle = 0;    ///< These three are as in EmitterPose.
  float scale = 1;
  bool mirrored = false;
  Vec2 velocity{};  ///< What particles born before the first step `inherit`, in pixels a frame.
  /// The same seed gives the same particles. If absent, the World draws one.
  std::optional<std::uint64_t> seed{};
  float intensity = 1;
  EmitterLook look{};
  std::vector<Obstacle> obstacles{};
};

/// Steps and draws emitters, and lets go of them when they finish. Use it from one thread at a time.
class World {
 public:
  static constexpr std::size_t max_emitters = 100'000;
  /// For the state of its particles. Past it a burst throws an Error, and other births are left out.
  static constexpr std::size_t max_bytes = std::size_t{512} << 20U;

  explicit World(std::uint64_t seed = 0);
  ~World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// Makes exactly `count` particles, and no more after.
  Emitter burst(const Effect& effect, std::size_t count, const EmitterDef& def);
  /// With the effect's own count.
  Emitter burst(const Effect& effect, const EmitterDef& def);
  Emitter emit(const Effect& effect, const EmitterDef& def);
  /// Takes an emitter over from another World.
  void add(const Emitter& emitter);

  /// Does nothing while paused. Listeners are called after each frame.
  void step(int frames = 1);
  /// Queues the particles as they are now, the oldest emitter first.
  void draw(Canvas& canvas);
  /// The same, without the emitters whose `target` is another canvas.
  void draw_without_targets(Canvas& canvas);
  /// The same for just some of its emitters.
  void draw(Canvas& canvas, std::span<const Emitter> emitters);
  /// Clears every emitter.
  void clear();
  /// Restarts the emitters that are emitting `old` with `fresh`, as when its file has changed.
  void replace(const Effect& old, const Effect& fresh);

  [[nodiscard]] bool paused() const;
  void set_paused(bool paused);
  /// For every effect that has a `collision`.
  void set_obstacles(std::span<const Obstacle> obstacles);
  void share_obstacles(const ObstacleSet& set);

  /// As Emitter's, for all emitters.
  [[nodiscard]] std::vector<Vec2> touching(std::span<const Obstacle> things) const;
  std::vector<Vec2> remove_touching(std::span<const Obstacle> things);

  /// Living particles.
  [[nodiscard]] std::size_t count() const;
  /// What their state takes, out of max_bytes.
  [[nodiscard]] std::size_t bytes() const;
  /// What it keeps besides, to draw them with.
  [[nodiscard]] std::size_t drawing_bytes() const;
  /// Those that have not finished.
  [[nodiscard]] std::vector<Emitter> emitters() const;

 private:
  Emitter make(const Effect& effect, const EmitterDef& def, const Anchor& at);

  std::shared_ptr<particles::WorldState> state_;
};

}  // namespace kagari
