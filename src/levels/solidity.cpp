#include "levels/solidity.hpp"

#include <algorithm>

#include "core/lower_case.hpp"

namespace kagari::levels {
namespace {

bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }

std::string squeezed(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
  return letters;
}

// Old maps have only text for properties.
std::optional<bool> flag_named(const Properties& properties, std::initializer_list<std::string_view> names) {
  for (const Property& property : properties.all) {
    if (std::ranges::count(names, squeezed(property.name)) == 0) continue;
    if (const bool* flag = std::get_if<bool>(&property.value)) return *flag;
    if (const std::int64_t* whole = std::get_if<std::int64_t>(&property.value)) return *whole != 0;
    const std::string* text = std::get_if<std::string>(&property.value);
    const std::string word = text != nullptr ? lower_case(*text) : "";
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
  }
  return std::nullopt;
}

// From the likeliest to be solid. The first rank that a map has is.
enum class Rank : std::uint8_t { said, int_grid, named, plain, front, backdrop, scenery };

bool names_scenery(std::string_view name) {
  return has_word(name, {"background", "backdrop", "back",        "bg",      "sky",    "cloud",  "decor",
                         "decoration", "deco",     "detail",      "scenery", "prop",   "shadow", "light",
                         "overlay",    "overhead", "above",       "water",   "lava",   "ladder", "coin",
                         "item",       "pickup",   "collectible", "spike",   "hazard", "over",   "moving",
                         "spawn",      "location", "trigger"}) ||
         name.find("背景") != std::string_view::npos;
}

bool names_walls(std::string_view name) {
  return has_word(name, {"wall", "obstacle"}) || name.find("壁") != std::string_view::npos;
}

bool names_main_ground(std::string_view name) {
  return has_word(name, {"ground", "floor", "terrain", "solid"}) || names_walls(name) ||
         name.find("地面") != std::string_view::npos;
}

bool names_ground(std::string_view name) {
  return names_main_ground(name) || has_word(name, {"platform", "block", "slope", "brick", "pipe"});
}

// A layer with no gap, or the floor of a map that is seen from above.
bool is_backdrop(const Level& level, std::size_t index) {
  const Cells& cells = level.layers[index].cells;
  const std::size_t count = static_cast<std::size_t>(cells.lattice.columns) * cells.lattice.rows;
  if (cells.lattice.rows > 1 && cells.filled() == count) return true;
  const auto has_walls = [](const Layer& layer) { return names_walls(layer.settings.name); };
  return cells.filled() > count / 2 && !has_walls(level.layers[index]) &&
         std::any_of(level.layers.begin() + static_cast<std::ptrdiff_t>(index), level.layers.end(),
                     has_walls);
}

Rank rank_of(const Level& level, std::size_t index) {
  const Layer& layer = level.layers[index];
  if (layer.kind != Layer::Kind::tiles && layer.kind != Layer::Kind::objects) return Rank::scenery;
  bool named = false;
  for (std::optional<std::size_t> each = index; each; each = level.layers[*each].group) {
    const MapLayer& own = level.layers[*each].settings;
    if (const std::optional<bool> said = says_solid(own.properties))
      return *said ? Rank::said : Rank::scenery;
    if (has_word(own.name, {"collision", "collider", "collide"}) ||
        own.name.find("当たり") != std::string::npos)
      return Rank::said;
    if (!named && names_scenery(own.name)) return Rank::scenery;
    named = named || names_ground(own.name);
  }
  const MapLayer all = level.settings_of(index);
  if (all.parallax != Point{1, 1}) return Rank::scenery;
  if (layer.is_int_grid) return Rank::int_grid;
  if (layer.kind == Layer::Kind::objects) return named ? Rank::named : Rank::scenery;
  if (!all.visible && !named) return Rank::scenery;
  if (is_backdrop(level, index)) return Rank::backdrop;
  if (named) return Rank::named;
  if (level.lattice.kind != Lattice::Kind::orthogonal) return Rank::backdrop;
  return all.z > 0 || has_word(layer.settings.name, {"foreground", "front", "fg"}) ? Rank::front
                                                                                   : Rank::plain;
}

// An empty layer is no candidate, nor one of objects that are all there to be spawned.
std::vector<bool> layers_with_ground(const Level& level) {
  std::vector<bool> found;
  for (const Layer& layer : level.layers) found.push_back(layer.cells.filled() > 0 || layer.is_int_grid);
  for (std::size_t i = 0; i < level.objects.size(); ++i) {
    const ObjectState& state = level.object_states[i];
    if (!state.shapes.empty() && level.objects[i].name.empty() && level.objects[i].type.empty())
      found[*state.layer] = true;
  }
  return found;
}

// Beside a few "Platforms", a larger "Tile Layer 1" is the ground.
void promote_plain_layers(const Level& level, const std::vector<bool>& has_ground, std::vector<Rank>& ranks) {
  std::size_t named_tiles = 0;
  for (std::size_t i = 0; i < ranks.size(); ++i) {
    if (ranks[i] != Rank::named || !has_ground[i]) continue;
    if (names_main_ground(level.layers[i].settings.name)) return;
    named_tiles += level.layers[i].cells.filled();
  }
  for (std::size_t i = 0; i < ranks.size(); ++i) {
    if (ranks[i] == Rank::plain && level.layers[i].cells.filled() > named_tiles) ranks[i] = Rank::named;
  }
}

void choose_by_rank(Level& level) {
  const std::vector<bool> has_ground = layers_with_ground(level);
  std::vector<Rank> ranks;
  Rank best = Rank::front;
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    ranks.push_back(rank_of(level, i));
    if (!level.layers[i].one_way && (has_ground[i] || ranks[i] == Rank::said))
      best = std::min(best, ranks[i]);
  }
  if (best == Rank::named) promote_plain_layers(level, has_ground, ranks);
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    Layer& layer = level.layers[i];
    if (ranks[i] == Rank::said || (layer.one_way && says_solid(layer.settings.properties) != false)) {
      layer.solidity = Solidity::all;
    } else if (ranks[i] <= best) {
      layer.solidity = Solidity::usual;
    } else if (ranks[i] != Rank::scenery && best != Rank::said) {
      layer.solidity = Solidity::marked;
    }
  }
}

