// Maps that a program makes.
#include <algorithm>
#include <cmath>
#include <utility>

#include "kagari/levels/tile_map.hpp"
#include "levels/level.hpp"

namespace kagari {
namespace {

void check_number(double value, const char* name, double least, double most) {
  if (value >= least && value <= most) return;
  throw InvalidArgument(std::string(name) + " must be from " + to_text(least) + " to " + to_text(most) +
                        ", not " + to_text(value));
}

void add_to(levels::Tileset& set, TileDef tile, levels::Level& level) {
  const Point size = level.lattice.size;
  if (!tile.image && tile.color) {
    check_image_size(std::llround(size.x), std::llround(size.y));
    level.budget.spend_on_image(size.x, size.y);
    tile.image = levels::plain_block(size, *tile.color, tile.shapes);
  }
  for (const TileFrame& frame : tile.animation) check_number(frame.frames, "frames", 0, 1e9);
  const auto place = static_cast<TileId>(set.tiles.size());
  set.tiles.emplace(place, std::make_shared<TileDef>(std::move(tile)));
}

void use_tiles(levels::Level& level, levels::Tileset set) {
  level.own_tiles = std::make_shared<levels::Tileset>(std::move(set));
  level.layers[0].cells.tilesets = std::make_shared<levels::Tilesets>(1, level.own_tiles);
}

levels::Level level_of(TileGrid grid) {
  levels::check_cell_count(grid.columns, grid.rows);
  for (const float side : {grid.tile_size.x, grid.tile_size.y})
    check_number(side, "the size of a tile", 1, 1e6);
  for (const float place : {grid.top_left.x, grid.top_left.y})
    check_number(place, "the corner of a tile map", -1e9, 1e9);
  if (grid.cells.size() > static_cast<std::size_t>(grid.columns) * grid.rows)
    throw InvalidArgument("there are more cells than columns and rows have room for");

  levels::Level level;
  level.lattice = {
      .columns = grid.columns, .rows = grid.rows, .size = grid.tile_size, .origin = grid.top_left};
  level.bounds = level.lattice.bounds();
  levels::Layer& layer = level.add_layer(levels::Layer::Kind::tiles);
  layer.settings = {.name = "Tiles", .solid = true};
  layer.solidity = levels::Solidity::all;
  layer.cells.lattice = level.lattice;
  levels::Tileset set{.fills_cell = true, .shapes_in_cell = true};
  for (TileDef& tile : grid.tiles) add_to(set, std::move(tile), level);
  use_tiles(level, std::move(set));
  for (int i = 0; i < static_cast<int>(grid.cells.size()); ++i)
    layer.cells.put(i % grid.columns, i / grid.columns, layer.cells.place_of(grid.cells[i], level.budget),
                    level.budget);
  level.object_states.resize(grid.objects.size());
  level.objects = std::move(grid.objects);
  return level;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  return lines;
}

}  // namespace

TileMap::TileMap(TileGrid grid) : TileMap(level_of(std::move(grid))) {}

TileMap::TileMap(int columns, int rows, Vec2 tile_size, Vec2 top_left)
    : TileMap(TileGrid{columns, rows, tile_size, top_left, {TileDef{}}}) {}

TileMap TileMap::from_text(std::string_view text, Vec2 tile_size, const std::map<char, TileDef>& tiles) {
  const std::vector<std::string_view> lines = lines_of(text);
  std::size_t columns = 0;
  for (const std::string_view line : lines) columns = std::max(columns, line.size());
  levels::check_cell_count(static_cast<double>(columns), static_cast<double>(lines.size()));

  TileGrid grid{static_cast<int>(columns), static_cast<int>(lines.size()), tile_size};
  grid.tiles.resize(255);
  for (const auto& [letter, def] : tiles) {
    if (letter == '\0') throw InvalidArgument("a null character cannot be a tile");
    TileDef& tile = grid.tiles[static_cast<std::uint8_t>(letter) - 1] = def;
    if (tile.type.empty()) tile.type = std::string(1, letter);
    if (tile.shapes.empty() && (letter == '/' || letter == '\\'))
      tile.shapes = {slope(tile_size, letter == '/')};
  }
  grid.cells.resize(columns * lines.size());
  for (std::size_t row = 0; row < lines.size(); ++row) {
    for (std::size_t column = 0; column < lines[row].size(); ++column) {
      const char letter = lines[row][column];
      if (tiles.contains(letter)) {
        grid.cells[row * columns + column] = static_cast<std::uint8_t>(letter);
      } else if (letter != ' ' && letter != '.') {
        const Point corner{static_cast<double>(column) * tile_size.x, static_cast<double>(row) * tile_size.y};
        grid.objects.push_back({.type = std::string(1, letter), .position = corner, .size = tile_size});
      }
    }
  }
  return TileMap(std::move(grid));
}

TileId TileMap::add_tile(TileDef tile) {
  if (!level_->own_tiles) throw InvalidArgument("a map from a file has only the tiles of its tilesets");
  // Copies of the map share the set, and must not get the tile.
  levels::Tileset set = *level_->own_tiles;
  add_to(set, std::move(tile), *level_);
  use_tiles(*level_, std::move(set));
  return static_cast<TileId>(level_->own_tiles->tiles.size());
}

}  // namespace kagari
