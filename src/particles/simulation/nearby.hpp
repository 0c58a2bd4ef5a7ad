#pragma once

#include <array>
#include <span>

#include "particles/simulation/store.hpp"
#include "particles/simulation/terrain.hpp"

namespace kagari::particles {

/// How particles that have moved for a whole frame bounce off the straight walls of a tile map.
struct WallBounce {
  /// Keeps a sliding particle from creeping into the surface by rounding.
  static constexpr float least_rebound = 1.0F / 1024;

  const LayerSpec& spec;
  float resting_speed = 0;
  bool only_resting = false;  ///< Leaves real hits to the caller, who has to report them.
  bool may_lie = false;       ///< Whether those that rest on a floor get the `lying_speed`.
};

struct Search {
  std::span<const Terrain* const> terrains;
  float radius = 0;
  bool for_hits =
      false;        ///< Leaves out those that are stuck, or that cannot have crossed the side of a tile.
  float reach = 0;  ///< How far the obstacles have moved.
  const WallBounce* wall_bounce = nullptr;  ///< If given, the particles that it deals with are not listed.
};

/// Lists the particles of a slice whose last move came near any of the terrains, and returns how many.
std::size_t list_nearby(const Search& search, const Store& store, Slice slice, std::uint32_t* indices);

/// Calls `visit(i)` for each of them in order. Most particles are far from anything, and are ruled out here
/// in SIMD lanes.
template <typename Visit>
void each_nearby(const Search& search, const Store& store, Slice slice, const Visit& visit) {
  std::array<std::uint32_t, Slice::task_size + Store::group> indices;  // NOLINT(*-member-init): written first
  for (std::size_t first = slice.begin; first < slice.end; first += Slice::task_size) {
    const Slice part{first, std::min(first + Slice::task_size, slice.end)};
    const std::size_t found = list_nearby(search, store, part, indices.data());
    for (std::size_t i = 0; i < found; ++i) visit(indices[i]);
  }
}

}  // namespace kagari::particles
