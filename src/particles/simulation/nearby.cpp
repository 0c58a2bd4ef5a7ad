#include "particles/simulation/nearby.hpp"

#include "core/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "particles/simulation/nearby.cpp"
#include <hwy/foreach_target.h>

#include "particles/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {
namespace {

struct Boxes {
  Points low;
  Points high;
};

HWY_INLINE Mask near_extent(const Boxes& boxes, const Extent& extent) {
  return hn::And(hn::And(boxes.low.x <= all(extent.high.x), boxes.high.x >= all(extent.low.x)),
                 hn::And(boxes.low.y <= all(extent.high.y), boxes.high.y >= all(extent.low.y)));
}

// Cells are counted from the corner of the map's neighbourhoods.
class MapLookup {
 public:
  explicit MapLookup(const TileMap& map)
      : corner_(map.top_left() - map.tile_size() * TileMap::reach),
        per_pixel_{1 / map.tile_size().x, 1 / map.tile_size().y},
        last_column_(map.columns() + TileMap::reach),
        last_row_(map.rows() + TileMap::reach),
        neighbourhoods_(map.neighbourhoods().data()) {}

  [[nodiscard]] HWY_INLINE Mask near(const Boxes& boxes) const {
    const Ints left = index_from((boxes.low.x - all(corner_.x)) * all(per_pixel_.x), last_column_);
    const Ints top = index_from((boxes.low.y - all(corner_.y)) * all(per_pixel_.y), last_row_);
    const Ints wide = index_from((boxes.high.x - all(corner_.x)) * all(per_pixel_.x), last_column_) - left;
    const Ints tall = index_from((boxes.high.y - all(corner_.y)) * all(per_pixel_.y), last_row_) - top;
    const Ints most = hn::Set(ints, TileMap::reach - 1);
    const Bits one = hn::Set(bits, 1);
    const Bits columns = (hn::Set(bits, 2) << hn::BitCast(bits, wide & most)) - one;
    const Bits rows = (hn::Set(bits, 16) << hn::BitCast(bits, hn::ShiftLeft<2>(tall & most))) - one;
    const Bits solid = hn::GatherIndex(bits, neighbourhoods_, top * hn::Set(ints, last_column_ + 1) + left);
    const Bits covered = solid & rows & (columns * hn::Set(bits, 0x1111));
    return hn::Or(hn::RebindMask(floats, covered != hn::Zero(bits)),
                  hn::RebindMask(floats, hn::Max(wide, tall) > most));
  }

 private:
  Vec2 corner_;
  Vec2 per_pixel_;
  int last_column_;
  int last_row_;
  const std::uint32_t* neighbourhoods_;
};

// Around each particle's last move, with more to spare than the skin of any Sweep.
HWY_INLINE Boxes boxes_of(Pair positions, Pair velocities, std::size_t i, float radius) {
  const Points velocity = load(velocities, i);
  const Points middle = minus(load(positions, i), times(velocity, all(0.5F)));
  const Floats margin = all(radius + 1.0F / 32) + (hn::Abs(middle.x) + hn::Abs(middle.y)) * all(0x1p-19F);
  const Points half{hn::Abs(velocity.x) * all(0.5001F) + margin, hn::Abs(velocity.y) * all(0.5001F) + margin};
  return {minus(middle, half), plus(middle, half)};
}

}  // namespace

std::size_t list_nearby_lanes(const Store& store, Slice slice, std::span<const Terrain* const> terrains,
                              float radius, std::uint32_t* indices) {
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  // `indices` first holds a flag for each particle, so that each obstacle gets a tight loop of its own.
  std::fill_n(indices, slice.size(), 0);
  const auto flag = [&](std::size_t i, Mask near) HWY_ATTR {
    std::uint32_t* flags = indices + (i - slice.begin);
    hn::StoreU(hn::LoadU(bits, flags) | hn::BitCast(bits, hn::VecFromMask(floats, near)), bits, flags);
  };
  for (const Terrain* terrain : terrains) {
    for (const TileMap* map : terrain->maps()) {
      const MapLookup lookup(*map);
      for (std::size_t i = slice.begin; i < slice.end; i += lanes)
        flag(i, lookup.near(boxes_of(positions, velocities, i, radius)));
    }
    for (std::size_t i = slice.begin; i < slice.end && !terrain->extents().empty(); i += lanes) {
      const Boxes boxes = boxes_of(positions, velocities, i, radius);
      Mask near = hn::FirstN(floats, 0);
      for (const Extent& extent : terrain->extents()) near = hn::Or(near, near_extent(boxes, extent));
      flag(i, near);
    }
  }

  std::size_t found = 0;
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) {
    const auto near = hn::And(hn::LoadU(bits, indices + (i - slice.begin)) != hn::Zero(bits),
                              hn::FirstN(bits, std::min(slice.end - i, lanes)));
    const Bits numbers = hn::Iota(bits, 0) + hn::Set(bits, static_cast<std::uint32_t>(i));
    hn::StoreU(hn::Compress(numbers, near), bits, indices + found);
    found += hn::CountTrue(bits, near);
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

std::size_t list_nearby(const Store& store, Slice slice, std::span<const Terrain* const> terrains,
                        float radius, std::uint32_t* indices) {
  return HWY_DYNAMIC_DISPATCH(list_nearby_lanes)(store, slice, terrains, radius, indices);
}

}  // namespace kagari::particles
#endif
