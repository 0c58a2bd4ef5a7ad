// Particles against a tile map, in SIMD lanes. Highway includes this once for each target.
#if defined(KAGARI_PARTICLES_TILES_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_PARTICLES_TILES_INL_HPP
#undef KAGARI_PARTICLES_TILES_INL_HPP
#else
#define KAGARI_PARTICLES_TILES_INL_HPP
#endif

#include <cmath>

#include "particles/lanes-inl.hpp"
#include "particles/simulation/nearby.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {

/// The cells around the last move of some particles, counted from the corner of the map's neighbourhoods.
struct Cells {
  Bits left;
  Bits top;
  Bits wide;   ///< One less than the number of columns.
  Bits tall;   ///< Likewise.
  Bits solid;  ///< As in a neighbourhood. All ones if they do not fit in one.
};

class MapLanes {
 public:
  MapLanes(const TileMap& map, float radius)
      : per_pixel_{1 / map.tile_size().x, 1 / map.tile_size().y},
        last_{static_cast<float>(map.columns() + TileMap::reach),
              static_cast<float>(map.rows() + TileMap::reach)},
        stride_(map.columns() + TileMap::reach + 1),
        last_index_(static_cast<std::uint32_t>(map.neighbourhoods().size() - 1)),
        neighbourhoods_(map.neighbourhoods().data()) {
    const Vec2 corner = map.top_left() - map.tile_size() * TileMap::reach;
    // More than the skin of any Sweep inside the map, and than the rounding here.
    const float margin = radius + 2 * Sweep::least_skin +
                         (std::abs(corner.x) + std::abs(corner.y) + dot(last_, map.tile_size())) * 0x1p-18F;
    const auto in_cells = [&](Vec2 pixels) {
      return Vec2{pixels.x * per_pixel_.x - 0.5F, pixels.y * per_pixel_.y - 0.5F};
    };
    low_ = in_cells(-corner - Vec2{margin, margin});
    high_ = in_cells(-corner + Vec2{margin, margin});
  }

  [[nodiscard]] HWY_INLINE Cells cells_between(const Points& from, const Points& to) const {
    const Bits left = cell(hn::Min(from.x, to.x), per_pixel_.x, low_.x, last_.x);
    const Bits top = cell(hn::Min(from.y, to.y), per_pixel_.y, low_.y, last_.y);
    const Bits wide = cell(hn::Max(from.x, to.x), per_pixel_.x, high_.x, last_.x) - left;
    const Bits tall = cell(hn::Max(from.y, to.y), per_pixel_.y, high_.y, last_.y) - top;
    const Bits index = hn::Min(top * all_bits(stride_) + left, all_bits(last_index_));
    const Bits most = all_bits(TileMap::reach - 1);
    const Bits columns = (all_bits(0x2222) << (wide & most)) - all_bits(0x1111);
    const Bits rows = (all_bits(16) << hn::ShiftLeft<2>(tall & most)) - all_bits(1);
    const Bits solid = hn::GatherIndex(bits, neighbourhoods_, hn::BitCast(ints, index)) & columns & rows;
    return {left, top, wide, tall, hn::IfThenElse(((wide | tall) | most) == most, solid, all_bits(~0U))};
  }

 private:
  static HWY_INLINE Bits cell(Floats pixels, float per_pixel, float offset, float last) {
    return rounded(clamped(pixels * all(per_pixel) + all(offset), 0, last));
  }

  Vec2 per_pixel_;
  Vec2 low_;
  Vec2 high_;
  Vec2 last_;
  std::uint32_t stride_;
  std::uint32_t last_index_;
  const std::uint32_t* neighbourhoods_;
};

/// A straight wall that is all the solid there is around a particle.
struct Wall {
  Mask found;
  Mask level;    ///< A floor or a ceiling.
  Floats ahead;  ///< 1 if it is below or to the right, else -1.
  Floats plane;  ///< Its y if level, else its x.

  /// (across the wall, along it) from (x, y), and back.
  [[nodiscard]] HWY_INLINE Points swapped(const Points& a) const { return either(level, {a.y, a.x}, a); }
};

