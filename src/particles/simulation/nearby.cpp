#include "particles/simulation/nearby.hpp"

#include "core/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "particles/simulation/nearby.cpp"
#include <hwy/foreach_target.h>

#include "particles/simulation/tiles-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {
namespace {

HWY_INLINE Mask any_solid(const Cells& cells) {
  return hn::RebindMask(floats, cells.solid != hn::Zero(bits));
}

// Near anything but the map that is given.
HWY_INLINE Mask near_others(const Search& search, const TileMap* but, const Points& from, const Points& to) {
  const Floats size = hn::Abs(from.x) + hn::Abs(from.y) + hn::Abs(to.x) + hn::Abs(to.y);
  const Floats margin = all(search.radius + 2 * Sweep::least_skin) + size * all(4 * Sweep::skin_per_pixel);
  const Points low{hn::Min(from.x, to.x) - margin, hn::Min(from.y, to.y) - margin};
  const Points high{hn::Max(from.x, to.x) + margin, hn::Max(from.y, to.y) + margin};
  Mask near = hn::FirstN(floats, 0);
  for (const Terrain* terrain : search.terrains) {
    for (const Extent& extent : terrain->extents()) {
      near = hn::Or(near, hn::And(hn::And(low.x <= all(extent.high.x), high.x >= all(extent.low.x)),
                                  hn::And(low.y <= all(extent.high.y), high.y >= all(extent.low.y))));
    }
    for (const TileMap* map : terrain->maps()) {
      if (map != but) near = hn::Or(near, any_solid(MapLanes(*map, search.radius).cells_between(from, to)));
    }
  }
  return near;
}

HWY_INLINE std::uint32_t* append(Mask near, std::size_t i, Slice slice, std::uint32_t* indices) {
  if (hn::AllFalse(floats, near)) return indices;
  const auto listed = hn::RebindMask(bits, hn::And(near, hn::FirstN(floats, std::min(slice.end - i, lanes))));
  hn::StoreU(hn::Compress(hn::Iota(bits, 0) + all_bits(static_cast<std::uint32_t>(i)), listed), bits,
             indices);
  return indices + hn::CountTrue(bits, listed);
}

// Some lanes of particles, of which at least one may be near something.
struct Candidates {
  Cells cells;
  Mask near_map;
  std::size_t first;
};

// There is seldom more than one map, and the first gets the fast path. Looking up many lanes before acting
// on any lets the processor overlap the look-ups.
std::uint32_t* list_with_map(const Search& search, const TileMap& map, const Store& store, Slice slice,
                             std::uint32_t* indices) {
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  const MapLanes lookup(map, search.radius);
  const WallBounce* const how = search.wall_bounce;
  const bool alone = search.terrains.size() == 1 && search.terrains[0]->size() == 1;
  std::array<Candidates, 32> candidates;  // NOLINT(*-member-init): written first
  for (std::size_t i = slice.begin; i < slice.end;) {
    std::size_t found = 0;
    for (const std::size_t end = std::min(i + candidates.size() * lanes, slice.end); i < end; i += lanes) {
      const Points to = load(positions, i);
      auto& [cells, near_map, first] = candidates[found];
      cells = lookup.cells_between(minus(to, load(velocities, i)), to);
      // Deep in the solid there is no surface to bounce off.
      const Mask buried = hn::RebindMask(floats, (cells.wide | cells.tall) == hn::Zero(bits));
      near_map = how != nullptr ? hn::AndNot(buried, any_solid(cells)) : any_solid(cells);
      first = i;
      found += alone && hn::AllFalse(floats, near_map) ? 0 : 1;
    }
    for (auto& [cells, near_map, first] : std::span(candidates).first(found)) {
      Mask others = hn::FirstN(floats, 0);
      if (!alone) {
        const Points to = load(positions, first);
        // A bounce off the map may send a particle back as far as another of its moves.
        others = near_others(search, &map, minus(to, times(load(velocities, first), all(2))), to);
      }
      if (const Mask chosen = hn::AndNot(others, near_map); how != nullptr && !hn::AllFalse(floats, chosen))
        near_map = hn::AndNot(bounce_off_walls(*how, map, cells, store, first, chosen), near_map);
      indices = append(hn::Or(near_map, others), first, slice, indices);
    }
  }
  return indices;
}

}  // namespace

std::size_t list_nearby_lanes(const Search& search, const Store& store, Slice slice, std::uint32_t* indices) {
  for (const Terrain* terrain : search.terrains) {
    if (!terrain->maps().empty())
      return list_with_map(search, *terrain->maps()[0], store, slice, indices) - indices;
  }
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  std::uint32_t* end = indices;
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) {
    const Points to = load(positions, i);
    end = append(near_others(search, nullptr, minus(to, load(velocities, i)), to), i, slice, end);
  }
  return end - indices;
}

}  // namespace kagari::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::particles {
namespace {
HWY_EXPORT(list_nearby_lanes);
}

std::size_t list_nearby(const Search& search, const Store& store, Slice slice, std::uint32_t* indices) {
  return HWY_DYNAMIC_DISPATCH(list_nearby_lanes)(search, store, slice, indices);
}

}  // namespace kagari::particles
#endif
