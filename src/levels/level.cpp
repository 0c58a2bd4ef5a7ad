#include "levels/level.hpp"

#include <algorithm>
#include <utility>

#include "kagari/render/paint.hpp"

namespace kagari::levels {

void Cells::put(int column, int row, std::size_t place, Budget& budget) {
  const std::size_t before = at(column, row);
  if (place == before) return;
  const std::size_t count = static_cast<std::size_t>(lattice.columns) * lattice.rows;
  const auto allocate = [&](std::vector<std::uint8_t>& bytes) {
    if (!bytes.empty()) return;
    budget.spend(static_cast<double>(count));
    bytes.resize(count);
  };
  allocate(low_bytes_);
  if (place > 255) allocate(high_bytes_);
  const std::size_t index = static_cast<std::size_t>(row) * lattice.columns + column;
  low_bytes_[index] = static_cast<std::uint8_t>(place);
  if (!high_bytes_.empty()) high_bytes_[index] = static_cast<std::uint8_t>(place >> 8U);
  filled_ = filled_ + (place != 0 ? 1 : 0) - (before != 0 ? 1 : 0);
}

std::size_t Cells::place_of(TileId id, Budget& budget) {
  if ((id & ~tile_flips::all) == 0) return 0;
  const auto found = places_.find(id);
  return found != places_.end() ? found->second : add(place_tile(*tilesets, id, &lattice, budget), true);
}

std::size_t Cells::add(PlacedTile tile, bool typical) {
  if (palette_.size() == max_palette)
    throw Error("a layer may hold only " + std::to_string(max_palette - 1) + " different tiles");
  for (const Look& look : tile.looks) reach_ = reach_.joined(bounds_of(look.image, look.place));
  animated_ = animated_ || tile.looks.size() > 1;
  if (typical) places_.emplace(tile.id, palette_.size());
  palette_.push_back(std::move(tile));
  return palette_.size() - 1;
}

Layer& Level::add_layer(Layer::Kind kind, std::optional<std::size_t> group) {
  if (layers.size() == max_layers)
    throw Error("a map may have only " + std::to_string(max_layers) + " layers");
  Layer& layer = layers.emplace_back();
  layer.kind = kind;
  layer.group = group;
  return layer;
}

MapLayer Level::settings_of(std::size_t layer) const {
  MapLayer all;
  for (std::optional<std::size_t> index = layer; index; index = layers[*index].group) {
    const MapLayer& own = layers[*index].settings;
    all.visible = all.visible && own.visible;
    all.alpha *= std::clamp(own.alpha, 0.0, 255.0) / 255;
    all.tint = multiplied(all.tint, own.tint);
    all.z += own.z;
    all.offset += own.offset;
    all.parallax = {all.parallax.x * own.parallax.x, all.parallax.y * own.parallax.y};
  }
  return all;
}

void check_cell_count(double columns, double rows) {
  if (columns >= 1 && rows >= 1 && columns * rows <= TileMap::max_cells) return;
  throw InvalidArgument("a tile map must have from 1 to " + std::to_string(TileMap::max_cells) +
                        " cells, not " + to_text(columns) + "x" + to_text(rows));
}

}  // namespace kagari::levels
