#include <algorithm>
#include <numeric>

#include "hlsl/values.hpp"

namespace kagari::hlsl {
namespace {

// These two give no offsets for a name that is not a swizzle of the type.
std::vector<int> vector_swizzle(const Type& type, std::string_view name) {
  const std::string_view all = name.find_first_of("xyzw") == 0 ? "xyzw" : "rgba";
  const std::string_view letters = all.substr(0, type.columns);
  std::vector<int> offsets;
  for (const char letter : name) {
    const std::size_t offset = letters.find(letter);
    if (offset == std::string_view::npos) return {};
    offsets.push_back(static_cast<int>(offset));
  }
  return offsets;
}

// `_m01` counts from 0 and `_12` from 1.
std::vector<int> matrix_swizzle(const Type& type, std::string_view name) {
  const std::string_view prefix = name.starts_with("_m") ? "_m" : "_";
  const char first = prefix == "_m" ? '0' : '1';
  std::vector<int> offsets;
  for (; !name.empty(); name.remove_prefix(prefix.size() + 2)) {
    if (!name.starts_with(prefix) || name.size() < prefix.size() + 2) return {};
    const int row = name[prefix.size()] - first;
    const int column = name[prefix.size() + 1] - first;
    if (row < 0 || row >= type.rows || column < 0 || column >= type.columns) return {};
    offsets.push_back(row * type.columns + column);
  }
  return offsets;
}

}  // namespace

std::vector<int> offsets_from(int first, int count) {
  std::vector<int> offsets(count);
  std::iota(offsets.begin(), offsets.end(), first);
  return offsets;
}

int element_count(const Type& type) {
  if (type.base == Base::array) return type.parts->count;
  return type.shape == Shape::matrix ? type.rows : type.columns;
}

Selection Arithmetic::member(const Type& type, std::string_view name) const {
  if (type.base == Base::record) {
    const auto found = std::ranges::find(type.parts->members, name, &Member::name);
    if (found != type.parts->members.end()) {
      return {found->type, {{.offsets = offsets_from(found->offset, found->type.size())}}};
    }
  } else if (type.is_numeric()) {
    const auto offsets =
        type.shape == Shape::matrix ? matrix_swizzle(type, name) : vector_swizzle(type, name);
    const auto size = static_cast<int>(offsets.size());
    if (size >= 1 && size <= 4) {
      return {size == 1 ? scalar_type(type.base) : vector_type(type.base, size), {{.offsets = offsets}}};
    }
  }
  fail(where_, type.name() + " has no member " + in_quotes(name));
}

// A subscript past either end picks the nearest element.
Selection Arithmetic::element(const Type& type, Id index) const {
  if (type.base != Base::array && !type.is_numeric()) fail(where_, type.name() + " takes no subscript");
  Selection result{.type = scalar_type(type.base), .choices = {}};
  if (type.base == Base::array) result.type = type.parts->element;
  if (type.shape == Shape::matrix) result.type = vector_type(type.base, type.columns);

  const int size = result.type.size();
  const int count = element_count(type);
  const Number nearest = min(max(number(index), 0), static_cast<float>(count - 1));
  if (const std::optional<float> fixed = nearest.known()) {
    result.choices.push_back({.offsets = offsets_from(static_cast<int>(*fixed) * size, size)});
    return result;
  }
  for (int i = 0; i < count; ++i) {
    result.choices.push_back(
        {equal(nearest, static_cast<float>(i)).id(builder_), offsets_from(i * size, size)});
  }
  return result;
}

Value Arithmetic::read(std::span<const Id> parts, const Selection& selection) const {
  Value result{.type = selection.type, .parts = {}};
  for (const int offset : selection.choices[0].offsets) result.parts.push_back(parts[offset]);
  for (const auto& [condition, offsets] : std::span(selection.choices).subspan(1)) {
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      result.parts[i] = builder_.select(condition, parts[offsets[i]], result.parts[i]);
    }
  }
  return result;
}

}  // namespace kagari::hlsl
