#pragma once

#include "hlsl/number.hpp"
#include "hlsl/token.hpp"
#include "kagari/hlsl/types.hpp"

namespace kagari::hlsl {

/// The result of an expression. A sampler, texture or shader is a constant that counts them from 1.
struct Value {
  Type type;
  std::vector<Id> parts;
};

/// Some of a value's components, as a member, swizzle or subscript names them.
struct Selection {
  /// A subscript that is not constant has one choice for each element.
  struct Choice {
    Id condition = Builder::one;
    std::vector<int> offsets;
  };

  Type type;
  std::vector<Choice> choices;
};

/// HLSL's conversions and operators. Mistakes are reported at `where`.
class Arithmetic {
 public:
  Arithmetic(Builder& builder, Location where) : builder_(builder), where_(where) {}

  [[nodiscard]] Builder& builder() const { return builder_; }
  [[nodiscard]] Location where() const { return where_; }
  [[nodiscard]] Number number(Id id) const { return {builder_, id}; }

  [[nodiscard]] Value convert(const Value& value, const Type& type) const;
  [[nodiscard]] Value cast(const Value& value, const Type& type) const;
  /// From the components of all the values, in order.
  [[nodiscard]] Value construct(std::span<const Value> values, const Type& type) const;
  [[nodiscard]] Id scalar(const Value& value, Base base) const;
  [[nodiscard]] Type meeting_type(const Type& a, const Type& b) const;

  [[nodiscard]] Value unary(std::string_view symbol, const Value& value) const;
  [[nodiscard]] Value binary(std::string_view symbol, const Value& left, const Value& right) const;
  [[nodiscard]] Value choose(const Value& condition, const Value& yes, const Value& no) const;

  // selections.cpp
  [[nodiscard]] Selection member(const Type& type, std::string_view name) const;
  [[nodiscard]] Selection element(const Type& type, Id index) const;
  [[nodiscard]] Value read(std::span<const Id> parts, const Selection& selection) const;

 private:
  [[nodiscard]] Id convert_part(Id part, Base from, Base to) const;
  [[nodiscard]] Id operate(std::string_view symbol, Base base, Id left, Id right) const;

  Builder& builder_;
  Location where_;
};

/// The `count` offsets from `first` on.
std::vector<int> offsets_from(int first, int count);
/// How many elements, rows or components a subscript can pick from.
int element_count(const Type& type);

}  // namespace kagari::hlsl
