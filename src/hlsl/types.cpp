#include "kagari/hlsl/types.hpp"

#include <algorithm>
#include <array>

#include "hlsl/token.hpp"

namespace kagari::hlsl {
namespace {

using Named = std::pair<std::string_view, Base>;

// Direct3D 9 computes all of these in single precision.
constexpr std::array<Named, 9> numbers = {{{"float", Base::real},
                                           {"half", Base::real},
                                           {"double", Base::real},
                                           {"FLOAT", Base::real},
                                           {"int", Base::integer},
                                           {"uint", Base::integer},
                                           {"dword", Base::integer},
                                           {"DWORD", Base::integer},
                                           {"bool", Base::boolean}}};

constexpr std::array<Named, 14> objects = {{{"sampler", Base::sampler},
                                            {"sampler1d", Base::sampler},
                                            {"sampler2d", Base::sampler},
                                            {"sampler3d", Base::sampler},
                                            {"samplercube", Base::sampler},
                                            {"samplerstate", Base::sampler},
                                            {"texture", Base::texture},
                                            {"texture1d", Base::texture},
                                            {"texture2d", Base::texture},
                                            {"texture3d", Base::texture},
                                            {"texturecube", Base::texture},
                                            {"pixelshader", Base::shader},
                                            {"vertexshader", Base::shader},
                                            {"string", Base::string}}};

constexpr std::array<std::string_view, 8> base_names = {"bool",    "int",    "float",  "sampler",
                                                        "texture", "shader", "string", "void"};

bool is_dimension(char c) { return c >= '1' && c <= '4'; }
bool is_line(const Type& type) { return type.rows == 1 || type.columns == 1; }

std::optional<int> reshaping_cost(const Type& from, const Type& to) {
  constexpr int reshaped = 1;
  constexpr int widened = 16;
  constexpr int truncated = 256;
  if (from.with(to.base) == to) return 0;
  if (from.is_single()) return to.is_single() ? reshaped : widened;
  if (to.is_single()) return truncated;
  if (from.shape == Shape::matrix && to.shape == Shape::matrix) {
    return from.rows >= to.rows && from.columns >= to.columns ? std::optional(truncated) : std::nullopt;
  }
  if (from.size() == to.size()) return reshaped;
  return is_line(from) && is_line(to) && from.size() > to.size() ? std::optional(truncated) : std::nullopt;
}

}  // namespace

int Type::size() const {
  if (parts != nullptr) return static_cast<int>(parts->bases.size());
  return base == Base::none ? 0 : rows * columns;
}

std::string Type::name() const {
  if (base == Base::record) return parts->name.empty() ? "struct" : std::string(parts->name);
  if (base == Base::array) return parts->element.name() + "[" + std::to_string(parts->count) + "]";
  std::string text(base_names.at(static_cast<std::size_t>(base)));
  if (shape == Shape::matrix) text += std::to_string(rows) + "x";
  return shape == Shape::scalar ? text : text + std::to_string(columns);
}

std::vector<Base> Type::bases() const { return parts != nullptr ? parts->bases : std::vector(size(), base); }

std::optional<Type> builtin_type(std::string_view name) {
  for (const auto& [prefix, base] : numbers) {
    if (!name.starts_with(prefix)) continue;
    const std::string_view size = name.substr(prefix.size());
    if (size.empty()) return scalar_type(base);
    if (size.size() == 1 && is_dimension(size[0])) return vector_type(base, size[0] - '0');
    if (size.size() == 3 && is_dimension(size[0]) && size[1] == 'x' && is_dimension(size[2])) {
      return matrix_type(base, size[0] - '0', size[2] - '0');
    }
  }
  if (name == "void") return Type{};
  if (name == "vector" || name == "VECTOR") return vector_type(Base::real, 4);
  if (name == "matrix" || name == "MATRIX") return matrix_type(Base::real, 4, 4);
  const std::string lower = lower_case(name);
  for (const auto& [object, base] : objects) {
    if (lower == object) return scalar_type(base);
  }
  return std::nullopt;
}

std::optional<int> conversion_cost(const Type& from, const Type& to) {
  if (from == to) return 0;
  if (from.is_numeric() && to.is_numeric()) {
    const std::optional<int> cost = reshaping_cost(from, to);
    if (!cost || from.base == to.base) return cost;
    return *cost + (from.base < to.base ? 2 : 4);
  }
  // An array converts to another, or to a vector, that holds as many numbers.
  const auto holds_numbers = [](const Type& type) {
    return type.is_numeric() || (type.base == Base::array && type.parts->element.is_numeric());
  };
  if (holds_numbers(from) && holds_numbers(to) && from.size() == to.size()) return 1024;
  return std::nullopt;
}

std::optional<Type> common_type(const Type& a, const Type& b) {
  if (!a.is_numeric() || !b.is_numeric()) return std::nullopt;
  const Base base = std::max(a.base, b.base);
  if (a.is_single()) return b.with(base);
  if (b.is_single()) return a.with(base);
  if (a.shape == Shape::matrix && b.shape == Shape::matrix) {
    if (!reshaping_cost(a, b) && !reshaping_cost(b, a)) return std::nullopt;
    return matrix_type(base, std::min(a.rows, b.rows), std::min(a.columns, b.columns));
  }
  if (a.size() != b.size() && !(is_line(a) && is_line(b))) return std::nullopt;
  return (a.size() <= b.size() ? a : b).with(base);
}

}  // namespace kagari::hlsl
