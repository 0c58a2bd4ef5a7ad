#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "kagari/collision/grid.hpp"
#include "kagari/core/blend.hpp"
#include "kagari/levels/tile_map.hpp"
#include "levels/overview.hpp"
#include "levels/tileset.hpp"

namespace kagari::levels {

/// The cells of a layer. Each holds a place in the palette: one byte, or two once there are over 256.
class Cells {
 public:
  static constexpr std::size_t max_palette = std::size_t{1} << 16U;

  Lattice lattice;
  std::shared_ptr<const Tilesets> tilesets;

  /// The first stands for an empty cell.
  [[nodiscard]] const std::vector<PlacedTile>& palette() const { return palette_; }
  /// Around the pictures of all its tiles, from the corner of a cell's box.
  [[nodiscard]] const Box& reach() const { return reach_; }
  [[nodiscard]] bool animated() const { return animated_; }
  [[nodiscard]] std::size_t filled() const { return filled_; }

  /// Both are for a cell inside the lattice.
  [[nodiscard]] std::size_t at(int column, int row) const {
    if (low_bytes_.empty()) return 0;
    const std::size_t index = static_cast<std::size_t>(row) * lattice.columns + column;
    return high_bytes_.empty() ? low_bytes_[index] : low_bytes_[index] | high_bytes_[index] << 8U;
  }
  void put(int column, int row, std::size_t place, Budget& budget);

  /// The tile's place in the palette, to which it is added if need be.
  std::size_t place_of(TileId id, Budget& budget);
  /// Adds a tile. `place_of` finds the first of each number that is `typical`.
  std::size_t add(PlacedTile tile, bool typical);

 private:
  std::vector<PlacedTile> palette_ = std::vector<PlacedTile>(1);
  std::unordered_map<TileId, std::size_t> places_;
  std::vector<std::uint8_t> low_bytes_;
  std::vector<std::uint8_t> high_bytes_;
  Box reach_;
  bool animated_ = false;
  std::size_t filled_ = 0;
};

/// A tile object, as it is drawn.
struct Stamp {
  std::size_t object = 0;
  std::shared_ptr<const PlacedTile> tile;
  Affine place;
  double opacity = 1;
};

struct Layer {
  enum class Kind : std::uint8_t { tiles, objects, image, group };

  Kind kind = Kind::tiles;
  MapLayer settings;
  std::optional<std::size_t> group;
  Blend blend;
  Solidity solidity = Solidity::none;
  bool one_way = false;
  bool is_int_grid = false;

  Cells cells;
  Overview overview;

  std::vector<Stamp> stamps;  ///< From back to front.
  std::shared_ptr<const collision::Grid> stamp_grid;

  Look picture;
  bool repeats_x = false;
  bool repeats_y = false;
};

/// What a map knows of an object, beside what it tells.
struct ObjectState {
  std::optional<std::size_t> layer;
  Point first_offset;             ///< Of that layer, which the object's place includes.
  std::vector<TileShape> shapes;  ///< In the world.
  std::optional<bool> solid;
  bool spawned = false;
};

/// All that a map is, but for its Ground.
struct Level {
  Lattice lattice;
  Box bounds;
  std::optional<Color> bgcolor;
  /// Layers with parallax lie as they were placed when the middle of the view is here. With none, when its
  /// corner is at 0, 0.
  std::optional<Point> parallax_origin;
  Properties properties;
  std::vector<Layer> layers;
  std::vector<MapObject> objects;
  std::vector<ObjectState> object_states;
  std::vector<std::string> level_names;
  std::vector<std::string> files;
  std::shared_ptr<const Tileset> own_tiles;  ///< Of a map that was made from a TileGrid.
  Budget budget;

  static constexpr std::size_t max_layers = 1024;

  /// Throws Error past the limit.
  Layer& add_layer(Layer::Kind kind, std::optional<std::size_t> group = {});
  /// A layer's settings, with those of the groups around it. The name and the properties are left out.
  [[nodiscard]] MapLayer settings_of(std::size_t layer) const;
};

/// Throws InvalidArgument unless a layer can have so many.
void check_cell_count(double columns, double rows);

}  // namespace kagari::levels
