// LDtk stacks any number of tiles at any place. What lies over each cell is merged into one picture here.
#include <algorithm>
#include <cmath>
#include <compare>

#include "kagari/image/edit.hpp"
#include "levels/files/ldtk.hpp"
#include "levels/solidity.hpp"

namespace kagari::levels::ldtk {
namespace {

// A tile, as it lies over one cell.
struct Slice {
  TileId id = 0;
  int x = 0;
  int y = 0;
  int alpha = 255;

  friend auto operator<=>(const Slice&, const Slice&) = default;
};

using Stack = std::vector<Slice>;

TileId id_of(const Node& tile, const Tileset& set) {
  const Point source = pair_at(tile, "src");
  const int pitch = set.tile_width + set.spacing;
  const int columns = (set.sheet.width() - set.margin + set.spacing) / pitch;
  const int column = (static_cast<int>(source.x) - set.margin) / pitch;
  const int row = (static_cast<int>(source.y) - set.margin) / pitch;
  if (column < 0 || column >= columns || row < 0 || row > max_image_length ||
      !set.image_of(row * columns + column))
    throw Error("the tile at " + to_text(source.x) + ", " + to_text(source.y) + " lies outside " +
                in_quotes(set.name));
  const int flips = tile.whole_at("f", 0, 3, 0);
  return (1 + row * columns + column) | ((flips & 1) != 0 ? tile_flips::horizontal : 0) |
         (flips > 1 ? tile_flips::vertical : 0);
}

std::map<int, Stack> stacks_of(const Node& instance, const Tileset& set, const Lattice& lattice, int grid,
                               Budget& budget) {
  std::map<int, Stack> stacks;
  for (const char* list : {"autoLayerTiles", "gridTiles"}) {
    for (const Node& tile : instance.list(list)) {
      const Point place = pair_at(tile, "px");
      const TileId id = id_of(tile, set);
      const auto alpha = static_cast<int>(std::lround(std::clamp(tile.number_at("a", 1), 0.0, 1.0) * 255));
      const auto cell = [&](double pixels) { return static_cast<int>(std::floor(pixels / grid)); };
      const int right = std::min(cell(place.x + set.tile_width - 1), lattice.columns - 1);
      const int bottom = std::min(cell(place.y + set.tile_height - 1), lattice.rows - 1);
      for (int row = std::max(cell(place.y), 0); row <= bottom; ++row) {
        for (int column = std::max(cell(place.x), 0); column <= right; ++column) {
          budget.spend(128);
          stacks[row * lattice.columns + column].push_back(
              {id, static_cast<int>(place.x) - column * grid, static_cast<int>(place.y) - row * grid, alpha});
        }
      }
    }
  }
  return stacks;
}

Image picture_of(const Stack& stack, const Tileset& set, int grid, Budget& budget) {
  const auto image_of = [&](const Slice& slice) { return set.image_of((slice.id & ~tile_flips::all) - 1); };
  if (stack.size() == 1 && stack[0] == Slice{stack[0].id & ~tile_flips::all} && set.tile_width == grid)
    return image_of(stack[0]);
  budget.spend_on_image(grid, grid * static_cast<double>(stack.size()));
  Image picture(grid, grid);
  for (const Slice& slice : stack) {
    const Image image = image_of(slice);
    for (int y = 0; y < grid; ++y) {
      Color* row = picture.edit_row(y);
      const int down =
          (slice.id & tile_flips::vertical) != 0 ? image.height() - 1 - (y - slice.y) : y - slice.y;
      for (int x = 0; x < grid; ++x) {
        const int across =
            (slice.id & tile_flips::horizontal) != 0 ? image.width() - 1 - (x - slice.x) : x - slice.x;
        const Color color = image.pixel(across, down);
        row[x] = composite(color.with_alpha((color.alpha() * slice.alpha + 127) / 255), row[x]);
      }
    }
  }
  return picture;
}

// With no tiles over it, an IntGrid shows its values' colours, as LDtk does.
std::shared_ptr<const Tileset> values_of(MapFile& file, const Node& def, Vec2 size, bool shown) {
  const auto set = std::make_shared<Tileset>(
      Tileset{.name = def.text_at("identifier"), .fills_cell = true, .shapes_in_cell = true});
  for (const Node& value : def.list("intGridValues")) {
    TileDef tile{.type = value.text_at("identifier")};
    tile.one_way = says_one_way({}, tile.type);
    if (has_word(tile.type, {"water", "lava", "ladder", "spike", "acid", "empty", "air", "background", "bg"}))
      tile.solid = false;
    if (has_word(tile.type, {"slope"}) && has_word(tile.type, {"up", "down"}))
      tile.shapes = {slope(size, has_word(tile.type, {"up"}))};
    apply_choice(tile, file.options, file.solid_types);
    file.level.budget.spend_on_image(size.x, size.y);
    if (shown) tile.image = plain_block(size, value.color_at("color").value_or(colors::white), tile.shapes);
    const int number = value.whole_at("value", 1, 1 << 24, static_cast<int>(set->tiles.size()) + 1);
    set->tiles[number - 1] = std::make_shared<TileDef>(std::move(tile));
  }
  return set;
}

}  // namespace

void read_cells(Project& project, const Node& instance, Layer& layer) {
  Budget& budget = project.file.level.budget;
  Cells& cells = layer.cells;
  const Lattice& lattice = cells.lattice;
  const int grid = instance.whole_at("__gridSize", 1, max_image_side);
  const Node& def = project.layer_def(instance.whole_at("layerDefUid", 0, most));
  const bool has_tiles = !instance.list("autoLayerTiles").empty() || !instance.list("gridTiles").empty();
  const std::shared_ptr<const Tileset> set =
      has_tiles ? project.tileset(instance.whole_at("__tilesetDefUid", 0, most)) : nullptr;
  if (set && !set->sheet) throw Error("its tileset " + in_quotes(set->name) + " has no image file");
  const std::map<int, Stack> stacks =
      set ? stacks_of(instance, *set, lattice, grid, budget) : std::map<int, Stack>();
  Tilesets sets;
  if (layer.is_int_grid) sets.push_back(values_of(project.file, def, lattice.size, !has_tiles));
  if (!layer.is_int_grid && set) sets.push_back(set);
  cells.tilesets = std::make_shared<Tilesets>(sets);

  const std::vector<TileId>& values = instance["intGridCsv"].cells;
  const int count = lattice.columns * lattice.rows;
  if (layer.is_int_grid && !instance["intGridCsv"])
    throw Error("it is from before LDtk 0.8; save it with a later one");
  if (layer.is_int_grid &&
      (values.size() != static_cast<std::size_t>(count) || !instance["intGridCsv"].items.empty()))
    throw Error("intGridCsv has " + std::to_string(values.size()) + " values where it needs " +
                std::to_string(count));

  std::map<std::pair<TileId, Stack>, std::size_t> places;
  for (const auto& [index, stack] : stacks) {
    const auto own = std::ranges::find_if(stack.rbegin(), stack.rend(),
                                          [](const Slice& each) { return each.x == 0 && each.y == 0; });
    const TileId id = layer.is_int_grid ? values[index] : own != stack.rend() ? own->id : 0;
    std::size_t& place = places[{id, stack}];
    if (place == 0) {
      PlacedTile tile = id != 0 ? place_tile(sets, id, &lattice, budget) : PlacedTile{};
      tile.looks = {{picture_of(stack, *set, grid, budget), Affine::about({}, {}, 0, lattice.size / grid)}};
      place = cells.add(std::move(tile), layer.is_int_grid);
    }
    cells.put(index % lattice.columns, index / lattice.columns, place, budget);
  }
  for (int i = 0; i < count && layer.is_int_grid; ++i) {
    if (values[i] == 0 || stacks.contains(i)) continue;
    std::size_t& place = places[{values[i], {}}];
    if (place == 0) place = cells.add(place_tile(sets, values[i], &lattice, budget), true);
    cells.put(i % lattice.columns, i / lattice.columns, place, budget);
  }
}

}  // namespace kagari::levels::ldtk
