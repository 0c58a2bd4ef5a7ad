#pragma once

#include <memory>

#include "kagari/levels/tile_map.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// Both are null unless it is a Kagari::TileMap.
std::shared_ptr<TileMap> find_tile_map(VALUE value);
std::shared_ptr<const collision::Terrain> find_terrain(VALUE value);

/// `cells` is what TileRows.pack gives. The grid has no tiles yet.
TileGrid grid_from(VALUE cells, VALUE size, VALUE at);

}  // namespace kagari::rb
