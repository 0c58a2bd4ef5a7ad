#pragma once

#include <compare>
#include <map>
#include <memory>
#include <vector>

#include "kagari/collision/terrain.hpp"
#include "levels/neighbourhoods.hpp"

namespace kagari::levels {

struct Level;

/// Keeps a Terrain as a level's solid layers and objects say. Each tile goes into the cell under its middle,
/// so one grid serves layers with any lattice and offset.
class Ground {
 public:
  explicit Ground(const Level& level);
  Ground(const Ground& other);
  /// Its Terrain stays the same object.
  Ground& operator=(Ground other);
  ~Ground() = default;

  /// After a change of one cell of a layer.
  void update(const Level& level, std::size_t layer, int column, int row);

  [[nodiscard]] const collision::Terrain& terrain() const { return *terrain_; }
  [[nodiscard]] std::shared_ptr<const collision::Terrain> shared_terrain() const { return terrain_; }
  [[nodiscard]] const Neighbourhoods& neighbourhoods() const { return neighbourhoods_; }
  /// Whether it may have anything but plain solid blocks.
  [[nodiscard]] bool shaped() const { return terrain_->kinds() > 2 || !terrain_->shapes().empty(); }
  [[nodiscard]] std::size_t bytes() const { return terrain_->bytes() + neighbourhoods_.words().size_bytes(); }

 private:
  using Kind = collision::Terrain::Kind;

  /// A tile that is put into a cell of some kind.
  struct Addition {
    Kind before = 0;
    std::size_t layer = 0;
    std::size_t place = 0;
    double x = 0;
    double y = 0;

    friend auto operator<=>(const Addition&, const Addition&) = default;
  };

  [[nodiscard]] Point middle_in_cells(const Level& level, std::size_t layer, Point corner) const;
  void fill_row(const Level& level, int column, int row, int count);
  [[nodiscard]] Kind kind_after(const Level& level, const Addition& addition);

  std::shared_ptr<collision::Terrain> terrain_;
  Neighbourhoods neighbourhoods_;
  std::map<Addition, Kind> additions_;
  std::size_t pieces_ = 0;
};

}  // namespace kagari::levels
