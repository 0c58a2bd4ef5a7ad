#include "particles/simulation/nearby.hpp"

#include "core/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "particles/simulation/nearby.cpp"
#include <hwy/foreach_target.h>

#include "particles/simulation/tiles-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {
namespace {

// Near anything but the map that is given.
HWY_INLINE Mask near_others(const Search& search, const TileMap* but, const Points& from, const Points& to) {
  const Floats size = hn::Abs(from.x) + hn::Abs(from.y) + hn::Abs(to.x) + hn::Abs(to.y);
  const Floats margin = all(search.radius + 2 * Sweep::least_skin) + size * all(4 * Sweep::skin_per_pixel);
  const Points low{hn::Min(from.x, to.x) - margin, hn::Min(from.y, to.y) - margin};
  const Points high{hn::Max(from.x, to.x) + margin, hn::Max(from.y, to.y) + margin};
  const Vec2 reach{search.reach, search.reach};
  Mask near = hn::FirstN(floats, 0);
  for (const Terrain* terrain : search.terrains) {
    for (const Extent& standing : terrain->extents()) {
      const Extent extent{standing.low - reach, standing.high + reach};
      near = hn::Or(near, hn::And(hn::And(low.x <= all(extent.high.x), high.x >= all(extent.low.x)),
                                  hn::And(low.y <= all(extent.high.y), high.y >= all(extent.low.y))));
    }
    for (const TileMap* map : terrain->maps()) {
      if (map != but) near = hn::Or(near, any_solid(MapLanes(*map, search.radius).cells_between(from, to)));
    }
  }
  return near;
}

HWY_INLINE Ints indices_from(std::size_t i) { return hn::Iota(ints, 0) + hn::Set(ints, static_cast<int>(i)); }

HWY_INLINE unsigned candidates(const float* stuck, std::size_t i, std::size_t end) {
  return lanes_before(end, i) & (stuck != nullptr ? lanes_in(load(stuck + i) == all(0)) : ~0U);
}

// So many particles go through the sieves at a time, and stay in the nearest cache.
constexpr std::size_t block_size = 1024;

// The particles that one sieve has kept, side by side, so that the next works on full lanes.
class Kept {  // NOLINT(*-member-init): written first
 public:
  // Returns the new size.
  HWY_INLINE std::size_t add(std::size_t size, const Picked& some, unsigned chosen) {
    const auto keep = [&](Floats values, int column)
                          HWY_ATTR { save(packed(values, chosen), &columns_[column][size]); };
    keep(some.position.x, 0);
    keep(some.position.y, 1);
    keep(some.velocity.x, 2);
    keep(some.velocity.y, 3);
    keep(hn::BitCast(floats, some.index), 4);
    return size + hwy::PopCount(chosen);
  }

  // Fills the last lanes with the last particle, so that all can be written back.
  HWY_INLINE void pad(std::size_t size) {
    if (size == 0) return;
    for (auto& column : columns_) save(all(column[size - 1]), &column[size]);
  }

  HWY_INLINE Picked operator[](std::size_t i) const {
    const auto at = [&](int column) HWY_ATTR { return load(&columns_[column][i]); };
    return {{at(0), at(1)}, {at(2), at(3)}, hn::BitCast(ints, at(4))};
  }
  [[nodiscard]] std::size_t index(std::size_t i) const {
    return std::bit_cast<std::uint32_t>(columns_[4][i]);
  }

