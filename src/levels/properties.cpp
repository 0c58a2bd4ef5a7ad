#include "kagari/levels/properties.hpp"

#include <algorithm>
#include <unordered_map>

namespace kagari {
namespace {

template <class Type>
const Type* value_of(const Property* property) {
  return property != nullptr ? std::get_if<Type>(&property->value) : nullptr;
}

}  // namespace

const Property* Properties::find(std::string_view name) const {
  const auto found = std::ranges::find(all, name, &Property::name);
  return found != all.end() ? &*found : nullptr;
}

bool Properties::flag(std::string_view name, bool otherwise) const {
  const bool* flag = value_of<bool>(find(name));
  return flag != nullptr ? *flag : otherwise;
}

double Properties::number(std::string_view name, double otherwise) const {
  const Property* property = find(name);
  if (const std::int64_t* whole = value_of<std::int64_t>(property)) return static_cast<double>(*whole);
  const double* number = value_of<double>(property);
  return number != nullptr ? *number : otherwise;
}

std::string Properties::text(std::string_view name, std::string otherwise) const {
  if (const std::string* text = value_of<std::string>(find(name))) return *text;
  return otherwise;
}

void Properties::merge(const Properties& others) {
  if (others.all.empty()) return;
  std::unordered_map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < all.size(); ++i) places.emplace(all[i].name, i);
  for (const Property& other : others.all) {
    const auto [place, is_new] = places.emplace(other.name, all.size());
    if (is_new) all.emplace_back();
    Property& own = all[place->second];
    Properties* members = std::get_if<Properties>(&own.value);
    if (members != nullptr && value_of<Properties>(&other) != nullptr) {
      members->merge(*value_of<Properties>(&other));
    } else {
      own = other;
    }
  }
}

}  // namespace kagari
