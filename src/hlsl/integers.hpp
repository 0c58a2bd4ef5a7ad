#pragma once

#include <cstdint>

#include "hlsl/token.hpp"

namespace kagari::hlsl {

/// C's binary operators on 32-bit integers, wrapping where C would overflow. Division by zero gives 0.
std::int32_t apply_to_integers(std::string_view symbol, std::int32_t a, std::int32_t b);

/// The low 32 bits of a whole number; 0 for what is not finite or is beyond 64 bits.
std::int32_t wrap_to_integer(double value);

}  // namespace kagari::hlsl
