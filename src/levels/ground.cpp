#include "levels/ground.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/level.hpp"

namespace kagari::levels {
namespace {

using collision::Convex;
using collision::Piece;
using collision::Terrain;

constexpr std::size_t max_pieces = std::size_t{1} << 20U;

bool is_solid(const Layer& layer) {
  return layer.kind == Layer::Kind::tiles && layer.solidity != Solidity::none;
}

// The map's own grid, with more cells where a solid layer has been moved out of it.
Terrain empty_terrain(const Level& level) {
  const Box map = level.lattice.bounds();
  const Point size = level.lattice.size;
  Box all = map;
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    if (is_solid(level.layers[i]))
      all = all.joined(level.layers[i].cells.lattice.bounds().moved(level.settings_of(i).offset));
  }
  const auto cells = [](double pixels, double each) { return std::ceil(pixels / each - 1e-6); };
  const Point corner{map.left - cells(map.left - all.left, size.x) * size.x,
                     map.top - cells(map.top - all.top, size.y) * size.y};
  const double columns = cells(all.right - corner.x, size.x);
  const double rows = cells(all.bottom - corner.y, size.y);
  if (!(columns * rows <= 2.0 * TileMap::max_cells))
    throw InvalidArgument("the solid layers spread over " + to_text(columns) + "x" + to_text(rows) +
                          " cells, which is too many");
  return {static_cast<int>(columns), static_cast<int>(rows), size, corner};
}

// In a layer that is only taken to be solid, what has a name or a type is there to be spawned.
bool stops(const MapObject& object, const ObjectState& state, Solidity layer) {
  const bool is_scenery = object.name.empty() && object.type.empty();
  return !state.spawned &&
         state.solid.value_or(layer == Solidity::all || (layer == Solidity::usual && is_scenery));
}

std::vector<Piece> pieces_of_objects(const Level& level) {
  std::vector<Piece> pieces;
  for (std::size_t i = 0; i < level.objects.size(); ++i) {
    const ObjectState& state = level.object_states[i];
    if (!state.layer || !stops(level.objects[i], state, level.layers[*state.layer].solidity)) continue;
    const Point shift = level.settings_of(*state.layer).offset - state.first_offset;
    for (const TileShape& each : state.shapes) {
      pieces.push_back({shift == Point{} ? each.shape : each.shape.transformed(Affine::translation(shift)),
                        each.one_way || level.layers[*state.layer].one_way, static_cast<int>(i) + 1});
    }
  }
  return pieces;
}

std::vector<Piece> pieces_of(const Layer& layer, const PlacedTile& tile, Point offset) {
  const bool one_way = layer.one_way || (tile.def && tile.def->one_way);
  std::vector<Piece> pieces;
  for (const TileShape& each : tile.shapes)
    pieces.push_back({each.shape.transformed(Affine::translation(offset)), one_way || each.one_way});
  if (!pieces.empty()) return pieces;
  std::vector<Point> outline = layer.cells.lattice.outline();
  for (Point& corner : outline) corner += offset;
  for (Convex& part : Convex::polygon(outline)) pieces.push_back({std::move(part), one_way});
  return pieces;
}

bool same(const Piece& a, const Piece& b) { return a.shape == b.shape && a.one_way == b.one_way; }

}  // namespace

Ground::Ground(const Level& level) : terrain_(std::make_shared<Terrain>(empty_terrain(level))) {
  for (int row = 0; row < terrain_->rows(); ++row) fill_row(level, 0, row, terrain_->columns());
  terrain_->set_shapes(pieces_of_objects(level));
  neighbourhoods_ = Neighbourhoods(*terrain_);
}

Ground::Ground(const Ground& other)
    : terrain_(std::make_shared<Terrain>(*other.terrain_)),
      neighbourhoods_(other.neighbourhoods_),
      additions_(other.additions_),
      pieces_(other.pieces_) {}

Ground& Ground::operator=(Ground other) {
  // Its revision must be the newest, even if the other map is older.
  other.terrain_->set_shapes({other.terrain_->shapes().begin(), other.terrain_->shapes().end()});
  *terrain_ = std::move(*other.terrain_);
  neighbourhoods_ = std::move(other.neighbourhoods_);
  additions_ = std::move(other.additions_);
  pieces_ = other.pieces_;
  return *this;
}

