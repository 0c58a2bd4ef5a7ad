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
  std::optional<Anchor> to{};  ///< See Emitter::reach_to. A burst reads it once.
  bool mirror = false;         ///< See Emitter::set_mirror.
};

/// Steps and draws emitters, and lets go of them when they finish. Use it from one thread at a time.
class World {
 public:
  static constexpr std::size_t max_emitters = 100'000;
  /// For the state of its particles. Past it a burst throws an Error, and other births are left out.
  static constexpr std::size_t max_bytes = std::size_t{512} << 20U;
  /// Where the darkness of `set_ambient` lies. What is drawn in front of it stays bright.
  static constexpr float ambient_z = 1e6F;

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

  /// Lets so many frames of the screen pass, unless it is paused. Listeners are called after each step.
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
  [[nodiscard]] double time_scale() const;
  /// Steps for each frame, from 0 to 16. It takes the same steps at any scale, and is drawn between them.
  void set_time_scale(double scale);
  /// Stands still for so many frames.
  void hit_stop(int frames);
  /// For an owner that is itself slowed: it is drawn this share of a frame before its last `step`.
  void set_lag(double frames);
  [[nodiscard]] std::optional<Color> ambient() const;
  /// Multiplies the picture by this colour, but where layers that are `light`, or that add, brighten it.
  void set_ambient(std::optional<Color> color);
  /// For every effect that has a `collision`.
  void set_obstacles(std::span<const Obstacle> obstacles);
  [[nodiscard]] std::span<const Obstacle> obstacles() const;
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
  Emitter make(const Effect& effect, const EmitterDef& def, bool follows);

  std::shared_ptr<particles::WorldState> state_;
};

}  // namespace kagari
