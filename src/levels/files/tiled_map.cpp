#include <algorithm>
#include <cmath>

#include "kagari/image/edit.hpp"
#include "levels/files/tiled.hpp"

namespace kagari::levels {
namespace tiled {
namespace {

constexpr int longest_side = 1 << 26;
// All layers together, so that empty ones cost no more time than full ones could.
constexpr int most_cells_read = 1 << 28;

std::vector<const Node*> layers_in(const Node& parent) {
  if (parent["layers"]) return parent.all("", "layers");
  std::vector<const Node*> layers;
  for (const Node& item : parent.items) {
    if (item.key == "layer" || item.key == "objectgroup" || item.key == "imagelayer" || item.key == "group")
      layers.push_back(&item);
  }
  return layers;
}

std::string type_of(const Node& layer) {
  return layer.key.empty() ? layer.text_at("type") : layer.key == "layer" ? "tilelayer" : layer.key;
}

std::string name_of(const Node& layer) { return "layer " + in_quotes(layer.text_at("name")); }

template <class Visit>
void each_tile(const Node& layer, const Chunk& chunk, const Visit& visit) {
  const std::vector<TileId> ids = read_cells(layer, chunk);
  auto id = ids.begin();
  for (int row = chunk.cells.y; row < chunk.cells.bottom(); ++row) {
    for (int column = chunk.cells.x; column < chunk.cells.right(); ++column, ++id) {
      if ((*id & ~tile_flips::all) != 0) visit(column, row, *id);
    }
  }
}

Lattice lattice_of(const Node& map) {
  Lattice lattice{.columns = map.whole_at("width", 0, longest_side),
                  .rows = map.whole_at("height", 0, longest_side),
                  .size = Point(map.whole_at("tilewidth", 1, max_image_length),
                                map.whole_at("tileheight", 1, max_image_length)),
                  .staggers_columns = map.text_at("staggeraxis") == "x",
                  .staggers_even = map.text_at("staggerindex") == "even"};
  const std::string orientation = map.text_at("orientation");
  if (orientation == "orthogonal" || orientation.empty()) {
    lattice.leftward = map.text_at("renderorder").starts_with("left");
    lattice.upward = map.text_at("renderorder").ends_with("up");
  } else if (orientation == "isometric") {
    lattice.kind = Lattice::Kind::isometric;
    lattice.origin.x = std::floor(lattice.rows * lattice.size.x / 2) - std::floor(lattice.size.x / 2);
  } else if (orientation == "staggered") {
    lattice.kind = Lattice::Kind::staggered;
  } else if (orientation == "hexagonal") {
    lattice.kind = Lattice::Kind::hexagonal;
    lattice.hex_side = map.whole_at(
        "hexsidelength", 0, static_cast<int>(lattice.staggers_columns ? lattice.size.x : lattice.size.y), 0);
  } else {
    throw Error("the orientation " + in_quotes(orientation) + " is not supported");
  }
  return lattice;
}

// Around the tiles of an infinite map, in blocks of 16 cells as Tiled counts it.
struct Extent {
  std::optional<Box> box;
  double cells = 0;

  void add_layers(const Node& parent, const Rect& whole) {
    for (const Node* layer : layers_in(parent)) {
      within(name_of(*layer), [&] {
        if (type_of(*layer) == "group") add_layers(*layer, whole);
        if (type_of(*layer) != "tilelayer") return;
        for (const Chunk& chunk : chunks_of(*layer, whole)) {
          check_cell_count(chunk.cells.width, chunk.cells.height);
          cells += 1.0 * chunk.cells.width * chunk.cells.height;
          if (cells > most_cells_read)
            throw Error("all layers together may have only " + std::to_string(most_cells_read) + " cells");
          if (whole.empty())
            each_tile(*layer, chunk, [&](int column, int row, TileId /*id*/) { add_cell(column, row); });
        }
      });
    }
  }

  void add_cell(int column, int row) {
    const Point corner(column & ~15, row & ~15);
    const Box block = Box::between(corner, corner + Point{16, 16});
    box = box.value_or(block).joined(block);
  }
};

// Small pictures are repeated once and for all, so that a frame takes few.
Image enlarged(const Image& image, const Layer& layer, Budget& budget) {
  const auto times = [](bool repeats, int length) { return repeats ? (255 + length) / length : 1; };
  const int across = times(layer.repeats_x, image.width());
  const int down = times(layer.repeats_y, image.height());
  if (across * down == 1) return image;
  budget.spend_on_image(image.width() * across, image.height() * down);
  Image large(image.width() * across, image.height() * down);
  for (int i = 0; i < across * down; ++i)
    copy_rect(large, i % across * image.width(), i / across * image.height(), image, image.bounds());
  return large;
}

class LayerReader {
 public:
  /// `whole` is empty for an infinite map, and `first` is Tiled's number for our cell 0, 0.
  LayerReader(Reading& reading, const Rect& whole, const Rect& first)
      : reading_(reading), level_(reading.file.level), whole_(whole), first_(first) {}

