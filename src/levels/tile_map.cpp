#include "kagari/levels/tile_map.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/drawing.hpp"
#include "levels/ground.hpp"
#include "levels/level.hpp"

namespace kagari {

using levels::Layer;
using levels::Solidity;

namespace {

const Layer& layer_of(const levels::Level& level, std::size_t index) {
  if (index >= level.layers.size()) throw InvalidArgument("there is no layer " + std::to_string(index));
  return level.layers[index];
}

const levels::PlacedTile* tile_in(const Layer& layer, int column, int row) {
  const std::size_t place = layer.cells.lattice.contains(column, row) ? layer.cells.at(column, row) : 0;
  return layer.cells.palette()[place].id != 0 ? &layer.cells.palette()[place] : nullptr;
}

bool is_within(const levels::Level& level, std::optional<std::size_t> layer, std::size_t group) {
  while (layer && *layer != group) layer = level.layers[*layer].group;
  return layer.has_value();
}

}  // namespace

TileMap::TileMap(levels::Level level)
    : level_(std::make_unique<levels::Level>(std::move(level))),
      ground_(std::make_unique<levels::Ground>(*level_)) {}

TileMap::TileMap(const TileMap& other)
    : z(other.z),
      level_(std::make_unique<levels::Level>(*other.level_)),
      ground_(std::make_unique<levels::Ground>(*other.ground_)),
      frame_(other.frame_) {}

TileMap::TileMap(TileMap&& other) noexcept = default;
TileMap::~TileMap() = default;

TileMap& TileMap::operator=(TileMap other) {
  if (ground_) {
    *ground_ = *other.ground_;
  } else {
    ground_ = std::move(other.ground_);
  }
  level_ = std::move(other.level_);
  z = other.z;
  frame_ = other.frame_;
  return *this;
}

int TileMap::columns() const { return level_->lattice.columns; }
int TileMap::rows() const { return level_->lattice.rows; }
Vec2 TileMap::tile_size() const { return level_->lattice.size; }
Vec2 TileMap::top_left() const { return Point{level_->bounds.left, level_->bounds.top}; }
double TileMap::width() const { return level_->bounds.right - level_->bounds.left; }
double TileMap::height() const { return level_->bounds.bottom - level_->bounds.top; }
std::optional<Color> TileMap::bgcolor() const { return level_->bgcolor; }
const Properties& TileMap::properties() const { return level_->properties; }
std::span<const std::string> TileMap::level_names() const { return level_->level_names; }
std::span<const std::string> TileMap::files() const { return level_->files; }
std::size_t TileMap::bytes() const {
  return sizeof(levels::Level) + level_->budget.spent() + ground_->bytes();
}
std::shared_ptr<const collision::Terrain> TileMap::terrain() const { return ground_->shared_terrain(); }

void TileMap::draw(Canvas& canvas) { levels::draw_level(*level_, canvas, frame_, z); }

std::size_t TileMap::layer_count() const { return level_->layers.size(); }
const MapLayer& TileMap::layer(std::size_t index) const { return layer_of(*level_, index).settings; }

std::size_t TileMap::layer_named(std::string_view name) const {
  std::string known;
  for (std::size_t i = 0; i < layer_count(); ++i) {
    if (layer(i).name == name) return i;
    known += (i == 0 ? "\"" : ", \"") + layer(i).name + '"';
  }
  throw InvalidArgument("there is no layer \"" + std::string(name) + "\"; the layers are " + known);
}

void TileMap::set_layer(std::size_t index, MapLayer settings) {
  const auto [offset, parallax] = std::pair(settings.offset, settings.parallax);
  for (const double number :
       {settings.alpha, double{settings.z}, offset.x, offset.y, parallax.x, parallax.y}) {
    if (!(std::abs(number) <= 1e8))
      throw InvalidArgument("a layer's settings must be from -1e8 to 1e8, not " + to_text(number));
  }
  const bool switched = settings.solid != layer(index).solid;
  const bool moved = settings.offset != layer(index).offset;
  std::vector<Layer>& layers = level_->layers;
  std::vector<Solidity> before;
  bool changes_ground = switched;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    before.push_back(layers[i].solidity);
    if (!(switched || moved) || !is_within(*level_, i, index)) continue;
    if (switched) layers[i].solidity = settings.solid ? Solidity::all : Solidity::none;
    changes_ground =
        changes_ground || layers[i].solidity != Solidity::none || layers[i].kind == Layer::Kind::objects;
  }
  std::swap(layers[index].settings, settings);
  try {
    if (changes_ground) *ground_ = levels::Ground(*level_);
  } catch (...) {
    layers[index].settings = std::move(settings);
    for (std::size_t i = 0; i < layers.size(); ++i) layers[i].solidity = before[i];
    throw;
  }
  for (Layer& each : layers) each.settings.solid = each.solidity >= Solidity::usual;
}

