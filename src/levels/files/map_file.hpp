#pragma once

#include <string>
#include <vector>

#include "levels/files/sources.hpp"
#include "levels/level.hpp"

namespace kagari::levels {

/// One map on its way from its files into a Level.
struct MapFile {
  const MapFileOptions& options;
  std::string folder;
  Level& level;
  Sources sources;
  std::vector<std::string> solid_types{};  ///< Those of the options that a tile has.

  /// Adds an object of the last layer.
  void add_object(MapObject object, ObjectState state);
};

/// A value of JSON as it stands, named by its key.
[[nodiscard]] Property plain_property(const Node& node);
/// About the memory that they take.
[[nodiscard]] double bytes_of(const Properties& properties);

void read_tiled(MapFile& file, const Node& map);
void read_ldtk(MapFile& file, const Node& project);

}  // namespace kagari::levels