HWY_INLINE Wall wall_in(const TileMap& map, const Cells& cells) {
  const auto equal = [](Bits a, Bits b) HWY_ATTR { return hn::RebindMask(floats, a == b); };
  const Bits one = all_bits(1);
  const Bits top_row = hn::ShiftLeft<1>(cells.wide) | one;
  const Bits left_column = hn::ShiftLeft<TileMap::reach>(cells.tall) | one;
  const Mask floor = equal(cells.solid, hn::ShiftLeft<TileMap::reach>(top_row));
  const Mask right = equal(cells.solid, hn::ShiftLeft<1>(left_column));
  const Mask level = hn::And(equal(cells.tall, one), hn::Or(floor, equal(cells.solid, top_row)));
  const Mask upright = hn::And(equal(cells.wide, one), hn::Or(right, equal(cells.solid, left_column)));
  const auto boundary_after = [](Bits cell, float origin, float size) HWY_ATTR {
    return all(origin) +
           (hn::ConvertTo(floats, hn::BitCast(ints, cell)) - all(TileMap::reach - 1)) * all(size);
  };
  return {hn::And(hn::Or(level, upright), equal(cells.wide | cells.tall, one)), level,
          hn::IfThenElse(hn::Or(floor, right), all(1), all(-1)),
          hn::IfThenElse(level, boundary_after(cells.top, map.top_left().y, map.tile_size().y),
                         boundary_after(cells.left, map.top_left().x, map.tile_size().x))};
}

/// Does for the `chosen` particles that are at a straight wall just what a Collider would, and returns the
/// lanes that it has settled. Those that lie on a floor are there in every frame, and can be most of all.
HWY_INLINE Mask bounce_off_walls(const WallBounce& how, const TileMap& map, const Cells& cells,
                                 const Store& store, std::size_t i, Mask chosen) {
  const Wall wall = wall_in(map, cells);
  const Points position = load(store.pair(State::x), i);
  const Points velocity = load(store.pair(State::velocity_x), i);
  const Points start = minus(position, velocity);
  const Floats size = hn::Abs(start.x) + hn::Abs(start.y) + hn::Abs(velocity.x) + hn::Abs(velocity.y);
  const Floats skin = hn::Max(all(Sweep::least_skin), size * all(Sweep::skin_per_pixel));
  const Floats reach = all(how.radius) + skin;
  const Floats into = wall.swapped(velocity).x * wall.ahead;
  const Floats gap = (wall.plane - wall.swapped(start).x) * wall.ahead;
  const Floats time = hn::Max(gap - reach, all(0)) / into;
  const Mask hit = hn::And(hn::And(into > all(0), gap >= hn::Neg(skin)), time <= all(1));
  const Mask resting = into <= all(how.resting_speed);

  // It must not bounce so far as to reach the other side of its cell.
  const Mask has_room = into + reach * all(2) + all(0.25F) < wall.swapped(all(map.tile_size())).x;
  Mask settled = hn::And(hn::And(chosen, wall.found), has_room);
  if (how.only_resting) settled = hn::AndNot(hn::AndNot(resting, hit), settled);
  const Mask bounces = hn::And(settled, hit);

  const Floats bounce =
      hn::IfThenZeroElse(resting, Moment{all(0), seeds_of(store, i)}(how.spec.motion.bounce));
  const auto rebound = [&](State state) HWY_ATTR {
    const Points before = load(store.pair(state), i);
    const Points turned = wall.swapped(before);
    const Floats inward = turned.x * wall.ahead;
    const Points after{hn::Neg(wall.ahead) * hn::Max(inward * bounce, all(WallBounce::least_rebound)),
                       turned.y * all(1 - how.spec.def.grip)};
    save(either(hn::And(bounces, inward > all(0)), wall.swapped(after), before), store.pair(state), i);
  };
  rebound(State::velocity_x);
  if (store.has(State::free_x)) rebound(State::free_x);
  if (store.has(State::heading_x)) rebound(State::heading_x);
  const Points rest_of_the_way = times(load(store.pair(State::velocity_x), i), all(1) - time);
  save(either(bounces, plus(plus(start, times(velocity, time)), rest_of_the_way), position),
       store.pair(State::x), i);
  return settled;
}

}  // namespace kagari::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