void choose_by_name(Level& level, const std::vector<std::string>& names,
                    const std::vector<std::string>& types) {
  bool by_type = false;
  for (const std::string& name : names) {
    const bool is_layer =
        std::ranges::any_of(level.layers, [&](const Layer& each) { return each.settings.name == name; });
    by_type = by_type || !is_layer;
    if (is_layer || std::ranges::count(types, name) > 0) continue;
    std::string known;
    for (const Layer& layer : level.layers)
      known += (known.empty() ? "\"" : ", \"") + layer.settings.name + '"';
    throw InvalidArgument("solid names \"" + name +
                          "\", which is no layer and no type of tile; the layers are " + known);
  }
  for (Layer& layer : level.layers) {
    const bool chosen = std::ranges::count(names, layer.settings.name) > 0 ||
                        (layer.group && level.layers[*layer.group].solidity == Solidity::all);
    layer.solidity = chosen ? Solidity::all : by_type ? Solidity::marked : Solidity::none;
  }
}

}  // namespace

bool has_word(std::string_view name, std::initializer_list<std::string_view> words) {
  for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
    end = start;
    while (end < name.size() && is_upper(name[end])) ++end;
    while (end < name.size() && is_lower(name[end])) ++end;
    std::string word = lower_case(name.substr(start, end - start));
    if (word.ends_with('s')) word.pop_back();
    if (std::ranges::count(words, word) > 0) return true;
  }
  return false;
}

std::optional<bool> says_solid(const Properties& properties) {
  return flag_named(properties, {"solid", "collides", "collide", "collision", "collidable"});
}

bool says_one_way(const Properties& properties, std::string_view name) {
  return flag_named(properties, {"oneway"}).value_or(squeezed(name).find("oneway") != std::string::npos);
}

void apply_choice(TileDef& tile, const MapFileOptions& options, std::vector<std::string>& types_seen) {
  if (!options.solid || tile.type.empty() || std::ranges::count(*options.solid, tile.type) == 0) return;
  tile.solid = true;
  types_seen.push_back(tile.type);
}

void choose_solid_layers(Level& level, const MapFileOptions& options,
                         const std::vector<std::string>& types_seen) {
  for (Layer& layer : level.layers) {
    layer.one_way = says_one_way(layer.settings.properties, layer.settings.name) ||
                    (layer.group && level.layers[*layer.group].one_way);
  }
  options.solid ? choose_by_name(level, *options.solid, types_seen) : choose_by_rank(level);
  for (Layer& layer : level.layers) layer.settings.solid = layer.solidity >= Solidity::usual;
}

}  // namespace kagari::levels
