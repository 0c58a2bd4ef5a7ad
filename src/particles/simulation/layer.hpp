#pragma once

#include <optional>
#include <span>
#include <vector>

#include "kagari/particles/emitter.hpp"
#include "particles/plan.hpp"
#include "particles/simulation/store.hpp"
#include "particles/simulation/terrain.hpp"

namespace kagari::particles {

[[nodiscard]] constexpr Color product(Color a, Color b) {
  const auto times = [](int x, int y) { return (x * y + 127) / 255; };
  return Color::from_argb(times(a.alpha(), b.alpha()), times(a.red(), b.red()), times(a.green(), b.green()),
                          times(a.blue(), b.blue()));
}

/// What an emitter's particles meet outside it, and who is listening.
struct Surroundings {
  const Terrain* own_terrain = nullptr;  ///< Null when empty, as is the next.
  const Terrain* world_terrain = nullptr;
  std::span<const Attractor> attractors;
  bool reports_hits = false;
  bool reports_deaths = false;
};

/// The emitter, as its layers see it.
struct Stance {
  EmitterPose pose;
  Affine turn;  ///< Its angle and mirroring.
  std::uint64_t frame = 0;
  std::uint32_t strand = 0;  ///< Changes when a ribbon is to break.

  [[nodiscard]] std::uint32_t now() const { return static_cast<std::uint32_t>(frame) * ticks_per_frame; }
};

/// Particles that are born together, along a line and each a little younger than the last.
struct Brood {
  std::size_t count = 0;
  Vec2 at;
  Vec2 velocity;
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
  bool of_world = false;
  std::size_t obstacle = 0;
};

/// The particles of one role in one emitter.
class Layer {
 public:
  Layer(const Role& role, std::uint64_t stream);

  [[nodiscard]] const Role& role() const { return *role_; }
  [[nodiscard]] const Recipe& recipe() const { return *recipe_; }
  [[nodiscard]] const Store& store() const { return store_; }
  [[nodiscard]] std::size_t size() const { return store_.size(); }
  /// Those of the last step, if anything needs them.
  [[nodiscard]] std::span<const Event> hits() const { return hits_; }
  [[nodiscard]] std::span<const Event> deaths() const { return deaths_; }
  /// Whether a draw command may read the positions in place. It may not once a game has changed them while a
  /// command still waited, since that costs a copy of every column.
  [[nodiscard]] bool lends_positions() const {
    return !copied_ && size() >= Slice::worth_sharing && recipe_->def.stretch == 0;
  }
  /// Without its alpha.
  [[nodiscard]] Color color_of(std::size_t i, std::uint32_t now) const;

  /// Moves the particles one frame on, and removes the dead.
  void advance(const Stance& stance, const Surroundings& around);
  /// Takes as much of a brood as `limit` particles and `room` bytes allow, and says whether that was all.
  /// They are not whole until launched.
  bool add(const Brood& brood, const Stance& stance, std::size_t limit, std::size_t& room);
  void launch_from(std::size_t first, const Stance& stance);
  /// Lets the newborn hit what they passed in their part of the frame.
  void collide_from(std::size_t first, const Stance& stance, const Surroundings& around);
  /// Moves the particles as one body, each point p to change(p - center).
  void carry(Vec2 center, const Affine& change);
  /// Appends the positions of the particles that touch a terrain.
  void find_touching(const Terrain& terrain, const Stance& stance, bool remove, std::vector<Vec2>& found);
  void release() { store_.release(); }

 private:
  void own() { copied_ = store_.own() || copied_; }
  void collect_hits(std::size_t tasks);
  void bury(std::uint32_t now, const Surroundings& around);

  const Role* role_;
  const Recipe* recipe_;
  Store store_;
  std::uint64_t stream_;
  std::uint32_t births_ = 0;
  /// Steps still to come in which none can die of age, so that none need be looked at.
  int safe_steps_ = 0;
  bool copied_ = false;
  /// While all particles have the same, as when the emitter stands still, their columns need not be read.
  std::optional<Vec2> common_home_;
  std::vector<Event> hits_;
  std::vector<Event> deaths_;
  std::vector<std::vector<Event>> hits_by_task_;
};

}  // namespace kagari::particles
