#pragma once

#include "hlsl/values.hpp"

namespace kagari::hlsl {

/// A call of a built-in function.
struct IntrinsicCall {
  std::string_view name;
  Arithmetic arithmetic;
  std::span<const Value> arguments;

  void expect_arguments(std::size_t count) const;
  /// The type in which the first `count` arguments meet.
  [[nodiscard]] Type meeting_type(std::size_t count) const;
  [[nodiscard]] std::vector<Number> numbers(std::size_t argument, const Type& type) const;
  [[nodiscard]] Value result(const Type& type, const std::vector<Number>& numbers) const;
};

/// Functions of each component on its own. Nothing if `call` names none of them.
std::optional<Value> call_componentwise(const IntrinsicCall& call);

/// Functions of whole vectors and matrices. Nothing if `call` names none of them.
std::optional<Value> call_geometric(const IntrinsicCall& call);

/// For `sincos`, `modf` and `frexp`, a value for each `out` argument and then the result. Else nothing.
std::vector<Value> call_with_outputs(const IntrinsicCall& call);

Number power(Number base, Number exponent);

}  // namespace kagari::hlsl
