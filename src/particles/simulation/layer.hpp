#pragma once

#include <optional>
#include <span>
#include <vector>

#include "kagari/particles/emitter.hpp"
#include "kagari/render/paint.hpp"
#include "particles/compiled_effect.hpp"
#include "particles/simulation/path.hpp"
#include "particles/simulation/store.hpp"
#include "particles/simulation/terrain.hpp"

namespace kagari::particles {

/// What an emitter's particles meet outside it, and who is listening.
struct Environment {
  /// The emitter's own, and then the World's. None is empty.
  std::span<const Terrain* const> terrains;
  std::size_t own_terrains = 0;
  std::span<const Attractor> attractors;
  bool reports_hits = false;
  bool reports_deaths = false;
};

/// The emitter, as its layers see it.
struct EmitterContext {
  EmitterPose pose;
  Affine turn;                       ///< Its angle and mirroring.
  Vec2 flip = unflipped;             ///< Its mirroring on the world's axes, for what does not turn with it.
  std::optional<Vec2> pixel_grid{};  ///< A corner of one of its leader's pixels.
  std::uint64_t frame = 0;
  std::uint32_t strand = 0;   ///< Changes when a ribbon is to break.
  bool mirror = false;        ///< Whether the effect is flipped left for right, before `turn`.
  std::optional<Vec2> tip{};  ///< Its second point.

  [[nodiscard]] Stance stance() const {
    return {{turn.x_axis * (mirror ? -pose.scale : pose.scale), turn.y_axis * pose.scale, pose.at},
            tip ? *tip - pose.at : Vec2{}};
  }
  [[nodiscard]] std::uint32_t now() const { return static_cast<std::uint32_t>(frame) * ticks_per_frame; }
};

/// Particles that are born together, along a line and each a little younger than the last.
struct Spawn {
  std::size_t count = 0;
  Vec2 at;
  Vec2 velocity;
  Vec2 flip = unflipped;
  Color tint = colors::white;
  Vec2 at_step{};
  float age = 0;  ///< Frames, under 1.
  float age_step = 0;
};

/// A particle at its hit or death.
struct Event {
  Vec2 position;
  Vec2 velocity;
  Color color;
  Vec2 flip;
  bool of_world = false;
  std::size_t obstacle = 0;
};

/// What particles that lie on tiles count on. When it changes, they wake.
struct Ground {
  std::uint64_t revision = 0;  ///< Of the map, or 0 for none.
  float radius = 0;

  friend bool operator==(const Ground&, const Ground&) = default;
};

/// The particles of one LayerNode in one emitter.
class Layer {
 public:
  Layer(const LayerNode& node, std::uint64_t stream);

  [[nodiscard]] const LayerNode& node() const { return *node_; }
  [[nodiscard]] const LayerSpec& spec() const { return *spec_; }
  [[nodiscard]] const Store& store() const { return store_; }
  [[nodiscard]] std::size_t size() const { return store_.size(); }
  /// Those of the last step, if anything needs them.
  [[nodiscard]] std::span<const Event> hits() const { return hits_; }
  [[nodiscard]] std::span<const Event> deaths() const { return deaths_; }
  /// Whether a draw command may read the positions in place. It may not once a game has changed them while a
  /// command still waited, since that costs a copy of every column.
  [[nodiscard]] bool lends_positions() const {
    return !copied_ && size() >= Slice::worth_sharing && spec_->def.stretch == 0;
  }
  /// Without its alpha.
  [[nodiscard]] Color color_of(std::size_t i, std::uint32_t now) const;
  /// A `local` particle flips with its emitter. Any other stays as it was born, and so does what it emits.
  [[nodiscard]] Vec2 flip_of(std::size_t i, const EmitterContext& context) const {
    return store_.has(State::flip_x) ? store_.pair(State::flip_x)[i] : common_flip(context);
  }
  /// That of every particle, unless the store has a column of them.
  [[nodiscard]] Vec2 common_flip(const EmitterContext& context) const {
    return spec_->def.local ? flipped(context.flip, mirrors(context)) : unflipped;
  }
  /// Whether it is flipped left for right, by its own `mirror` or else its emitter's.
  [[nodiscard]] bool mirrors(const EmitterContext& context) const {
    return spec_->def.mirror != context.mirror;
  }
  /// Makes ready for particles that are born with `flip`. False if `room` is short.
  bool expect_flip(Vec2 flip, std::size_t& room);

  /// Moves the particles one frame on, and removes the dead.
  void advance(const EmitterContext& context, const Environment& environment);
  /// Takes as much of a spawn as `limit` particles and `room` bytes allow, and says whether that was all.
  /// They are not whole until launched.
  bool add(Spawn spawn, const EmitterContext& context, std::size_t limit, std::size_t& room);
  void launch_from(std::size_t first, const EmitterContext& context, const Path& path);
  /// Lets the newborn hit what they passed in their part of the frame.
  void collide_from(std::size_t first, const EmitterContext& context, const Environment& environment);
  /// Moves the particles that are not stuck as one body, each point p to change(p - center). `scale` is the
  /// emitter's, after that. In carrying.cpp.
  void carry(Vec2 center, const Affine& change, float scale);
  /// Appends the positions of the particles that touch a terrain.
  void find_touching(const Terrain& terrain, const EmitterContext& context, bool remove,
                     std::vector<Vec2>& found);
  /// Drops the particles and their memory.
  void release();

 private:
  static Vec2 flipped(Vec2 flip, bool sideways) { return {sideways ? -flip.x : flip.x, flip.y}; }
  /// The emitter's, and the layer's own mirroring.
  [[nodiscard]] Affine turn_in(const EmitterContext& context) const {
    return {mirrors(context) ? -context.turn.x_axis : context.turn.x_axis, context.turn.y_axis, {}};
  }
  /// Gives it the layer's own offset and mirroring.
  void place(Spawn& spawn, const EmitterContext& context) const;
  void own() { copied_ = store_.own() || copied_; }
  void collect_hits(std::size_t tasks);
  void remove_dead(const EmitterContext& context, const Environment& environment);

  const LayerNode* node_;
  const LayerSpec* spec_;
  Store store_;
  std::uint64_t stream_;
  std::uint32_t births_ = 0;
  /// Steps still to come in which none can die of age, so that none need be looked at.
  int safe_steps_ = 0;
  bool copied_ = false;
  /// While all particles have the same, as when the emitter stands still, their columns need not be read.
  std::optional<Vec2> common_home_;
  /// Where the emitter was when it was first mirrored. It stays, so that the flow never jumps.
  std::optional<Vec2> mirror_center_;
  Ground ground_;
  Scenery scenery_;  ///< As of the last step.
  std::vector<Event> hits_;
  std::vector<Event> deaths_;
  std::vector<std::vector<Event>> hits_by_task_;
};

}  // namespace kagari::particles
