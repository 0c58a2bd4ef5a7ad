#include "levels/files/ldtk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/solidity.hpp"

namespace kagari::levels {
namespace ldtk {
namespace {

// Text that is a JSON table gives a tile its members. Any other is the property "data".
Properties properties_in(const std::string& text) {
  try {
    Property parsed = plain_property(parse_json(text));
    if (Properties* members = std::get_if<Properties>(&parsed.value)) return std::move(*members);
    return {{{"data", text}}};
  } catch (const Error&) {
    return {{{"data", text}}};
  }
}

void read_tiles(MapFile& file, Tileset& set, const Node& def) {
  std::map<TileId, TileDef> tiles;
  for (const Node& tag : def.list("enumTags")) {
    const std::string name = tag.text_at("enumValueId");
    for (const Node& id : tag.list("tileIds")) {
      file.level.budget.spend(static_cast<double>(2 * sizeof(TileDef) + 2 * name.size()));
      TileDef& tile = tiles[static_cast<TileId>(std::clamp<double>(id.as_number("a tile's id"), 0, most))];
      if (tile.type.empty()) tile.type = name;
      tile.properties.all.push_back({name, true});
    }
  }
  for (const Node& data : def.list("customData")) {
    const Properties own = properties_in(data.text_at("data"));
    file.level.budget.spend(2 * sizeof(TileDef) + bytes_of(own));
    tiles[data.whole_at("tileId", 0, most)].properties.merge(own);
  }
  for (auto& [place, tile] : tiles) {
    tile.solid = says_solid(tile.properties);
    tile.one_way = says_one_way(tile.properties, tile.type);
    set.marks_blocks = set.marks_blocks || (tile.solid == true && !tile.one_way);
    apply_choice(tile, file.options, file.solid_types);
    set.tiles[place] = std::make_shared<TileDef>(std::move(tile));
  }
}

// A point is the middle of its cell, in the level's pixels.
Property field_value(const MapFile& file, const Node& value, const std::string& type,
                     const Lattice& lattice) {
  Property property = plain_property(value);
  if (!value) return property;
  if (value.kind == Node::Kind::list) {
    Property::List items;
    for (const Node& item : value.items) items.push_back(field_value(file, item, type, lattice));
    property.value = std::move(items);
  } else if (type == "Float") {
    property.value = value.as_number("a field");
  } else if (type == "Color") {
    property.value =
        Node{.kind = Node::Kind::table, .items = {value}}.color_at(value.key).value_or(colors::black);
  } else if (type == "FilePath") {
    property.value = path_in(file.folder, value.text);
  } else if (type == "EntityRef") {
    property.value = value.text_at("entityIid");
  } else if (type == "Point") {
    property.value = Properties{{{"x", lattice.origin.x + (value.number_at("cx") + 0.5) * lattice.size.x},
                                 {"y", lattice.origin.y + (value.number_at("cy") + 0.5) * lattice.size.y}}};
  }
  return property;
}

Properties fields_of(const MapFile& file, const Node& owner, const Lattice& lattice) {
  Properties fields;
  for (const Node& field : owner.list("fieldInstances")) {
    std::string type = field.text_at("__type");
    if (type.starts_with("Array<")) type = type.substr(6, type.size() - 7);
    const std::string name = field.text_at("__identifier");
    fields.all.push_back(within("field " + in_quotes(name),
                                [&] { return field_value(file, field["__value"], type, lattice); }));
    fields.all.back().name = name;
  }
  return fields;
}

Image image_of(Project& project, const Node& tile) {
  if (!tile) return {};
  const Image& sheet = project.tileset(tile.whole_at("tilesetUid", 0, most))->sheet;
  if (!sheet || !tile["w"]) return {};
  const auto number = [&](const char* name) { return tile.whole_at(name, 0, max_image_length); };
  const Rect area{number("x"), number("y"), number("w"), number("h")};
  Image& copy =
      project.entity_images[{tile.whole_at("tilesetUid", 0, most), area.x, area.y, area.width, area.height}];
  if (copy) return copy;
  project.file.level.budget.spend_on_image(area.width, area.height);
  return copy = sheet.view(area).copy();
}

void read_entities(Project& project, const Node& instance, Lattice lattice, Point offset) {
  lattice.origin = offset;
  const double scale = lattice.size.x / instance.number_at("__gridSize");
  for (const Node& entity : instance.list("entityInstances")) {
    MapObject object{.id = entity.text_at("iid"), .type = entity.text_at("__identifier")};
    within("entity " + in_quotes(object.type), [&] {
      const Point size = object.size =
          Point{entity.number_at("width", lattice.size.x), entity.number_at("height", lattice.size.y)} *
          scale;
      const Point pivot = entity["__pivot"] ? pair_at(entity, "__pivot") : Point{};
      const Point corner = object.position =
          offset + pair_at(entity, "px") * scale - Point{pivot.x * size.x, pivot.y * size.y};
      object.points = {corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}};
      object.image = image_of(project, entity["__tile"]);
      object.properties = fields_of(project.file, entity, lattice);
      object.name = object.properties.text("name", object.properties.text("Name"));
      project.file.add_object(std::move(object),
                              {.shapes = {{collision::Convex::box(corner, corner + size)}}});
    });
  }
}

void read_layer(Project& project, const Node& instance) {
  const std::string type = instance.text_at("__type");
  if (type != "Entities" && type != "IntGrid" && type != "Tiles" && type != "AutoLayer")
    throw Error("a layer of the type " + in_quotes(type) + " is not supported");
  const Node& def = project.layer_def(instance.whole_at("layerDefUid", 0, most));
  const Point depth{def.number_at("parallaxFactorX", 0), def.number_at("parallaxFactorY", 0)};
  const double scale = def.flag_at("parallaxScaling", true) ? std::clamp(1 - depth.x, 0.01, 2.0) : 1;
  const double side = instance.whole_at("__gridSize", 1, max_image_side) * scale;
  const Lattice lattice{.columns = instance.whole_at("__cWid", 1, most),
                        .rows = instance.whole_at("__cHei", 1, most),
                        .size = {side, side}};
  check_cell_count(lattice.columns, lattice.rows);

  Layer& layer = project.file.level.add_layer(type == "Entities" ? Layer::Kind::objects : Layer::Kind::tiles);
  layer.settings = {
      .name = instance.text_at("__identifier"),
      .visible = instance.flag_at("visible", true),
      .alpha = std::clamp(instance.number_at("__opacity", 1), 0.0, 1.0) * 255,
      .offset = {instance.number_at("__pxTotalOffsetX", 0), instance.number_at("__pxTotalOffsetY", 0)},
      .parallax = Point{1, 1} - depth};
  if (type == "Entities") return read_entities(project, instance, lattice, layer.settings.offset);
  layer.is_int_grid = type == "IntGrid";
  layer.cells.lattice = lattice;
  read_cells(project, instance, layer);
}

void read_background(MapFile& file, const Node& level) {
  const Node& place = level["__bgPos"];
  if (level.text_at("bgRelPath").empty() || !place) return;
  const Image image = file.sources.image(path_in(file.folder, level.text_at("bgRelPath")));
  const std::vector<Node>& crop = place.list("cropRect");
  if (crop.size() != 4) throw Error("cropRect must be four numbers");
  const auto part = [&](int i) {
    return static_cast<int>(
        std::lround(std::clamp<double>(crop[i].as_number("cropRect"), 0, max_image_length)));
  };
  const Rect area = intersection({part(0), part(1), part(2), part(3)}, image.bounds());
  if (area.empty()) return;
  Layer& layer = file.level.add_layer(Layer::Kind::image);
  layer.settings.name = "Background image";
  layer.picture = {image.view(area).copy(),
                   Affine::about({}, pair_at(place, "topLeftPx"), 0, pair_at(place, "scale"))};
}

const Node& chosen_level(MapFile& file, const Node& root) {
  std::vector<const Node*> levels = root.all("", "levels");
  for (const Node& world : root.list("worlds"))
    std::ranges::copy(world.all("", "levels"), std::back_inserter(levels));
  std::vector<std::string>& names = file.level.level_names;
  for (const Node* level : levels) names.push_back(level->text_at("identifier"));
  const std::string* name = std::get_if<std::string>(&file.options.level);
  const std::ptrdiff_t index =
      name != nullptr ? std::ranges::find(names, *name) - names.begin() : std::get<int>(file.options.level);
  if (index >= 0 && index < std::ssize(levels)) return *levels[index];
  std::string known;
  for (std::size_t i = 0; i < std::min<std::size_t>(names.size(), 20); ++i)
    known += (i == 0 ? ": " : ", ") + in_quotes(names[i]);
  throw Error("there is no level " + (name != nullptr ? in_quotes(*name) : std::to_string(index)) +
              " among its " + std::to_string(names.size()) + known);
}

// The map's own cells are those of its first IntGrid that does not scroll apart, or else of a layer of tiles.
void set_lattice(Level& level, Point size) {
  const auto rank = [](const Layer& layer) {
    const bool counts = layer.kind == Layer::Kind::tiles && layer.settings.parallax == Point{1, 1};
    return !counts ? 0 : !layer.is_int_grid ? 1 : has_word(layer.settings.name, {"collision"}) ? 3 : 2;
  };
  const auto main = std::ranges::max_element(level.layers, {}, rank);
  if (main != level.layers.end() && rank(*main) > 0) level.lattice = main->cells.lattice;
  check_cell_count(level.lattice.columns, level.lattice.rows);
  level.bounds = Box::between({}, size);
}

void read_level(Project& project, const Node& node) {
  Level& level = project.file.level;
  if (node["layerInstances"].kind != Node::Kind::list) throw Error("it has no layerInstances");
  const Point size(node.whole_at("pxWid", 1, 1 << 24), node.whole_at("pxHei", 1, 1 << 24));
  level.bgcolor = node.color_at("__bgColor");
  level.parallax_origin = size / 2;
  read_background(project.file, node);
  const std::vector<Node>& instances = node.list("layerInstances");
  for (auto each = instances.rbegin(); each != instances.rend(); ++each)
    within("layer " + in_quotes(each->text_at("__identifier")), [&] { read_layer(project, *each); });
  level.lattice = {.columns = static_cast<int>(std::ceil(size.x / 16)),
                   .rows = static_cast<int>(std::ceil(size.y / 16)),
                   .size = {16, 16}};
  set_lattice(level, size);
  level.properties.all = {{"level", node.text_at("identifier")},
                          {"world_x", std::int64_t{node.whole_at("worldX", -most, most, 0)}},
                          {"world_y", std::int64_t{node.whole_at("worldY", -most, most, 0)}}};
  level.properties.merge(fields_of(project.file, node, level.lattice));
}

}  // namespace

Point pair_at(const Node& node, std::string_view name) {
  const std::vector<Node>& pair = node.list(name);
  const Point point = pair.size() == 2 ? Point{pair[0].as_number(name), pair[1].as_number(name)} : Point{};
  if (pair.size() == 2 && length(point) <= Node::farthest) return point;
  throw Error(std::string(name) + " must be two numbers within " + to_text(Node::farthest) + " of 0");
}

Project::Project(MapFile& file, const Node& root) : file(file) {
  for (const Node& def : root["defs"].list("layers")) layer_defs_[def.whole_at("uid", 0, most)] = &def;
  for (const Node& def : root["defs"].list("tilesets")) tileset_defs_[def.whole_at("uid", 0, most)] = &def;
}

const Node& Project::layer_def(int uid) const {
  if (!layer_defs_.contains(uid)) throw Error("the project defines no layer " + std::to_string(uid));
  return *layer_defs_.at(uid);
}

const std::shared_ptr<const Tileset>& Project::tileset(int uid) {
  if (tilesets_.contains(uid)) return tilesets_[uid];
  if (!tileset_defs_.contains(uid)) throw Error("the project defines no tileset " + std::to_string(uid));
  const Node& def = *tileset_defs_.at(uid);
  const auto set = std::make_shared<Tileset>(Tileset{.name = def.text_at("identifier"), .fills_cell = true});
  within("tileset " + in_quotes(set->name), [&] {
    if (!def.text_at("relPath").empty())
      set->sheet = file.sources.image(path_in(file.folder, def.text_at("relPath")));
    set->tile_width = set->tile_height = def.whole_at("tileGridSize", 1, max_image_side);
    set->margin = def.whole_at("padding", 0, max_image_side, 0);
    set->spacing = def.whole_at("spacing", 0, max_image_side, 0);
    read_tiles(file, *set, def);
  });
  return tilesets_[uid] = set;
}

}  // namespace ldtk

void read_ldtk(MapFile& file, const Node& root) {
  ldtk::Project project(file, root);
  const Node& level = ldtk::chosen_level(file, root);
  within("level " + in_quotes(level.text_at("identifier")), [&] {
    const std::string name = level.text_at("externalRelPath");
    if (name.empty() || level["layerInstances"]) return ldtk::read_level(project, level);
    const std::string path = path_in(file.folder, name);
    const Node& external = file.sources.document(path);
    within(path, [&] { ldtk::read_level(project, external); });
  });
}

}  // namespace kagari::levels
