#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "kagari/collision/shape.hpp"
#include "kagari/levels/tile_map.hpp"

namespace kagari {

namespace particles {
class Terrain;
}

/// Something in the world that particles hit. The functions that make one throw InvalidArgument for a
/// number that is not finite.
class Obstacle {
 public:
  /// A wall with two sides and no thickness.
  [[nodiscard]] static Obstacle line(Vec2 from, Vec2 to);
  [[nodiscard]] static Obstacle box(Vec2 corner, Vec2 opposite);
  [[nodiscard]] static Obstacle circle(Vec2 center, float radius);
  /// The collision shape of a sprite or a link.
  [[nodiscard]] static Obstacle shape(const collision::Shape& shape);
  /// Later changes to the map take effect at the next step.
  [[nodiscard]] static Obstacle tiles(std::shared_ptr<const TileMap> map);
  /// The same, so that a map goes wherever an obstacle does.
  Obstacle(const std::shared_ptr<TileMap>& map) : Obstacle(tiles(map)) {}

  /// Says which thing this is, by any number but 0, so that particles follow it from one list to the next.
  /// Without one, it is the obstacle of the last list that was the same, or else the one in its place.
  void set_id(std::uint64_t id) { id_ = id; }
  [[nodiscard]] std::uint64_t id() const { return id_; }
  /// Axes that move, turn and stretch with it.
  [[nodiscard]] Affine frame() const { return {frame_[0], frame_[1], frame_[2]}; }

  /// Unless it is a map, it is all within `radius` of the convex polygon, segment or point of `corners`.
  [[nodiscard]] std::span<const Vec2> corners() const { return corners_; }
  [[nodiscard]] float radius() const { return radius_; }
  [[nodiscard]] const TileMap* map() const { return map_.get(); }
  /// Null unless it is a map.
  [[nodiscard]] std::shared_ptr<const collision::Terrain> terrain() const {
    return map_ ? map_->terrain() : nullptr;
  }

  friend bool operator==(const Obstacle&, const Obstacle&) = default;

 private:
  Obstacle() = default;
  Obstacle(std::vector<Vec2> corners, float radius, const Affine& frame);

  std::uint64_t id_ = 0;
  std::array<Vec2, 3> frame_;
  std::vector<Vec2> corners_;
  float radius_ = 0;
  std::shared_ptr<const TileMap> map_;
};

/// Obstacles that are made ready once, for any number of emitters and Worlds. Copies are the same set.
class ObstacleSet {
 public:
  explicit ObstacleSet(std::span<const Obstacle> obstacles = {});

  /// All who share the set meet these from their next step.
  void assign(std::span<const Obstacle> obstacles);
  [[nodiscard]] std::size_t size() const;
  /// About the memory that it takes, without its tile maps.
  [[nodiscard]] std::size_t bytes() const;

 private:
  friend class Emitter;
  friend class World;

  std::shared_ptr<particles::Terrain> terrain_;
};

}  // namespace kagari
