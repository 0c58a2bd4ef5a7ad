#include <algorithm>
#include <cmath>
#include <filesystem>

#include "core/native_path.hpp"
#include "core/packing.hpp"
#include "kagari/core/paths.hpp"
#include "levels/files/tiled.hpp"

namespace kagari::levels::tiled {
namespace {

std::optional<std::string> project_near(std::string folder) {
  namespace fs = std::filesystem;
  for (int step = 0; step < 3; ++step, folder += "../") {
    std::vector<std::string> names;
    std::error_code problem;
    for (fs::directory_iterator file(native(resolve_path(folder + ".")), problem), end;
         !problem && file != end; file.increment(problem)) {
      if (file->path().extension() == ".tiled-project") names.push_back(utf8(file->path().filename()));
    }
    if (!names.empty()) return folder + std::ranges::min(names);
  }
  return std::nullopt;
}

std::int64_t whole_of(double number) { return std::llround(std::clamp(number, -9e18, 9e18)); }

// JSON gives the members of a class no types, so they take those of the class's defaults.
Properties typed_members(const Node& table, const Properties& defaults) {
  std::map<std::string_view, const Property*> models;
  for (const Property& each : defaults.all) models[each.name] = &each;
  Properties members;
  for (const Node& item : table.items) {
    Property& member = members.all.emplace_back(plain_property(item));
    if (!models.contains(item.key)) continue;
    const auto& model = models[item.key]->value;
    if (std::holds_alternative<double>(model)) member.value = item.as_number(item.key);
    if (const Properties* inner = std::get_if<Properties>(&model)) member.value = typed_members(item, *inner);
    if (std::holds_alternative<Color>(model)) member.value = table.color_at(item.key).value_or(colors::clear);
  }
  return members;
}

}  // namespace

std::string class_of(const Node& node) { return node.text_at(node["class"] ? "class" : "type"); }

PropertyReader::PropertyReader(MapFile& file) : budget_(file.level.budget) {
  const std::optional<std::string> path = project_near(file.folder);
  if (!path) return;
  project_folder_ = folder_of(*path);
  const Node& project = file.sources.document(*path);
  within(*path, [&] {
    for (const Node& type : project.list("propertyTypes")) classes_[type.text_at("name")] = &type;
  });
}

Properties PropertyReader::defaults_of(const std::string& type, std::size_t depth) {
  const auto found = classes_.find(type);
  if (found == classes_.end()) return {};
  if (depth > Node::max_depth) throw Error("the class " + in_quotes(type) + " is a member of itself");
  Properties members;
  for (const Node& member : found->second->list("members"))
    members.all.push_back(read_one(member, project_folder_, depth + 1));
  return members;
}

Properties PropertyReader::read(const Node& owner, const std::string& folder) {
  Properties own;
  for (const Node& item : owner["properties"].items) {
    // Before Tiled 1.2, JSON had a plain table.
    own.all.push_back(item.kind == Node::Kind::table ? read_one(item, folder, 0) : plain_property(item));
  }
  return own;
}

Properties PropertyReader::read(const Node& owner, const std::string& folder, const std::string& type) {
  Properties all = defaults_of(type);
  all.merge(read(owner, folder));
  return all;
}

Property PropertyReader::read_one(const Node& node, const std::string& folder, std::size_t depth) {
  Property property{node.text_at("name")};
  const std::string type = node.text_at("type");
  const Node& value = node["value"];
  const std::string what = "the property " + in_quotes(property.name);
  if (type == "class") {
    Properties members =
        defaults_of(node.text_at(node["propertyType"] ? "propertyType" : "propertytype"), depth);
    members.merge(value.kind == Node::Kind::table ? typed_members(value, members) : read(node, folder));
    property.value = std::move(members);
  } else if (type == "list") {
    Property::List items;
    for (const Node* item : node.all("item", "value")) items.push_back(read_one(*item, folder, depth));
    property.value = std::move(items);
  } else if (type == "int" || type == "object") {
    const std::int64_t whole = value ? whole_of(value.as_number(what)) : 0;
    if (type == "int" || whole != 0) property.value = whole;
  } else if (type == "float") {
    property.value = value ? value.as_number(what) : 0;
  } else if (type == "bool") {
    property.value = within(what, [&] { return node.flag_at("value"); });
  } else if (type == "color") {
    if (const std::optional<Color> color = within(what, [&] { return node.color_at("value"); }))
      property.value = *color;
  } else if (type == "file") {
    if (!value.text.empty()) property.value = path_in(folder, value.text);
  } else {
    property.value = value ? plain_property(value).value : node.text;
  }
  budget_.spend(bytes_of({{property}}));
  return property;
}

}  // namespace kagari::levels::tiled
