#pragma once

#include <array>
#include <vector>

#include "particles/simulation/layer.hpp"

namespace kagari::particles {

/// Makes the particles of one layer bounce, stick or die where their last move met an obstacle.
class Collider {
 public:
  Collider(const Layer& layer, const Stance& stance, const Surroundings& around);

  [[nodiscard]] bool active() const { return terrain_count_ > 0; }
  [[nodiscard]] bool kills() const { return active() && response_ == Response::die; }
  /// Appends to `hits` unless it is null. Different threads may take different slices.
  void collide(Slice slice, std::vector<Event>* hits) const;

 private:
  void collide_one(std::size_t i, std::vector<Event>* hits) const;
  /// Returns the new velocity.
  [[nodiscard]] Vec2 rebound(std::size_t i, Vec2 normal, bool resting) const;

  const Layer& layer_;
  const Store& store_;
  const Terrain* world_terrain_;
  std::array<const Terrain*, 2> terrains_{};
  std::size_t terrain_count_ = 0;
  Response response_;
  float radius_;
  float resting_speed_;
  std::uint32_t now_;
};

}  // namespace kagari::particles
