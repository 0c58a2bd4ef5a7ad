#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "levels/files/map_file.hpp"

/// The parts of the reader of Tiled's files. A `folder` is that of the file that a node is from.
namespace kagari::levels::tiled {

/// Reads custom properties, over the defaults that the project gives their classes.
class PropertyReader {
 public:
  /// The project is the one beside the map, or in one of the two folders above.
  explicit PropertyReader(MapFile& file);

  /// Those that a node has of its own.
  [[nodiscard]] Properties read(const Node& owner, const std::string& folder);
  [[nodiscard]] Properties defaults_of(const std::string& type, std::size_t depth = 0);
  /// Both.
  [[nodiscard]] Properties read(const Node& owner, const std::string& folder, const std::string& type);

 private:
  [[nodiscard]] Property read_one(const Node& node, const std::string& folder, std::size_t depth);

  Budget& budget_;
  std::string project_folder_;
  std::map<std::string, const Node*> classes_;
};

struct Reading {
  MapFile& file;
  PropertyReader properties;
  std::shared_ptr<Tilesets> tilesets = std::make_shared<Tilesets>();
  Point isometric_origin{};  ///< Of the axes that objects are placed on.
  std::map<std::string, std::shared_ptr<const Tilesets>> template_tilesets{};
  std::map<std::pair<const Tilesets*, TileId>, std::shared_ptr<const PlacedTile>> object_tiles{};
};

/// Tiled has called it both "type" and "class".
[[nodiscard]] std::string class_of(const Node& node);
/// Of a tileset, a tile or an image layer. None if it names none.
[[nodiscard]] Image read_image(Reading& reading, const Node& owner, const std::string& folder);
/// All those of a map or a template.
[[nodiscard]] Tilesets read_tilesets(Reading& reading, const Node& owner, const std::string& folder);

/// A rectangle of a layer's cells, as they lie in the file.
struct Chunk {
  Rect cells;
  const Node* data;
};
[[nodiscard]] std::vector<Chunk> chunks_of(const Node& layer, const Rect& whole);
[[nodiscard]] std::vector<TileId> read_cells(const Node& layer, const Chunk& chunk);

/// The shapes in a tile's collision editor. `axes` takes them to the tile's pixels.
[[nodiscard]] std::vector<TileShape> read_shapes(Reading& reading, const Node& group,
                                                 const std::string& folder, const Affine& axes);
/// Into the last layer.
void read_objects(Reading& reading, const Node& group);

}  // namespace kagari::levels::tiled
