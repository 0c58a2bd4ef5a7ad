#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "kagari/core/color.hpp"

namespace kagari {

struct Property;

/// What a level's author has noted on a map, a layer, a tile or an object.
struct Properties {
  std::vector<Property> all;

  /// Null if there is none.
  [[nodiscard]] const Property* find(std::string_view name) const;
  /// Each gives `otherwise` unless there is such a property, of that type.
  [[nodiscard]] bool flag(std::string_view name, bool otherwise = false) const;
  [[nodiscard]] double number(std::string_view name, double otherwise = 0) const;
  [[nodiscard]] std::string text(std::string_view name, std::string otherwise = {}) const;

  /// Adds the others, in place of those with their names. The members of a class are replaced one by one.
  void merge(const Properties& others);
};

struct Property {
  /// Its members have no names.
  using List = std::vector<Property>;

  std::string name;
  std::variant<std::monostate, bool, std::int64_t, double, std::string, Color, Properties, List> value;
};

}  // namespace kagari
