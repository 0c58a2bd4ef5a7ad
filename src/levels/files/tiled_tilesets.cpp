#include <algorithm>
#include <array>

#include "core/packing.hpp"
#include "kagari/image/codec.hpp"
#include "kagari/image/edit.hpp"
#include "levels/files/tiled.hpp"
#include "levels/solidity.hpp"

namespace kagari::levels::tiled {
namespace {

constexpr int most_tiles = (1 << 28) - 1;

std::optional<Vec2> alignment_named(const std::string& name) {
  constexpr std::array<std::string_view, 9> names{"topleft", "top",        "topright", "left",       "center",
                                                  "right",   "bottomleft", "bottom",   "bottomright"};
  if (name.empty() || name == "unspecified") return std::nullopt;
  const auto index = static_cast<int>(std::ranges::find(names, name) - names.begin());
  if (index == 9) throw Error("the alignment " + in_quotes(name) + " is not supported");
  const int row = index / 3;
  return Vec2{static_cast<float>(index % 3), static_cast<float>(row)} / 2;
}

// From the collision editor, whose grid may be isometric, to a tile's pixels.
Affine shape_axes(const Node& tileset, const Image& tile) {
  const Node& grid = tileset["grid"];
  if (grid.text_at("orientation") != "isometric") return {};
  const auto width = static_cast<float>(grid.whole_at("width", 1, max_image_length));
  const auto height = static_cast<float>(grid.whole_at("height", 1, max_image_length));
  return {{width / height / 2, 0.5F}, {-width / height / 2, 0.5F}, {width / 2, tile.size().y - height}};
}

bool is_marked_block(const TileDef& tile, Vec2 size) {
  const auto fills = [&](const TileShape& each) {
    const Box box = each.shape.bounds().grown(1);
    return !each.one_way && each.shape.is_box() && box.joined(Box::between({}, size)) == box;
  };
  return !tile.one_way &&
         (tile.shapes.empty() ? tile.solid == true : std::ranges::any_of(tile.shapes, fills));
}

// Before Tiled 1.2, JSON had tables by the tiles' numbers.
std::vector<std::pair<TileId, const Node*>> tiles_in(const Node& tileset) {
  std::vector<std::pair<TileId, const Node*>> tiles;
  if (tileset["tiles"].kind == Node::Kind::table) {
    for (const Node& tile : tileset["tiles"].items) tiles.emplace_back(tile_number(tile.key), &tile);
  } else {
    for (const Node* tile : tileset.all("tile", "tiles"))
      tiles.emplace_back(tile->whole_at("id", 0, most_tiles), tile);
  }
  return tiles;
}

Image own_image(Reading& reading, const Node& tile, const std::string& folder) {
  const Image image = read_image(reading, tile, folder);
  if (!image) return image;
  const auto side = [&](const char* name, int whole) {
    return tile.whole_at(name, 0, max_image_length, whole);
  };
  return image.view(
      {side("x", 0), side("y", 0), side("width", image.width()), side("height", image.height())});
}

std::vector<TileFrame> animation_of(const Tileset& set, const Node& tile) {
  std::vector<TileFrame> frames;
  const Node& animation = tile["animation"];
  for (const Node* frame :
       animation.kind == Node::Kind::table ? animation.all("frame", "") : tile.all("", "animation")) {
    const int place = frame->whole_at("tileid", 0, most_tiles);
    frames.push_back(
        {set.image_of(place), frame->whole_at("duration", 0, 1'000'000'000) * frames_per_millisecond});
    if (!frames.back().image)
      throw Error("its animation shows tile " + std::to_string(place) + ", which is not there");
  }
  return frames;
}

void read_tiles(Reading& reading, Tileset& set, const Node& node, const std::string& folder) {
  std::map<TileId, std::shared_ptr<TileDef>> defs;
  const auto def_of = [&](TileId place) -> TileDef& {
    reading.file.level.budget.spend(2 * sizeof(TileDef));
    if (!defs.contains(place)) set.tiles[place] = defs[place] = std::make_shared<TileDef>();
    return *defs[place];
  };
  const auto tiles = tiles_in(node);
  const auto each_tile = [&](const auto& read) {
    for (const auto& tile : tiles)
      within("tile " + std::to_string(tile.first),
             [&] { read(tile.first, def_of(tile.first), *tile.second); });
  };
  each_tile([&](TileId place, TileDef& def, const Node& tile) {
    def.image = set.sheet ? set.image_of(place) : own_image(reading, tile, folder);
  });
  const Node grid{.kind = Node::Kind::table, .items = {node["grid"]}};
  each_tile([&](TileId /*place*/, TileDef& def, const Node& tile) {
    def.type = class_of(tile);
    def.properties = reading.properties.read(tile, folder, def.type);
    def.animation = animation_of(set, tile);
    def.shapes = read_shapes(reading, tile["objectgroup"], folder, shape_axes(grid, def.image));
  });
  for (const Node& tile : node["tileproperties"].items) {
    for (const Node& item : tile.items)
      def_of(tile_number(tile.key)).properties.all.push_back(plain_property(item));
  }
  for (const auto& [place, def] : defs) {
    if (!set.sheet && !def->image) set.tiles.erase(place);
    def->solid = says_solid(def->properties);
    def->one_way = says_one_way(def->properties, def->type);
    set.marks_blocks = set.marks_blocks || is_marked_block(*def, def->image.size());
    apply_choice(*def, reading.file.options, reading.file.solid_types);
  }
}

void read_tileset(Reading& reading, Tileset& set, const Node& node, const std::string& folder) {
  if (node.kind != Node::Kind::table || !node["tilewidth"]) throw Error("this is not a tileset");
  set.name = node.text_at("name");
  set.sheet = read_image(reading, node, folder);
  set.tile_width = node.whole_at("tilewidth", set.sheet ? 1 : 0, max_image_length);
  set.tile_height = node.whole_at("tileheight", set.sheet ? 1 : 0, max_image_length);
  set.margin = node.whole_at("margin", 0, max_image_length, 0);
  set.spacing = node.whole_at("spacing", 0, max_image_length, 0);
  set.offset = Point{node["tileoffset"].number_at("x", 0), node["tileoffset"].number_at("y", 0)};
  set.fills_cell = node.text_at("tilerendersize") == "grid";
  set.keeps_aspect = node.text_at("fillmode") == "preserve-aspect-fit";
  set.alignment = alignment_named(node.text_at("objectalignment"));
  read_tiles(reading, set, node, folder);
}

}  // namespace

Image read_image(Reading& reading, const Node& owner, const std::string& folder) {
  const Node& image = owner["image"];
  const bool in_xml = image.kind == Node::Kind::table;
  const std::string name = in_xml ? image.text_at("source") : owner.text_at("image");
  const std::optional<Color> key = in_xml ? image.color_at("trans") : owner.color_at("transparentcolor");
  if (!name.empty()) return reading.file.sources.image(path_in(folder, name), key);
  if (!image["data"]) return {};
  Image embedded = decode_image(from_base64(image["data"].text), "the embedded image");
  reading.file.level.budget.spend_on_image(embedded.width(), embedded.height());
  if (key) apply_color_key(embedded, *key);
  return embedded;
}

Tilesets read_tilesets(Reading& reading, const Node& owner, const std::string& folder) {
  Tilesets sets;
  for (const Node* node : owner.all("tileset", "tilesets")) {
    const auto set = std::make_shared<Tileset>();
    set->first = node->whole_at("firstgid", 1, most_tiles);
    reading.file.level.budget.spend(65536);
    if (const std::string source = node->text_at("source"); !source.empty()) {
      const std::string path = path_in(folder, source);
      const Node& external = reading.file.sources.document(path);
      within(path, [&] { read_tileset(reading, *set, external, folder_of(path)); });
    } else {
      within("tileset " + in_quotes(node->text_at("name")),
             [&] { read_tileset(reading, *set, *node, folder); });
    }
    sets.push_back(set);
  }
  std::ranges::stable_sort(sets, {}, [](const auto& set) { return set->first; });
  return sets;
}

}  // namespace kagari::levels::tiled
