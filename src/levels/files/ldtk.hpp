#pragma once

#include <array>
#include <map>
#include <memory>

#include "levels/files/map_file.hpp"

/// The parts of the reader of LDtk's files.
namespace kagari::levels::ldtk {

inline constexpr int most = 1 << 30;

/// What a project defines for all of its levels.
class Project {
 public:
  Project(MapFile& file, const Node& root);

  MapFile& file;
  std::map<std::array<int, 5>, Image> entity_images;  ///< By their tilesets and places.

  /// Both throw Error if there is none.
  [[nodiscard]] const Node& layer_def(int uid) const;
  /// It is read when first asked for. Its sheet is none if it is built into LDtk.
  [[nodiscard]] const std::shared_ptr<const Tileset>& tileset(int uid);

 private:
  std::map<int, const Node*> layer_defs_;
  std::map<int, const Node*> tileset_defs_;
  std::map<int, std::shared_ptr<const Tileset>> tilesets_;
};

/// A member that is a list of two numbers.
[[nodiscard]] Point pair_at(const Node& node, std::string_view name);

/// Fills a layer of tiles, whose lattice is set, with its IntGrid values and its tiles.
void read_cells(Project& project, const Node& instance, Layer& layer);

}  // namespace kagari::levels::ldtk
