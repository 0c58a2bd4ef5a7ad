#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "kagari/levels/parts.hpp"

namespace kagari {

class Canvas;
namespace collision {
class Terrain;
}
namespace levels {
struct Level;
class Ground;
}  // namespace levels

struct MapFileOptions {
  /// The names of all the layers, or types of tile, that are solid. If absent, the map says.
  std::optional<std::vector<std::string>> solid{};
  /// Of an LDtk project, by its place or its name.
  std::variant<int, std::string> level = 0;
};

/// A map of one layer.
struct TileGrid {
  int columns = 1;
  int rows = 1;
  Vec2 tile_size{32, 32};
  Vec2 top_left{};
  std::vector<TileDef> tiles{};  ///< The first has the number 1. Images are stretched over their cells.
  std::vector<TileId> cells{};   ///< Row by row. Those that are left out are empty.
  std::vector<MapObject> objects{};
};

/// A level that draws itself, and that bodies, particles, ropes and gaits collide with. Columns and rows
/// count from 0 at its top left, and all is open outside it. A copy is a map of its own.
class TileMap {
 public:
  static constexpr std::size_t max_cells = std::size_t{1} << 26U;

  /// Reads a map of Tiled's or a level of LDtk's. Throws an Error that names the file and the cause.
  [[nodiscard]] static TileMap load(const std::string& path, const MapFileOptions& options = {});
  /// `path` is for messages, and for finding the files that the text names.
  [[nodiscard]] static TileMap parse(std::string_view text, const std::string& path,
                                     const MapFileOptions& options = {});
  /// A line for each row. Spaces and dots are empty, '/' and '\\' are slopes unless they have shapes, and a
  /// character that is not among the tiles is an object of that type. A tile's number is its character's.
  [[nodiscard]] static TileMap from_text(std::string_view text, Vec2 tile_size,
                                         const std::map<char, TileDef>& tiles);
  /// A tile is at least a pixel each way. Both throw InvalidArgument.
  explicit TileMap(TileGrid grid);
  /// With every cell open, and one tile, which is solid and unseen.
  TileMap(int columns, int rows, Vec2 tile_size, Vec2 top_left = {});

  TileMap(const TileMap& other);
  TileMap(TileMap&& other) noexcept;
  /// Whatever collides with this map meets the new one.
  TileMap& operator=(TileMap other);
  ~TileMap();

  float z = 0;

  [[nodiscard]] int columns() const;
  [[nodiscard]] int rows() const;
  [[nodiscard]] Vec2 tile_size() const;
  [[nodiscard]] Vec2 top_left() const;
  /// In pixels.
  [[nodiscard]] double width() const;
  [[nodiscard]] double height() const;
  [[nodiscard]] std::optional<Color> bgcolor() const;
  [[nodiscard]] const Properties& properties() const;
  /// The names of all the levels in its LDtk project.
  [[nodiscard]] std::span<const std::string> level_names() const;
  /// All that it was read from.
  [[nodiscard]] std::span<const std::string> files() const;
  /// About the memory that it takes.
  [[nodiscard]] std::size_t bytes() const;

  /// Moves the animated tiles on by a frame.
  void update() { ++frame_; }
  void set_frame(std::int64_t frame) { frame_ = frame; }
  /// Costs what the canvas shows of it, whatever its size.
  void draw(Canvas& canvas);

  /// Layers are numbered from the back, and a group comes before those in it.
  [[nodiscard]] std::size_t layer_count() const;
  /// Throws InvalidArgument if there is none, as do the two after it.
  [[nodiscard]] std::size_t layer_named(std::string_view name) const;
  [[nodiscard]] const MapLayer& layer(std::size_t index) const;
  void set_layer(std::size_t index, MapLayer settings);

  /// With no layer, each of these takes the foremost solid one that has a tile there, or else the main one.
  [[nodiscard]] TileId tile(int column, int row, std::optional<std::size_t> layer = {}) const;
  /// Throws InvalidArgument outside the map, or for a number that no tileset has.
  void set_tile(int column, int row, TileId tile, std::optional<std::size_t> layer = {});
  /// Adds a tile to a map that was made from a TileGrid, and returns its number.
  TileId add_tile(TileDef tile);
  /// Whether a cell has a tile that stops things.
  [[nodiscard]] bool solid(int column, int row) const;
  /// Puts tile 1 there, or none.
  void set_solid(int column, int row, bool solid) { set_tile(column, row, solid ? 1 : 0); }

  /// The column and row, which may lie outside the map.
  [[nodiscard]] std::array<int, 2> cell_at(Point point) const;
  /// Whether the point is inside something solid, be that one-way.
  [[nodiscard]] bool solid_at(Point point) const;
  /// Those of all the tiles at a point and of their layers, with a tile's type as "type".
  [[nodiscard]] Properties properties_at(Point point) const;

  [[nodiscard]] std::span<const MapObject> objects() const;
  /// The places in `objects()` of those with a type or name, or if there are none, in a layer of that name.
  [[nodiscard]] std::vector<std::size_t> find_objects(std::string_view kind) const;
  [[nodiscard]] std::vector<MapObject> objects(std::string_view kind) const;
  /// The same, but the map no longer draws them or collides as them: the game makes things of them.
  std::vector<MapObject> spawn(std::string_view kind);

  /// Its solid side: one object for all of the map's life, which follows every change.
  [[nodiscard]] std::shared_ptr<const collision::Terrain> terrain() const;
  /// For the engine's particles.
  [[nodiscard]] const levels::Ground& ground() const { return *ground_; }

 private:
  explicit TileMap(levels::Level level);
  [[nodiscard]] std::optional<std::size_t> layer_at(int column, int row) const;

  std::unique_ptr<levels::Level> level_;
  std::unique_ptr<levels::Ground> ground_;
  std::int64_t frame_ = 0;
};

}  // namespace kagari