  void read_all(const Node& parent, std::optional<std::size_t> group) {
    for (const Node* node : layers_in(parent)) within(name_of(*node), [&] { read(*node, group); });
  }

 private:
  void read(const Node& node, std::optional<std::size_t> group) {
    const std::string type = type_of(node);
    Layer& layer = level_.add_layer(Layer::Kind::tiles, group);
    read_settings(node, layer);
    if (type == "tilelayer") return read_tiles(node, layer.cells);
    if (type == "objectgroup") {
      layer.kind = Layer::Kind::objects;
      read_objects(reading_, node);
    } else if (type == "imagelayer") {
      read_picture(node, layer);
    } else if (type == "group") {
      layer.kind = Layer::Kind::group;
      read_all(node, level_.layers.size() - 1);
    } else {
      throw Error("a layer of the type " + in_quotes(type) + " is not supported");
    }
  }

  void read_settings(const Node& node, Layer& layer) {
    layer.settings = {
        .name = node.text_at("name"),
        .visible = node.flag_at("visible", true),
        .alpha = std::clamp(node.number_at("opacity", 1), 0.0, 1.0) * 255,
        .tint = node.color_at("tintcolor").value_or(colors::white),
        .offset = {node.number_at("offsetx", 0), node.number_at("offsety", 0)},
        .parallax = {node.number_at("parallaxx", 1), node.number_at("parallaxy", 1)},
        .properties = reading_.properties.read(node, reading_.file.folder, node.text_at("class"))};
    const std::string mode = node.text_at("mode");
    if (!mode.empty() && mode != "normal" && mode != "add")
      throw Error("the blend mode " + in_quotes(mode) + " is not supported");
    layer.blend = mode == "add" ? blends::add
                  : layer.group ? level_.layers[*layer.group].blend
                                : blends::alpha;
  }

  void read_tiles(const Node& node, Cells& cells) {
    cells.lattice = level_.lattice;
    cells.tilesets = reading_.tilesets;
    for (const Chunk& chunk : chunks_of(node, whole_)) {
      each_tile(node, chunk, [&](int column, int row, TileId id) {
        if (!cells.lattice.contains(column - first_.x, row - first_.y))
          throw Error("it has a tile at " + std::to_string(column) + ", " + std::to_string(row) +
                      ", outside the map");
        cells.put(column - first_.x, row - first_.y, cells.place_of(id, level_.budget), level_.budget);
      });
    }
  }

  void read_picture(const Node& node, Layer& layer) {
    layer.kind = Layer::Kind::image;
    layer.repeats_x = node.flag_at("repeatx");
    layer.repeats_y = node.flag_at("repeaty");
    // Before Tiled 0.15 these were its offset.
    if (!node["offsetx"]) layer.settings.offset += Point{node.number_at("x", 0), node.number_at("y", 0)};
    if (const Image image = read_image(reading_, node, reading_.file.folder))
      layer.picture.image = enlarged(image, layer, level_.budget);
  }

  Reading& reading_;
  Level& level_;
  Rect whole_;
  Rect first_;
};

}  // namespace
}  // namespace tiled

void read_tiled(MapFile& file, const Node& map) {
  Level& level = file.level;
  Lattice& lattice = level.lattice = tiled::lattice_of(map);
  const Point isometric_origin{std::floor(lattice.rows * lattice.size.x / 2), 0};
  const bool infinite = map.flag_at("infinite");
  if (!infinite) check_cell_count(lattice.columns, lattice.rows);
  const Rect whole = infinite ? Rect{} : Rect{0, 0, lattice.columns, lattice.rows};
  tiled::Extent extent;
  extent.add_layers(map, whole);
  Rect cells{0, 0, std::max(lattice.columns, 1), std::max(lattice.rows, 1)};
  if (extent.box) {
    const Box& box = *extent.box;
    cells = {static_cast<int>(box.left), static_cast<int>(box.top), static_cast<int>(box.right - box.left),
             static_cast<int>(box.bottom - box.top)};
  }
  check_cell_count(cells.width, cells.height);
  lattice.start_at(cells.x, cells.y);
  lattice.columns = cells.width;
  lattice.rows = cells.height;
  level.bounds = lattice.bounds();

  level.bgcolor = map.color_at("backgroundcolor");
  const Point parallax_origin{map.number_at("parallaxoriginx", 0), map.number_at("parallaxoriginy", 0)};
  if (parallax_origin != Point{}) level.parallax_origin = parallax_origin;
  tiled::Reading reading{
      .file = file, .properties = tiled::PropertyReader(file), .isometric_origin = isometric_origin};
  level.properties = reading.properties.read(map, file.folder, map.text_at("class"));
  *reading.tilesets = tiled::read_tilesets(reading, map, file.folder);
  tiled::LayerReader(reading, whole, cells).read_all(map, std::nullopt);
}

}  // namespace kagari::levels
