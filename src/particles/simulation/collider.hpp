#pragma once

#include <span>
#include <vector>

#include "particles/simulation/layer.hpp"

namespace kagari::particles {

/// Makes the particles of one layer bounce, stick or die where their last move met an obstacle.
/// Different threads may take different slices.
class Collider {
 public:
  /// Brings `scenery`, which is the layer's own, up to date.
  Collider(const Layer& layer, const EmitterContext& context, const Environment& environment,
           Scenery& scenery);

  [[nodiscard]] bool active() const { return !terrains_.empty(); }
  [[nodiscard]] bool kills() const { return active() && response_ == Response::die; }
  /// What particles may come to lie on in this step.
  [[nodiscard]] Ground ground() const {
    return floors_ != nullptr ? Ground{floors_->ground().terrain().revision(), radius_} : Ground{};
  }
  [[nodiscard]] bool carries() const { return response_ == Response::stick && !before_.empty(); }
  /// Before they move, takes the stuck to where their obstacles have gone.
  void carry(Slice slice) const;
  /// Appends to `hits` unless it is null.
  void collide(Slice slice, std::vector<Event>* hits) const;

 private:
  /// With obstacles numbered as in the Scenery.
  [[nodiscard]] std::optional<Terrain::Hit> first_hit(Terrain::Path path) const;
  [[nodiscard]] bool is_pressed_through(const Terrain::Hit& hit, Vec2 from) const;
  [[nodiscard]] Event event_of(std::size_t i, const Terrain::Hit& hit, Vec2 velocity) const;
  void collide_one(std::size_t i, float time_left, std::vector<Event>* hits) const;
  /// Returns the new velocity.
  [[nodiscard]] Vec2 rebound(std::size_t i, const Terrain::Hit& hit, bool resting) const;
  /// `support` is the sum of the normals that it rests on.
  void settle(std::size_t i, Vec2 support) const;

  const Layer& layer_;
  const Store& store_;
  const EmitterContext& context_;
  const Scenery& scenery_;
  Scenery before_;  ///< If it has changed.
  std::span<const Terrain* const> terrains_;
  std::vector<std::shared_ptr<const Shifts>> shifts_;  ///< For each terrain, or none.
  float reach_ = 0;
  std::size_t own_obstacles_ = 0;
  const TileMap* floors_ = nullptr;
  std::size_t floors_obstacle_ = 0;
  Response response_;
  float radius_;
  float resting_speed_;
  std::uint32_t now_;
};

}  // namespace kagari::particles
