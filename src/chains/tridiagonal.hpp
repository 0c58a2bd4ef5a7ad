#pragma once

#include <span>

namespace kagari::chains {

/// Solves a symmetric, positive definite, tridiagonal system in place: `values` goes in as the right-hand
/// side and comes out as the answer. `coupling[i]` joins rows i and i + 1. `diagonal` is overwritten.
inline void solve_tridiagonal(std::span<double> diagonal, std::span<const double> coupling,
                              std::span<double> values) {
  for (std::size_t i = 1; i < values.size(); ++i) {
    const double factor = coupling[i - 1] / diagonal[i - 1];
    diagonal[i] -= factor * coupling[i - 1];
    values[i] -= factor * values[i - 1];
  }
  values.back() /= diagonal.back();
  for (std::size_t i = values.size() - 1; i-- > 0;) {
    values[i] = (values[i] - coupling[i] * values[i + 1]) / diagonal[i];
  }
}

}  // namespace kagari::chains
