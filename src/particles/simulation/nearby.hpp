#pragma once

#include <array>
#include <span>

#include "particles/simulation/store.hpp"
#include "particles/simulation/terrain.hpp"

namespace kagari::particles {

/// Lists the particles of a slice whose last move came near any of the terrains, and returns how many.
std::size_t list_nearby(const Store& store, Slice slice, std::span<const Terrain* const> terrains,
                        float radius, std::uint32_t* indices);

/// Calls `visit(i)` for each of them in order. Most particles are far from anything, and are ruled out here
/// in SIMD lanes.
template <typename Visit>
void each_nearby(const Store& store, Slice slice, std::span<const Terrain* const> terrains, float radius,
                 const Visit& visit) {
  constexpr std::size_t batch = 1024;
  std::array<std::uint32_t, batch + Store::group> indices;  // NOLINT(*-member-init): written before read
  for (std::size_t first = slice.begin; first < slice.end; first += batch) {
    const Slice part{first, std::min(first + batch, slice.end)};
    const std::size_t found = list_nearby(store, part, terrains, radius, indices.data());
    for (std::size_t i = 0; i < found; ++i) visit(indices[i]);
  }
}

}  // namespace kagari::particles
