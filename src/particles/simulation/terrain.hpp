#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "kagari/collision/grid.hpp"
#include "particles/simulation/scenery.hpp"
#include "particles/simulation/tile_sweep.hpp"

namespace kagari::particles {

/// A list of obstacles, made ready for particles to hit. Many threads may read it.
class Terrain {
 public:
  struct Hit {
    Contact contact;  ///< On the obstacle where it stands now.
    std::size_t obstacle = 0;
    Vec2 drift;  ///< Of the obstacle's surface, in a frame.
  };
  /// The rest of a particle's step.
  struct Path {
    Sweep sweep;
    float time;  ///< Frames.
    const Shifts* shifts;
    std::size_t ignored;  ///< An obstacle, or any greater number.
  };

  /// Does nothing if they are those that it has.
  void assign(std::span<const Obstacle> obstacles);

  [[nodiscard]] std::size_t size() const { return obstacles_.size(); }
  [[nodiscard]] bool empty() const { return obstacles_.empty(); }
  /// Roughly, and without the tile maps, which are shared.
  [[nodiscard]] std::size_t bytes() const { return size() * 384; }
  [[nodiscard]] std::span<const Obstacle> obstacles() const { return obstacles_; }
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  [[nodiscard]] std::optional<Hit> first_hit(const Path& path) const;
  [[nodiscard]] bool touches(Vec2 point, float radius) const;

  /// A few boxes that cover all but the maps.
  [[nodiscard]] std::span<const Extent> extents() const { return extents_; }
  [[nodiscard]] std::span<const TileMap* const> maps() const { return maps_; }
  [[nodiscard]] std::span<const std::size_t> map_indices() const { return map_indices_; }

  [[nodiscard]] std::shared_ptr<const Poses> poses() const;
  /// Remembers the answer to the last question, since most emitters ask the same.
  [[nodiscard]] std::shared_ptr<const Shifts> shifts(
      const std::vector<std::uint64_t>& question,
      const std::function<std::shared_ptr<const Shifts>()>& answer) const;

 private:
  struct Memo {
    std::mutex mutex;
    std::shared_ptr<const Poses> poses;
    std::vector<std::uint64_t> question;
    std::shared_ptr<const Shifts> shifts;
  };

  template <typename Visit>
  void each_solid_near(const Extent& area, const Visit& visit) const;

  std::vector<Obstacle> obstacles_;
  std::vector<Solid> solids_;
  std::vector<std::size_t> solid_indices_;
  std::vector<const TileMap*> maps_;
  std::vector<std::size_t> map_indices_;
  std::vector<Extent> extents_;
  std::optional<collision::Grid> grid_;
  std::uint64_t revision_ = 0;
  std::unique_ptr<Memo> memo_;  ///< Once it has had obstacles.
};

}  // namespace kagari::particles
