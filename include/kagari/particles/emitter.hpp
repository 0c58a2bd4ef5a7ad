#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "kagari/core/anchor.hpp"
#include "kagari/particles/effect_def.hpp"
#include "kagari/particles/obstacle.hpp"

namespace kagari {

class Canvas;
namespace particles {
struct EmitterState;
class Simulation;
}  // namespace particles

/// How an emitter stands. It turns and scales what is born, and with `local` what is alive.
struct EmitterPose {
  Vec2 at;
  float angle = 0;        ///< Degrees clockwise. Gravity and wind do not turn.
  float scale = 1;        ///< Of sizes, distances, speeds and forces; from 0.001 to 1000.
  bool mirrored = false;  ///< Reverses its own y axis, and so its pictures and all that turns in it.
};

/// How an emitter is drawn.
struct EmitterLook {
  Color tint = colors::white;  ///< Multiplies every particle, alpha included.
  float z = 0;
  bool visible = true;
  /// Drawn on in place of the canvas that World::draw is given. It must outlive its use here.
  Canvas* target = nullptr;
  std::shared_ptr<const Shading> shading{};
};

struct ParticleHit {
  Vec2 position;
  std::size_t obstacle = 0;  ///< Its index in the list that it was set with; shared sets count on as one.
  bool of_world = false;     ///< Whether that is the World's list, rather than the emitter's.
};

/// An emitter's particles, pose, clock and random stream at one moment.
class EmitterSnapshot {
 public:
  /// The memory that it takes.
  [[nodiscard]] std::size_t bytes() const;

 private:
  friend class Emitter;
  EmitterSnapshot() = default;

  std::shared_ptr<const particles::Simulation> simulation_;
};

/// A handle to one playing of an Effect; World makes them. Copies of the handle are the same emitter, and
/// it plays on when they are all dropped. Setters throw InvalidArgument for an impossible value.
class Emitter {
 public:
  static constexpr std::size_t max_burst = std::size_t{1} << 24U;
  static constexpr std::size_t max_attractors = 64;
  /// Particles times frames. A warm-up that reaches it ends early.
  static constexpr std::size_t max_warm_up_work = 200'000'000;

  [[nodiscard]] const Effect& effect() const;
  /// Drops the particles, and if it was emitting, starts again with `effect`.
  void set_effect(const Effect& effect);
  /// Living particles, in all layers and sub-emitters.
  [[nodiscard]] std::size_t count() const;
  /// The same for each layer in drawing order, where a layer's sub-emitters come straight after it.
  [[nodiscard]] std::vector<std::size_t> layer_counts() const;
  /// In world pixels, layer by layer, oldest first.
  [[nodiscard]] std::vector<Vec2> positions() const;
  /// Whether more births are to come.
  [[nodiscard]] bool emitting() const;
  /// Whether it has no particles and is not emitting. Its World then lets go of it until it starts again.
  [[nodiscard]] bool finished() const { return !emitting() && count() == 0; }

  /// Advances this emitter alone, even in a paused World.
  void step(int frames = 1);
  /// Takes now the next step of its World, which then passes it over: for one that must be drawn sooner.
  void step_early();
  /// Adds particles now, or after a layer's `delay`. Layers share the count in proportion to their own.
  void burst(std::optional<std::size_t> count = {});
  /// Emits from the start of the effect, unless it is emitting already or its leader has just vanished.
  void start();
  /// Ends the births. The particles live on.
  void stop();
  /// Ends the births and drops the particles.
  void clear();

  /// Jumps to `leader`, and stays with it until that vanishes, which stops the births. With `turn` it also
  /// turns and flips with it. If reading a leader or an attractor throws, the emitter is cleared.
  void follow(const Anchor& leader, bool turn = false);
  /// Fixed, unless it follows something.
  [[nodiscard]] const Anchor& leader() const;
  /// Gives it a second point, which it follows too. Particles are born between the two, and a ribbon spans
  /// them: see EffectDef::span. When that point vanishes, the births stop.
  void reach_to(const Anchor& tip);
  /// Fixed, unless its second point moves.
  [[nodiscard]] const Anchor& tip() const;
  /// Stops following. The next step spreads its births along the way.
  void move_to(Vec2 place);
  /// Moves with no births on the way, and breaks a ribbon.
  void teleport(Vec2 place);
  /// The same for a leader that has jumped.
  void teleport() { teleport(pose().at); }
  [[nodiscard]] const EmitterPose& pose() const;
  /// The next step spreads its births along the way.
  void set_pose(const EmitterPose& pose);
  /// Degrees on the axes of a leader that it turns with; otherwise the angle of its pose.
  [[nodiscard]] float angle() const;
  void set_angle(float degrees);
  [[nodiscard]] bool mirror() const;
  /// Flips the effect left for right, before its pose turns it.
  void set_mirror(bool mirror);
  [[nodiscard]] const EmitterLook& look() const;
  void set_look(EmitterLook look);
  [[nodiscard]] float intensity() const;
  /// Multiplies births by `rate` and by `spacing`; from 0 to 1000.
  void set_intensity(float intensity);

  void set_obstacles(std::span<const Obstacle> obstacles);
  /// The same with no copy, so that many emitters cost no more than one.
  void share_obstacles(std::span<const ObstacleSet> sets);
  /// In world pixels, beside those of the effect.
  void set_attractors(std::span<const Attractor> attractors);
  /// Adds one that stays at `to`, in place of its own `at`, until that vanishes.
  void attract(const Anchor& to, const Attractor& attractor);
  /// Where each of its attractors is.
  [[nodiscard]] std::span<const Anchor> attractor_anchors() const;
  /// Called after each step in which particles hit something.
  void on_hit(std::function<void(std::span<const ParticleHit>)> listener);
  /// Called after each step in which particles died, not counting those of sub-emitters.
  void on_death(std::function<void(std::span<const Vec2>)> listener);
  /// The positions of the particles that touch any of `things`, but for layers with Response::none.
  [[nodiscard]] std::vector<Vec2> touching(std::span<const Obstacle> things) const;
  /// The same, and those particles go, with no event and no sub-emitter.
  std::vector<Vec2> remove_touching(std::span<const Obstacle> things);

  [[nodiscard]] EmitterSnapshot snapshot() const;
  void restore(const EmitterSnapshot& snapshot);
  /// A separate emitter in the same World, which goes on exactly as this one would.
  [[nodiscard]] Emitter copy() const;
  /// The same with just the particles of one of `layer_counts`, and not emitting: to show or time it alone.
  [[nodiscard]] Emitter copy_of_layer(std::size_t layer) const;

  friend bool operator==(const Emitter&, const Emitter&) = default;

 private:
  friend class World;
  explicit Emitter(std::shared_ptr<particles::EmitterState> state) : state_(std::move(state)) {}

  std::shared_ptr<particles::EmitterState> state_;
};

}  // namespace kagari
