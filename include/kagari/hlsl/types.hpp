#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kagari::hlsl {

/// What a type is made of. The first three are numbers, in the order in which they promote.
enum class Base : std::uint8_t {
  boolean,
  integer,
  real,
  sampler,
  texture,
  shader,
  string,
  none,
  record,
  array
};

enum class Shape : std::uint8_t { scalar, vector, matrix };

struct Aggregate;

/// A value of any type is a flat list of components: matrices by rows, members and elements in order.
struct Type {
  Base base = Base::none;
  Shape shape = Shape::scalar;
  int rows = 1;  ///< 1 for a vector.
  int columns = 1;
  const Aggregate* parts = nullptr;  ///< For records and arrays; equal types share it.

  bool operator==(const Type&) const = default;

  [[nodiscard]] bool is_numeric() const { return base <= Base::real; }
  [[nodiscard]] bool is_single() const { return is_numeric() && rows * columns == 1; }
  [[nodiscard]] int size() const;
  [[nodiscard]] Type with(Base other) const { return {other, shape, rows, columns, parts}; }
  [[nodiscard]] std::string name() const;

  /// The base of each component.
  [[nodiscard]] std::vector<Base> bases() const;
};

struct Member {
  std::string_view name;
  std::string_view semantic;
  Type type;
  int offset = 0;
};

struct Aggregate {
  std::string_view name;
  std::vector<Member> members;  ///< A record's.
  Type element;                 ///< An array's.
  int count = 0;                ///< An array's.
  std::vector<Base> bases;
  int depth = 1;
};

inline Type scalar_type(Base base) { return {.base = base}; }
inline Type vector_type(Base base, int size) { return {base, Shape::vector, 1, size}; }
inline Type matrix_type(Base base, int rows, int columns) { return {base, Shape::matrix, rows, columns}; }

/// The type that a built-in name such as `half3x2` or `sampler2D` stands for.
std::optional<Type> builtin_type(std::string_view name);

/// How poorly a value of one type serves as another without a cast: 0 for the same type, none if it cannot.
std::optional<int> conversion_cost(const Type& from, const Type& to);

/// The type in which two numeric operands meet: scalars widen, and the larger of two vectors is cut short.
std::optional<Type> common_type(const Type& a, const Type& b);

}  // namespace kagari::hlsl
