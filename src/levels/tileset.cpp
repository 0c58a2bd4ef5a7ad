#include "levels/tileset.hpp"

#include <algorithm>
#include <cmath>

namespace kagari {

TileShape slope(Vec2 tile_size, bool rising) {
  const std::array<Point, 3> corners{Point{rising ? tile_size.x : 0.0, 0}, Point(tile_size),
                                     Point{0, tile_size.y}};
  return {collision::Convex::polygon(corners).at(0)};
}

namespace levels {
namespace {

// From a picture's own pixels to those of a cell, on whose bottom-left corner it stands.
Affine placement(const Tileset& set, TileId id, Vec2 natural, Vec2 size, const Lattice* lattice) {
  Vec2 scale{size.x / natural.x, size.y / natural.y};
  if (set.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  const auto has = [&](TileId flip) { return (id & flip) != 0; };
  const Affine mirror{
      {has(tile_flips::horizontal) ? -1.0F : 1.0F, 0}, {0, has(tile_flips::vertical) ? -1.0F : 1.0F}, {}};
  Affine turned = mirror * Affine::about(natural / 2, {}, 0, scale);
  Vec2 taken = size;
  if (lattice != nullptr && lattice->kind == Lattice::Kind::hexagonal) {
    const int degrees = (has(tile_flips::diagonal) ? 60 : 0) + (has(tile_flips::third_turn) ? 120 : 0);
    turned = Affine::about({}, {}, static_cast<float>(degrees)) * turned;
  } else if (has(tile_flips::diagonal)) {
    turned = mirror * Affine{{0, 1}, {1, 0}, {}} * Affine::about(natural / 2, {}, 0, scale);
    taken = {size.y, size.x};
  }
  const float floor = lattice != nullptr ? static_cast<float>(lattice->size.y) : size.y;
  const Vec2 offset{set.offset.x * scale.x, set.offset.y * scale.y};
  return Affine::translation(Vec2{taken.x / 2, floor - taken.y / 2} + offset) * turned;
}

// A flipped copy is drawn as quickly as any tile, and a copy that stands alone takes in none of its sheet.
Look look_of(const Image& image, const Affine& place, bool alone, Budget& budget) {
  budget.spend(sizeof(Look));
  if (!alone && Look{image, place}.plain()) return {image, place};
  budget.spend_on_image(image.width(), image.height());
  const auto is_unit = [](Vec2 axis) { return axis.x * axis.y == 0 && std::abs(axis.x + axis.y) == 1; };
  if (!is_unit(place.x_axis) || !is_unit(place.y_axis)) return {image.copy(), place};
  const Box box = bounds_of(image, place);
  return {flipped(image, place.x_axis, place.y_axis), Affine::translation(Point{box.left, box.top})};
}

Image sheet_image(const Tileset& set, TileId place) {
  const auto count = [&](int length, int tile) {
    return length - set.margin < tile ? 0 : (length - set.margin - tile) / (tile + set.spacing) + 1;
  };
  const int columns = count(set.sheet.width(), set.tile_width);
  if (place >= static_cast<TileId>(columns * count(set.sheet.height(), set.tile_height))) return {};
  const int index = static_cast<int>(place);
  return set.sheet.view({set.margin + index % columns * (set.tile_width + set.spacing),
                         set.margin + index / columns * (set.tile_height + set.spacing), set.tile_width,
                         set.tile_height});
}

}  // namespace

Image Tileset::image_of(TileId place) const {
  if (sheet) return sheet_image(*this, place);
  const auto found = tiles.find(place);
  return found != tiles.end() ? found->second->image : Image();
}

const Look& PlacedTile::look_at(std::int64_t frame) const {
  if (looks.size() == 1 || !(looks.back().until > 0)) return looks.front();
  // The nudge keeps a sum of rounded times from ending a frame late.
  const double time = std::fmod(static_cast<double>(frame) + 1e-6, looks.back().until);
  return *std::ranges::upper_bound(looks.begin(), looks.end() - 1, time, {}, &Look::until);
}

const Tileset& tileset_of(const Tilesets& tilesets, TileId id) {
  const TileId number = id & ~tile_flips::all;
  const auto after =
      std::ranges::upper_bound(tilesets, number, {}, [](const auto& set) { return set->first; });
  const std::string problem = "no tileset has tile " + std::to_string(number);
  if (after == tilesets.begin()) throw InvalidArgument(problem);
  const Tileset& set = **(after - 1);
  if (set.sheet ? bool(set.image_of(number - set.first)) : set.tiles.contains(number - set.first)) return set;
  throw InvalidArgument(problem + (set.name.empty() ? "" : ": it is not among those of \"" + set.name + '"'));
}

PlacedTile place_tile(const Tilesets& tilesets, TileId id, const Lattice* lattice, Budget& budget) {
  const Tileset& set = tileset_of(tilesets, id);
  const TileId place = (id & ~tile_flips::all) - set.first;
  budget.spend(2 * sizeof(PlacedTile));
  PlacedTile tile{.id = id, .needs = set.marks_blocks ? Solidity::all : Solidity::usual};
  if (const auto found = set.tiles.find(place); found != set.tiles.end()) tile.def = found->second;

  const Image image = set.image_of(place);
  const Vec2 cell = lattice != nullptr ? Vec2(lattice->size) : Vec2{1, 1};
  const Vec2 size = image && !(set.fills_cell && lattice != nullptr) ? image.size() : cell;
  const auto show = [&](const Image& picture, double frames) {
    if (!picture) return;
    const double start = tile.looks.empty() ? 0 : tile.looks.back().until;
    tile.looks.push_back(
        look_of(picture, placement(set, id, picture.size(), size, lattice), lattice == nullptr, budget));
    tile.looks.back().until = start + frames;
  };
  if (!tile.def || tile.def->animation.empty()) show(image, 0);
  if (!tile.def) return tile;

  for (const TileFrame& frame : tile.def->animation) show(frame.image, frame.frames);
  const Affine to_cell =
      placement(set, id, image && !set.shapes_in_cell ? image.size() : cell, size, lattice);
  budget.spend(static_cast<double>(tile.def->shapes.size()) * 512);
  for (const TileShape& each : tile.def->shapes)
    tile.shapes.push_back({each.shape.transformed(to_cell), each.one_way});
  if (tile.def->solid == true || tile.def->one_way || !tile.shapes.empty()) tile.needs = Solidity::marked;
  return tile;
}

Image flipped(const Image& image, Vec2 x_axis, Vec2 y_axis) {
  const bool swaps = x_axis.x == 0;
  Image copy(swaps ? image.height() : image.width(), swaps ? image.width() : image.height());
  const bool backward = x_axis.x + y_axis.x < 0;
  const bool upward = x_axis.y + y_axis.y < 0;
  for (int y = 0; y < copy.height(); ++y) {
    Color* row = copy.edit_row(upward ? copy.height() - 1 - y : y);
    for (int x = 0; x < copy.width(); ++x) row[x] = swaps ? image.row(x)[y] : image.row(y)[x];
    if (backward) std::reverse(row, row + copy.width());
  }
  return copy;
}

Image plain_block(Vec2 size, Color color, const std::vector<TileShape>& shapes) {
  Image image(static_cast<int>(std::ceil(size.x)), static_cast<int>(std::ceil(size.y)), color);
  for (int y = 0; y < image.height() && !shapes.empty(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const auto covers = [&](const TileShape& each) { return contains(each.shape, {x + 0.5, y + 0.5}); };
      if (std::ranges::none_of(shapes, covers)) image.set_pixel(x, y, colors::clear);
    }
  }
  return image;
}

Box bounds_of(const Image& image, const Affine& place) {
  const Vec2 size = image.size();
  return Box::between(place.origin, place(size)).joined(Box::between(place({size.x, 0}), place({0, size.y})));
}

bool contains(const collision::Convex& shape, Point point) {
  const auto corners = shape.corners();
  bool inside = corners.size() > 2;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point away = point - corners[i].at;
    const Point edge = corners[(i + 1) % corners.size()].at - corners[i].at;
    const double along = edge == Point{} ? 0 : std::clamp(dot(away, edge) / dot(edge, edge), 0.0, 1.0);
    if (length(away - edge * along) <= shape.radius()) return true;
    inside = inside && cross(edge, away) >= 0;
  }
  return inside;
}

}  // namespace levels
}  // namespace kagari
