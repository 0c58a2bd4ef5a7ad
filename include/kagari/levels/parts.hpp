#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kagari/collision/convex.hpp"
#include "kagari/image/image.hpp"
#include "kagari/levels/properties.hpp"

/// What a TileMap is made of.
namespace kagari {

/// A tile's number, as Tiled gives it: from 1, with 0 for none, and with the flips in its highest bits.
using TileId = std::uint32_t;

namespace tile_flips {
inline constexpr TileId horizontal = 1U << 31U;
inline constexpr TileId vertical = 1U << 30U;
/// Swaps x and y before the other two. On a hexagonal map it turns the tile by 60 degrees.
inline constexpr TileId diagonal = 1U << 29U;
/// Turns a tile of a hexagonal map by 120 degrees.
inline constexpr TileId third_turn = 1U << 28U;
inline constexpr TileId all = horizontal | vertical | diagonal | third_turn;
}  // namespace tile_flips

struct TileFrame {
  Image image;
  double frames = 6;  ///< How long it shows.
};

struct TileShape {
  collision::Convex shape;
  bool one_way = false;
};

struct TileDef {
  Image image{};
  std::optional<Color> color{};        ///< In place of an image: its shapes are filled with this.
  std::vector<TileFrame> animation{};  ///< Shown in place of the image.
  std::vector<TileShape> shapes{};     ///< In the tile's own pixels. With none, all of its cell is solid.
  std::optional<bool> solid{};         ///< If absent, its layer decides.
  bool one_way = false;                ///< It stops only what comes from above.
  std::string type{};
  Properties properties{};
};

/// The half of a tile that lies under a diagonal, which goes up or down to the right.
[[nodiscard]] TileShape slope(Vec2 tile_size, bool rising);

/// Something that was placed on a map: one of Tiled's objects, or of LDtk's entities.
struct MapObject {
  enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, tile, text };

  std::string id{};
  std::string name{};
  std::string type{};
  std::string layer{};
  Shape shape = Shape::rectangle;
  /// The top-left corner, as for a Sprite: before it is turned about its middle.
  Point position{};
  Point size{};
  double angle = 0;
  std::vector<Point> points{};  ///< Its outline in the world, or its one point.
  Image image{};                ///< Of a tile, flipped but not scaled.
  std::vector<TileFrame> animation{};
  std::string text{};
  bool visible = true;
  Properties properties{};

  [[nodiscard]] Point center() const { return position + size / 2; }
};

/// A layer of tiles, of objects or with one image, or a group, whose settings apply to all the layers in it.
struct MapLayer {
  std::string name;
  bool visible = true;
  bool solid = false;
  double alpha = 255;
  Color tint = colors::white;
  float z = 0;  ///< Added to the map's.
  Point offset;
  Point parallax{1, 1};
  Properties properties;
};

}  // namespace kagari
