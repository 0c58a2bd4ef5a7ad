#include "levels/files/map_file.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/packing.hpp"
#include "kagari/core/files.hpp"
#include "levels/solidity.hpp"

namespace kagari {
namespace levels {
namespace {

double bytes_of(const std::vector<Property>& properties) {
  double bytes = 0;
  for (const Property& each : properties) {
    bytes += static_cast<double>(sizeof(Property) + each.name.size());
    if (const std::string* text = std::get_if<std::string>(&each.value))
      bytes += static_cast<double>(text->size());
    if (const Properties* members = std::get_if<Properties>(&each.value)) bytes += bytes_of(members->all);
    if (const Property::List* items = std::get_if<Property::List>(&each.value)) bytes += bytes_of(*items);
  }
  return bytes;
}

}  // namespace

Property plain_property(const Node& node) {
  Property property{node.key};
  Property::List items;
  for (const std::uint32_t number : node.cells) items.push_back({{}, std::int64_t{number}});
  for (const Node& item : node.items) items.push_back(plain_property(item));
  const bool is_whole = std::abs(node.number) < 1e15 && node.number == std::floor(node.number);
  if (node.kind == Node::Kind::flag) property.value = node.number != 0;
  if (node.kind == Node::Kind::number) property.value = node.number;
  if (node.kind == Node::Kind::number && is_whole) property.value = static_cast<std::int64_t>(node.number);
  if (node.kind == Node::Kind::text) property.value = node.text;
  if (node.kind == Node::Kind::table) {
    property.value = Properties{std::move(items)};
  } else if (node.kind == Node::Kind::list) {
    property.value = std::move(items);
  }
  return property;
}

double bytes_of(const Properties& properties) { return bytes_of(properties.all); }

void MapFile::add_object(MapObject object, ObjectState state) {
  state.layer = level.layers.size() - 1;
  state.first_offset = level.settings_of(*state.layer).offset;
  state.solid = says_solid(object.properties);
  object.layer = level.layers.back().settings.name;
  if (says_one_way(object.properties, object.type)) {
    for (TileShape& shape : state.shapes) shape.one_way = true;
    if (object.type.empty() || says_one_way({}, object.type)) state.solid = state.solid.value_or(true);
  }
  const std::size_t text =
      object.id.size() + object.name.size() + object.type.size() + object.layer.size() + object.text.size();
  const std::size_t parts =
      16 * object.points.size() + 64 * object.animation.size() + 512 * state.shapes.size();
  level.budget.spend(bytes_of(object.properties) + static_cast<double>(2 * sizeof(MapObject) + text + parts));
  level.objects.push_back(std::move(object));
  level.object_states.push_back(std::move(state));
}

}  // namespace levels

TileMap TileMap::load(const std::string& path, const MapFileOptions& options) {
  return parse(read_file(path, levels::Sources::max_file_bytes), path, options);
}

TileMap TileMap::parse(std::string_view text, const std::string& path, const MapFileOptions& options) {
  return levels::within(path, [&] {
    levels::Level level;
    levels::MapFile file{options, folder_of(path), level, {path, level.budget, level.files}};
    const levels::Node root = levels::parse_document(text);
    if (root["defs"]) {
      levels::read_ldtk(file, root);
    } else if (root.key == "map" || (root.key.empty() && root["layers"])) {
      levels::read_tiled(file, root);
    } else if (root.key == "tileset" || root["tilecount"]) {
      throw Error("this is a tileset; load a map that uses it");
    } else {
      throw Error(root["layerInstances"] ? "this is one level; load its .ldtk project, with level:"
                                         : "this is neither a map of Tiled's nor a project of LDtk's");
    }
    for (levels::Layer& layer : level.layers)
      layer.settings.z = static_cast<float>(std::clamp(layer.settings.properties.number("z"), -1e8, 1e8));
    levels::choose_solid_layers(level, options, file.solid_types);
    return TileMap(std::move(level));
  });
}

}  // namespace kagari
