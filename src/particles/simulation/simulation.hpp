#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "kagari/core/anchor.hpp"
#include "particles/simulation/layer.hpp"

namespace kagari::particles {

/// All that decides where an emitter's particles go from here on. A copy is a snapshot.
/// Where a function takes `room`, new particles get their memory from that many bytes.
class Simulation {
 public:
  Simulation(const Effect& effect, Vec2 velocity, std::uint64_t seed);
  /// With no particles, standing as `other` does and with its seed.
  Simulation(const Effect& effect, const Simulation& other);

  [[nodiscard]] const Effect& effect() const { return effect_; }
  [[nodiscard]] const EmitterContext& context() const { return context_; }
  [[nodiscard]] const Path& path() const { return path_; }
  /// The emitter's last move.
  [[nodiscard]] Vec2 velocity() const { return velocity_; }
  [[nodiscard]] std::span<const Layer> layers() const { return layers_; }
  [[nodiscard]] std::size_t count() const {
    std::size_t total = 0;
    for (const Layer& layer : layers_) total += layer.size();
    return total;
  }
  [[nodiscard]] std::size_t bytes() const;
  /// Whether the effect's own timing is running, as opposed to bursts alone.
  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] bool emitting() const { return running_ || !waiting_.empty(); }

  /// Whether it has particles and nothing that could give birth, so that `advance` is a whole step.
  [[nodiscard]] bool coasting() const { return !emitting() && !has_sub_emitters_ && count() > 0; }

  // Where it stands, in posing.cpp.

  void set_pose(const EmitterPose& pose);
  /// Stands where its leader is drawn, and with `turn` takes on its axes.
  void ride(const Anchor::Reading& leader, bool turn);
  /// On the axes of a leader that it turns with, or else the world's.
  [[nodiscard]] float angle() const { return mount_.own_angle; }
  void set_angle(float degrees);
  void set_mirror(bool mirror);
  void set_tip(Vec2 tip);
  /// Forgets the way by which it came to its place.
  void break_path();

  void start(std::size_t& room);
  void stop();
  /// Stops, and drops the particles of all but the layer that is `spared`.
  void clear(std::optional<std::size_t> spared = {});
  /// Throws an Error, having done nothing, if there is no room.
  void burst(std::optional<std::size_t> count, std::size_t& room);

  /// The first half of a step. It needs no memory of the World's, so emitters can take it side by side.
  void advance(const Environment& environment);
  /// The second half.
  void give_birth(const Environment& environment, float intensity, std::size_t& room);

  void find_touching(const Terrain& terrain, bool remove, std::vector<Vec2>& found);

 private:
  /// What a layer is owed from earlier frames, as a share of a birth.
  struct Accumulator {
    double by_time = 0;
    double by_distance = 0;
  };
  /// What its pose is made from.
  struct Mount {
    bool turns = false;  ///< With a leader, which then decides whether it is mirrored.
    float leader_angle = 0;
    float own_angle = 0;
    Vec2 fraction;  ///< From where the leader is drawn to where it is.
  };
  struct WaitingBurst {
    std::uint64_t frame;
    std::size_t layer;
    std::size_t count;
  };

  void stand(const EmitterPose& pose);
  void carry_local(const Stance& old, Affine change);
  [[nodiscard]] double rate_of(const LayerSpec& spec, std::int64_t time) const;
  [[nodiscard]] std::int64_t time_in_cycle(const EffectDef& def, std::int64_t elapsed) const;
  void add_here(Layer& layer, std::size_t count, std::size_t limit, std::size_t& room);
  void add_stream(std::size_t index, float intensity, std::size_t& room);
  void add_counted(Layer& layer, std::size_t& room);
  void add_from_parents(Layer& layer, std::size_t& room);
  void add_triggered(Layer& layer, std::size_t& room);
  void launch_from(std::size_t index, std::size_t first, std::size_t& room);

  std::vector<Layer> layers_;
  EmitterContext context_;
  Vec2 last_place_;  ///< Where the last step left the emitter.
  Vec2 last_fraction_;
  Vec2 path_start_;  ///< Where the last step began.
  Vec2 velocity_;
  bool running_ = false;
  bool has_sub_emitters_ = false;
  bool keeps_path_ = false;
  std::vector<WaitingBurst> waiting_;
  std::int64_t elapsed_ = 0;  ///< Frames since it started running.
  std::vector<Accumulator> accumulators_;
  Mount mount_;
  Effect effect_;
  std::uint64_t seed_;
  Path path_;
};

}  // namespace kagari::particles
