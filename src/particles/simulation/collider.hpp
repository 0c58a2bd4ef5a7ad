#pragma once

#include <span>
#include <vector>

#include "particles/simulation/layer.hpp"

namespace kagari::particles {

/// Makes the particles of one layer bounce, stick or die where their last move met an obstacle.
class Collider {
 public:
  Collider(const Layer& layer, const EmitterContext& context, const Environment& environment);

  [[nodiscard]] bool active() const { return !terrains_.empty(); }
  [[nodiscard]] bool kills() const { return active() && response_ == Response::die; }
  /// Appends to `hits` unless it is null. Different threads may take different slices.
  void collide(Slice slice, std::vector<Event>* hits) const;

 private:
  void collide_one(std::size_t i, std::vector<Event>* hits) const;
  /// Returns the new velocity.
  [[nodiscard]] Vec2 rebound(std::size_t i, Vec2 normal, bool resting) const;

  const Layer& layer_;
  const Store& store_;
  const EmitterContext& context_;
  std::span<const Terrain* const> terrains_;
  std::size_t own_terrains_;
  Response response_;
  float radius_;
  float resting_speed_;
  std::uint32_t now_;
};

}  // namespace kagari::particles
