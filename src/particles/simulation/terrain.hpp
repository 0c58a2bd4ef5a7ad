#pragma once

#include <optional>
#include <span>
#include <vector>

#include "kagari/collision/grid.hpp"
#include "particles/simulation/sweep.hpp"

namespace kagari::particles {

/// A list of obstacles, made ready for particles to hit. Many threads may read it.
class Terrain {
 public:
  struct Hit {
    Contact contact;
    std::size_t obstacle = 0;
  };

  /// Does nothing if they are those that it has.
  void assign(std::span<const Obstacle> obstacles);

  [[nodiscard]] std::size_t size() const { return obstacles_.size(); }
  [[nodiscard]] bool empty() const { return obstacles_.empty(); }
  /// Roughly, and without the tile maps, which are shared.
  [[nodiscard]] std::size_t bytes() const { return size() * 256; }
  [[nodiscard]] std::optional<Hit> first_hit(const Sweep& sweep) const;
  [[nodiscard]] bool touches(Vec2 point, float radius) const;

  /// A few boxes that cover all but the maps.
  [[nodiscard]] std::span<const Extent> extents() const { return extents_; }
  [[nodiscard]] std::span<const TileMap* const> maps() const { return maps_; }

 private:
  template <typename Visit>
  void each_solid_near(const Extent& area, const Visit& visit) const;

  std::vector<Obstacle> obstacles_;
  std::vector<Solid> solids_;
  std::vector<std::size_t> solid_indices_;
  std::vector<const TileMap*> maps_;
  std::vector<std::size_t> map_indices_;
  std::vector<Extent> extents_;
  std::optional<collision::Grid> grid_;
};

}  // namespace kagari::particles