// The main layer is the hindmost of the most solid. Where none is solid, all count.
std::optional<std::size_t> TileMap::layer_at(int column, int row) const {
  const std::vector<Layer>& layers = level_->layers;
  const auto counts = [&](const Layer& each) {
    return each.kind == Layer::Kind::tiles && each.cells.lattice.size == level_->lattice.size;
  };
  std::optional<std::size_t> main;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (counts(layers[i]) && (!main || layers[i].solidity > layers[*main].solidity)) main = i;
  }
  for (std::size_t i = layers.size(); main && i-- > 0;) {
    const levels::PlacedTile* tile = counts(layers[i]) ? tile_in(layers[i], column, row) : nullptr;
    if (tile != nullptr && (layers[i].solidity == layers[*main].solidity || tile->stops(layers[i].solidity)))
      return i;
  }
  return main;
}

TileId TileMap::tile(int column, int row, std::optional<std::size_t> layer) const {
  if (!layer) layer = layer_at(column, row);
  const levels::PlacedTile* tile = layer ? tile_in(layer_of(*level_, *layer), column, row) : nullptr;
  return tile != nullptr ? tile->id : 0;
}

void TileMap::set_tile(int column, int row, TileId tile, std::optional<std::size_t> layer) {
  if (!layer) layer = layer_at(column, row);
  if (!layer || layer_of(*level_, *layer).kind != Layer::Kind::tiles)
    throw InvalidArgument("only a layer of tiles has cells");
  Layer& own = level_->layers[*layer];
  const levels::Lattice& lattice = own.cells.lattice;
  if (!lattice.contains(column, row)) {
    throw InvalidArgument("there is no cell " + std::to_string(column) + ", " + std::to_string(row) +
                          " in a map of " + std::to_string(lattice.columns) + "x" +
                          std::to_string(lattice.rows));
  }
  const std::size_t place = own.cells.place_of(tile, level_->budget);
  const std::size_t before = own.cells.at(column, row);
  if (place == before) return;
  own.cells.put(column, row, place, level_->budget);
  try {
    ground_->update(*level_, *layer, column, row);
  } catch (...) {
    own.cells.put(column, row, before, level_->budget);
    throw;
  }
  own.overview.forget(own.cells, column, row);
}

bool TileMap::solid(int column, int row) const {
  return std::ranges::any_of(level_->layers, [&](const Layer& layer) {
    const levels::PlacedTile* tile = tile_in(layer, column, row);
    return tile != nullptr && layer.cells.lattice.size == level_->lattice.size && tile->stops(layer.solidity);
  });
}

std::array<int, 2> TileMap::cell_at(Point point) const { return level_->lattice.cell_at(point); }

bool TileMap::solid_at(Point point) const {
  // As a pixel does, a shape has its top and left edges but not the others.
  const Point inner = point + Point{1e-5, 2e-5};
  bool found = false;
  ground_->terrain().each_piece(
      levels::Box::between(inner, inner),
      [&](const collision::Piece& piece, Point offset, const collision::Part& /*part*/) {
        found = found || levels::contains(piece.shape, inner - offset);
      });
  return found;
}

Properties TileMap::properties_at(Point point) const {
  Properties all;
  for (std::size_t i = 0; i < layer_count(); ++i) {
    const Layer& layer = level_->layers[i];
    const auto [column, row] = layer.cells.lattice.cell_at(point - level_->settings_of(i).offset);
    const levels::PlacedTile* tile = tile_in(layer, column, row);
    if (tile == nullptr) continue;
    all.merge(layer.settings.properties);
    if (tile->def && !tile->def->type.empty()) all.merge({{{"type", tile->def->type}}});
    if (tile->def) all.merge(tile->def->properties);
  }
  return all;
}

std::span<const MapObject> TileMap::objects() const { return level_->objects; }

std::vector<std::size_t> TileMap::find_objects(std::string_view kind) const {
  std::vector<std::size_t> named;
  std::vector<std::size_t> in_layer;
  for (std::size_t i = 0; i < level_->objects.size(); ++i) {
    const MapObject& object = level_->objects[i];
    if (object.type == kind || object.name == kind) named.push_back(i);
    if (object.layer == kind) in_layer.push_back(i);
  }
  return named.empty() ? in_layer : named;
}

std::vector<MapObject> TileMap::objects(std::string_view kind) const {
  std::vector<MapObject> found;
  for (const std::size_t index : find_objects(kind)) found.push_back(level_->objects[index]);
  return found;
}

std::vector<MapObject> TileMap::spawn(std::string_view kind) {
  for (const std::size_t index : find_objects(kind)) level_->object_states[index].spawned = true;
  const auto is_spawned = [&](const collision::Piece& piece) {
    return level_->object_states[piece.tag - 1].spawned;
  };
  if (std::ranges::any_of(ground_->terrain().shapes(), is_spawned)) *ground_ = levels::Ground(*level_);
  return objects(kind);
}

}  // namespace kagari
