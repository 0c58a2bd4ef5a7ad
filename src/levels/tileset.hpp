#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "kagari/levels/parts.hpp"
#include "levels/budget.hpp"
#include "levels/lattice.hpp"

namespace kagari::levels {

/// Times in files are in milliseconds.
inline constexpr double frames_per_millisecond = 60.0 / 1000;

struct Tileset {
  TileId first = 1;
  std::string name;
  Image sheet;  ///< None if each tile has an image of its own.
  int tile_width = 1;
  int tile_height = 1;
  int margin = 0;
  int spacing = 0;
  Vec2 offset;
  bool fills_cell = false;
  bool keeps_aspect = false;
  bool shapes_in_cell = false;    ///< Whether shapes are in the cell's pixels, and not in the image's.
  std::optional<Vec2> alignment;  ///< The point of a tile object that its position names, as shares of it.
  /// Whether it says of a plain block that it is solid, and so of the tiles with no mark that they are not.
  bool marks_blocks = false;
  std::unordered_map<TileId, std::shared_ptr<const TileDef>> tiles;

  /// By the tile's place in this set. No image if there is no such tile.
  [[nodiscard]] Image image_of(TileId place) const;
};

/// Which tiles of a layer stop things. One that says it is not solid never does.
enum class Solidity : std::uint8_t {
  none,
  marked,  ///< Those with shapes or a property.
  usual,   ///< All, unless their tileset marks its blocks.
  all,
};

/// One picture of a tile, from the top left of its cell's box.
struct Look {
  Image image;
  Affine place;
  double until = 0;  ///< Frames from the start of the animation.

  [[nodiscard]] bool plain() const { return place.x_axis == Vec2{1, 0} && place.y_axis == Vec2{0, 1}; }
};

/// A tile with its flips, made ready for a cell.
struct PlacedTile {
  TileId id = 0;
  std::shared_ptr<const TileDef> def;  ///< May be null.
  std::vector<Look> looks;
  std::vector<TileShape> shapes;  ///< With none, it is all of the cell.
  Solidity needs = Solidity::usual;

  [[nodiscard]] bool stops(Solidity layer) const {
    return id != 0 && layer >= needs && !(def && def->solid == false);
  }
  /// It must have one.
  [[nodiscard]] const Look& look_at(std::int64_t frame) const;
};

/// In the order of their first numbers.
using Tilesets = std::vector<std::shared_ptr<const Tileset>>;

/// Both throw InvalidArgument if no set has the tile.
[[nodiscard]] const Tileset& tileset_of(const Tilesets& tilesets, TileId id);
/// With no lattice, its cell is its own image, and its pictures are copies.
[[nodiscard]] PlacedTile place_tile(const Tilesets& tilesets, TileId id, const Lattice* lattice,
                                    Budget& budget);

/// A copy with the axes swapped or reversed as a matrix of ones and zeros says.
[[nodiscard]] Image flipped(const Image& image, Vec2 x_axis, Vec2 y_axis);
/// Fills the shapes, or with none the whole tile.
[[nodiscard]] Image plain_block(Vec2 size, Color color, const std::vector<TileShape>& shapes);
[[nodiscard]] Box bounds_of(const Image& image, const Affine& place);
[[nodiscard]] bool contains(const collision::Convex& shape, Point point);

}  // namespace kagari::levels