 private:
  alignas(64) std::array<std::array<float, block_size + Store::group>, 5> columns_;
};

// Three sieves, each dearer than the last: who has come to the side of a cell, who is near a solid one, and
// who is at anything but a straight wall. There is seldom more than one map, and the first gets this path.
template <bool Alone>
std::uint32_t* list_block(const Search& search, const TileMap& map, const MapLanes& shared_lookup,
                          const Store& store, Slice block, std::uint32_t* indices) {
  const MapLanes lookup = shared_lookup;  // The compiler then knows that no store changes it.
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  const float* stuck = store.has(State::stuck) ? store[State::stuck] : nullptr;
  std::array<std::uint64_t, block_size / 64> listed{};
  const auto list = [&](std::size_t i, std::uint64_t some) {
    listed[(i - block.begin) / 64] |= some << (i - block.begin) % 64;
  };

  // Each loop lists for the next, and none branches on what it finds.
  std::array<std::size_t, block_size / lanes + 1> firsts;  // NOLINT(*-member-init): written first
  std::array<unsigned, block_size / lanes + 1> chosen;     // NOLINT(*-member-init): written first
  std::size_t awake = 0;
  for (std::size_t i = block.begin; i < block.end; i += lanes) {
    firsts[awake] = i;
    awake += Alone && hn::AllTrue(floats, lies_still(load(velocities, i))) ? 0 : 1;
  }
  const std::size_t ahead = block.end + Slice::task_size <= store.size() ? Slice::task_size : 0;
  std::size_t disturbed = 0;
  for (std::size_t k = 0; k < awake; ++k) {
    const std::size_t i = firsts[k];
    const Points position = load(positions, i);
    const Points velocity = load(velocities, i);
    // The next task's particles arrive from memory meanwhile.
    for (const float* column : {positions.x, positions.y, velocities.x, velocities.y})
      __builtin_prefetch(column + i + ahead);
    unsigned quiet = lanes_in(lookup.undisturbed(position, velocity));
    if constexpr (!Alone) {
      // A bounce off the map may send a particle back as far as another of its moves.
      const unsigned others =
          lanes_in(near_others(search, &map, minus(position, times(velocity, all(2))), position));
      if (others != 0) list(i, others & candidates(stuck, i, block.end));
      quiet |= others;
    }
    firsts[disturbed] = i;
    chosen[disturbed] = ~quiet;
    disturbed += quiet == (1U << lanes) - 1 ? 0 : 1;
  }
  Kept crossing;
  std::size_t crossed = 0;
  for (std::size_t k = 0; k < disturbed; ++k) {
    const std::size_t i = firsts[k];
    crossed = crossing.add(crossed, {load(positions, i), load(velocities, i), indices_from(i)},
                           chosen[k] & candidates(stuck, i, block.end));
  }

  Kept close;
  std::size_t near = 0;
  crossing.pad(crossed);
  for (std::size_t i = 0; i < crossed; i += lanes) {
    const Picked some = crossing[i];
    const Cells cells = lookup.cells_between(minus(some.position, some.velocity), some.position);
    const Mask lying = some.velocity.y == all(lying_speed);
    const Mask settled = hn::And(lying, only_floor(cells));
    near =
        close.add(near, some,
                  lanes_in(hn::AndNot(settled, hn::Or(lying, any_solid(cells)))) & lanes_before(crossed, i));
  }

  close.pad(near);
  for (std::size_t i = 0; i < near; i += lanes) {
    unsigned left = lanes_before(near, i);
    if (search.wall_bounce != nullptr) {
      const Picked some = close[i];
      const Cells cells = lookup.cells_between(minus(some.position, some.velocity), some.position);
      left &= ~lanes_in(bounce_off_walls(*search.wall_bounce, search.radius, lookup, cells, store, some));
    }
    for (; left != 0; left &= left - 1) list(close.index(i + std::countr_zero(left)), 1);
  }

  for (std::size_t word = 0; word < listed.size(); ++word) {
    for (std::uint64_t rest = listed[word]; rest != 0; rest &= rest - 1)
      *indices++ = static_cast<std::uint32_t>(block.begin + word * 64 + std::countr_zero(rest));
  }
  return indices;
}

std::uint32_t* list_with_map(const Search& search, const TileMap& map, const Store& store, Slice slice,
                             std::uint32_t* indices) {
  const MapLanes lookup(map, search.radius);
  const bool alone = search.terrains.size() == 1 && search.terrains[0]->size() == 1;
  for (std::size_t first = slice.begin; first < slice.end; first += block_size) {
    const Slice block{first, std::min(first + block_size, slice.end)};
    indices = (alone ? list_block<true> : list_block<false>)(search, map, lookup, store, block, indices);
  }
  return indices;
}

}  // namespace

std::size_t list_nearby_lanes(const Search& search, const Store& store, Slice slice, std::uint32_t* indices) {
  for (const Terrain* terrain : search.terrains) {
    if (search.for_hits && !terrain->maps().empty())
      return list_with_map(search, *terrain->maps()[0], store, slice, indices) - indices;
  }
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  const float* stuck = search.for_hits && store.has(State::stuck) ? store[State::stuck] : nullptr;
  std::size_t found = 0;
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) {
    const Points to = load(positions, i);
    const Mask near = near_others(search, nullptr, minus(to, load(velocities, i)), to);
    if (hn::AllFalse(floats, near)) continue;
    const unsigned chosen = lanes_in(near) & candidates(stuck, i, slice.end);
    hn::StoreU(hn::BitCast(bits, packed(indices_from(i), chosen)), bits, indices + found);
    found += hwy::PopCount(chosen);
  }
  return found;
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