void Ground::update(const Level& level, std::size_t layer, int column, int row) {
  if (!is_solid(level.layers[layer])) return;
  const Point corner =
      level.layers[layer].cells.lattice.corner(column, row) + level.settings_of(layer).offset;
  const Point middle = middle_in_cells(level, layer, corner);
  const int x = std::min(static_cast<int>(middle.x), terrain_->columns() - 1);
  const int y = std::min(static_cast<int>(middle.y), terrain_->rows() - 1);
  const Kind before = terrain_->kind(x, y);
  fill_row(level, x, y, 1);
  if (terrain_->kind(x, y) != before) neighbourhoods_.update(*terrain_, x, y);
}

Point Ground::middle_in_cells(const Level& level, std::size_t layer, Point corner) const {
  const Point middle = corner + level.layers[layer].cells.lattice.size / 2 - terrain_->top_left();
  return {middle.x / terrain_->tile_size().x, middle.y / terrain_->tile_size().y};
}

void Ground::fill_row(const Level& level, int column, int row, int count) {
  std::vector<Kind> kinds(count);
  const Point size = terrain_->tile_size();
  const auto corner_of = [&](int x, int y) { return terrain_->top_left() + Point{x * size.x, y * size.y}; };
  const Box area = Box::between(corner_of(column, row), corner_of(column + count, row + 1));
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    const Layer& layer = level.layers[i];
    if (!is_solid(layer) || layer.cells.filled() == 0) continue;
    const Point offset = level.settings_of(i).offset;
    layer.cells.lattice.each_cell(
        area.moved(-offset).grown(-1.0 / 1024), 1, [&](int tile_column, int tile_row) {
          const std::size_t place = layer.cells.at(tile_column, tile_row);
          if (place == 0) return;
          const PlacedTile& tile = layer.cells.palette()[place];
          const Point corner = layer.cells.lattice.corner(tile_column, tile_row) + offset;
          const Point middle = middle_in_cells(level, i, corner);
          const int x = static_cast<int>(middle.x);
          if (static_cast<int>(middle.y) != row || x < column || x >= column + count ||
              !tile.stops(layer.solidity))
            return;
          // Rounding must not make a new kind of each cell.
          const Point within = (corner - corner_of(x, row)) * 1024;
          Kind& kind = kinds[x - column];
          const Addition addition{kind, i, place, std::nearbyint(within.x) / 1024,
                                  std::nearbyint(within.y) / 1024};
          const auto known = additions_.find(addition);
          kind =
              known != additions_.end() ? known->second : additions_[addition] = kind_after(level, addition);
        });
  }
  bool changed = false;
  for (int x = 0; x < count && !changed; ++x) changed = kinds[x] != terrain_->kind(column + x, row);
  if (changed) terrain_->set_row(column, row, kinds);
}

Ground::Kind Ground::kind_after(const Level& level, const Addition& addition) {
  const Layer& layer = level.layers[addition.layer];
  const std::span<const Piece> before = terrain_->pieces(addition.before);
  std::vector<Piece> pieces =
      pieces_of(layer, layer.cells.palette()[addition.place], {addition.x, addition.y});
  pieces.insert(pieces.begin(), before.begin(), before.end());
  pieces_ += pieces.size();
  if (pieces_ > max_pieces)
    throw Error("a map's tiles may have only " + std::to_string(max_pieces) + " shapes");

  const Box cell = Box::between({}, terrain_->tile_size());
  const auto is_inside = [&](const Piece& piece) {
    return cell.grown(0.01).joined(piece.shape.bounds()) == cell.grown(0.01);
  };
  const auto fills = [&](const Piece& piece) {
    const Box box = piece.shape.bounds().grown(0.01);
    return piece.shape.is_box() && !piece.one_way && box.joined(cell) == box;
  };
  if (std::ranges::all_of(pieces, is_inside) && std::ranges::any_of(pieces, fills)) return Terrain::solid;
  // Many tiles have the same shape, and up to 256 kinds keep a cell in one byte.
  for (Kind kind = Terrain::solid + 1; kind < std::min<std::size_t>(terrain_->kinds(), 256); ++kind) {
    if (std::ranges::equal(pieces, terrain_->pieces(kind), same)) return kind;
  }
  return terrain_->add_kind(std::move(pieces));
}

}  // namespace kagari::levels
