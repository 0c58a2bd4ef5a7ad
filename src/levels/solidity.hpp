#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "levels/level.hpp"

/// What a map's names and properties say is solid. docs/maps.md gives the rules.
namespace kagari::levels {

/// Whether a word of a name, such as "FarBackground_2", is one of these, in any case, or its plural.
[[nodiscard]] bool has_word(std::string_view name, std::initializer_list<std::string_view> words);
[[nodiscard]] std::optional<bool> says_solid(const Properties& properties);
/// By a property, or else by a name.
[[nodiscard]] bool says_one_way(const Properties& properties, std::string_view name);

/// Sets `solid` of a tile whose type is among those that were asked for.
void apply_choice(TileDef& tile, const MapFileOptions& options, std::vector<std::string>& types_seen);
/// Sets each layer's solidity. Throws InvalidArgument for a name that is neither a layer's nor among the
/// types.
void choose_solid_layers(Level& level, const MapFileOptions& options,
                         const std::vector<std::string>& types_seen);

}  // namespace kagari::levels
