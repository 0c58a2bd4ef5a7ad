// Particles against a tile map, in SIMD lanes. Highway includes this once for each target.
#if defined(KAGARI_PARTICLES_TILES_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_PARTICLES_TILES_INL_HPP
#undef KAGARI_PARTICLES_TILES_INL_HPP
#else
#define KAGARI_PARTICLES_TILES_INL_HPP
#endif

#include <cmath>

#include "particles/lanes-inl.hpp"
#include "particles/simulation/motion.hpp"
#include "particles/simulation/nearby.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {

inline constexpr int cells_around = levels::Neighbourhoods::reach;
inline constexpr std::uint32_t each_column = 0x01010101;

/// The cells around the last move of some particles, counted as the map's Neighbourhoods are.
struct Cells {
  Bits left;
  Bits top;
  Bits wide;  ///< One less than the number of columns.
  Bits tall;  ///< Likewise.
  /// A byte for each column, and in it a bit for each row. All ones if they do not fit, or may be shaped.
  Bits solid;
};

HWY_INLINE Bits bits_to_last_column(Bits wide) { return hn::ShiftLeft<3>(wide & all_bits(3)); }
HWY_INLINE Bits top_row_of(Bits wide) {
  return all_bits(each_column) >> (all_bits(24) - bits_to_last_column(wide));
}

class MapLanes {
 public:
  MapLanes(const TileMap& map, float radius) : MapLanes(map.ground(), map.ground().terrain(), radius) {}

  MapLanes(const levels::Ground& ground, const collision::Terrain& tiles, float radius)
      : size_(tiles.tile_size()),
        top_left_(tiles.top_left()),
        per_pixel_{1 / size_.x, 1 / size_.y},
        last_{static_cast<float>(tiles.columns() + cells_around),
              static_cast<float>(tiles.rows() + cells_around)},
        stride_(ground.neighbourhoods().stride()),
        last_index_(static_cast<std::uint32_t>(ground.neighbourhoods().words().size() - 2)),
        words_(ground.neighbourhoods().words().data()),
        shaped_(ground.shaped()) {
    const Vec2 corner = top_left_ - size_ * cells_around;
    // More than the skin of any Sweep inside the map, and than the rounding here.
    const float margin = radius + 2 * Sweep::least_skin +
                         (std::abs(corner.x) + std::abs(corner.y) + dot(last_, size_)) * 0x1p-18F;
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
    const Bits most = all_bits(cells_around - 1);
    const auto index = hn::BitCast(
        ints,
        hn::Min(hn::ShiftRight<2>(top) * all_bits(stride_) + hn::ShiftRight<2>(left), all_bits(last_index_)));
    const Bits skipped = bits_to_last_column(left);
    const Bits bytes = (hn::GatherIndex(bits, words_, index) >> skipped) |
                       hn::ShiftLeft<8>(hn::GatherIndex(bits, words_ + 1, index) << (all_bits(24) - skipped));
    const Bits columns = top_row_of(wide);
    const Bits solid = (bytes >> (top & most)) & ((hn::ShiftLeft<1>(columns) << (tall & most)) - columns);
    const Bits shaped = hn::IfThenZeroElse(solid == hn::Zero(bits), bytes & hn::ShiftLeft<7>(columns));
    return {left, top, wide, tall,
            hn::IfThenElse((wide | tall | most | shaped) == most, solid, all_bits(~0U))};
  }

  [[nodiscard]] Vec2 tile_size() const { return size_; }
  [[nodiscard]] Vec2 top_left() const { return top_left_; }

  /// Those that have kept well inside one cell, and so need no look at the map. One that lies on a floor need
  /// only keep to its column, or not move. A shape can be met anywhere in its cell.
  [[nodiscard]] HWY_INLINE Mask undisturbed(const Points& to, const Points& velocity) const {
    if (shaped_) return lies_still(velocity);
    const Points from = minus(to, velocity);
    const Mask in_column = in_one_cell(from.x, to.x, per_pixel_.x, low_.x, high_.x);
    const Mask in_row = in_one_cell(from.y, to.y, per_pixel_.y, low_.y, high_.y);
    const Mask lying = velocity.y == all(lying_speed);
    return hn::Or(hn::And(in_column, hn::Or(in_row, lying)), lies_still(velocity));
  }

 private:
  static HWY_INLINE Mask in_one_cell(Floats from, Floats to, float per_pixel, float low, float high) {
    const Floats rounder = all(0x1.8p23F);
    return hn::Min(from, to) * all(per_pixel) + all(low) + rounder ==
           hn::Max(from, to) * all(per_pixel) + all(high) + rounder;
  }

  static HWY_INLINE Bits cell(Floats pixels, float per_pixel, float offset, float last) {
    return rounded(clamped(pixels * all(per_pixel) + all(offset), 0, last));
  }

  Vec2 size_;
  Vec2 top_left_;
  Vec2 per_pixel_;
  Vec2 low_;
  Vec2 high_;
  Vec2 last_;
  std::uint32_t stride_;
  std::uint32_t last_index_;
  const std::uint32_t* words_;
  bool shaped_;
};

HWY_INLINE Mask equal(Bits a, Bits b) { return hn::RebindMask(floats, a == b); }
HWY_INLINE Mask any_solid(const Cells& cells) { return hn::Not(equal(cells.solid, hn::Zero(bits))); }

/// Where the bottom row is solid, and there are open cells over it and nothing else.
HWY_INLINE Mask only_floor(const Cells& cells) {
  return hn::AndNot(equal(cells.tall, hn::Zero(bits)),
                    equal(cells.solid, top_row_of(cells.wide) << (cells.tall & all_bits(3))));
}

/// A straight wall that is all the solid there is around a particle.
struct Wall {
  Mask found;
  Mask floor;
  Mask level;    ///< A floor or a ceiling.
  Floats ahead;  ///< 1 if it is below or to the right, else -1.
  Floats plane;  ///< Its y if level, else its x.
  Floats room;   ///< How far the cells before it are known to be open.

  /// (across the wall, along it) from (x, y), and back.
  [[nodiscard]] HWY_INLINE Points swapped(const Points& a) const { return either(level, {a.y, a.x}, a); }
};

HWY_INLINE Wall wall_in(const MapLanes& map, const Cells& cells) {
  const Bits left_column = (all_bits(2) << (cells.tall & all_bits(3))) - all_bits(1);
  const Mask thin = equal(cells.wide, hn::Zero(bits));
  const Mask floor = only_floor(cells);
  const Mask ceiling =
      hn::AndNot(equal(cells.tall, hn::Zero(bits)), equal(cells.solid, top_row_of(cells.wide)));
  const Mask right = hn::AndNot(thin, equal(cells.solid, left_column << bits_to_last_column(cells.wide)));
  const Mask left = hn::AndNot(thin, equal(cells.solid, left_column));
  const Mask level = hn::Or(floor, ceiling);
  const Mask last = hn::Or(floor, right);
  const auto across = [&](Bits y, Bits x) HWY_ATTR {
    return hn::ConvertTo(floats, hn::BitCast(ints, hn::IfThenElse(hn::RebindMask(bits, level), y, x)));
  };
  const Floats open = across(cells.tall, cells.wide);
  const Floats size = hn::IfThenElse(level, all(map.tile_size().y), all(map.tile_size().x));
  const Floats origin = hn::IfThenElse(level, all(map.top_left().y), all(map.top_left().x));
  const Floats line = across(cells.top, cells.left) + hn::IfThenElse(last, open, all(1)) - all(cells_around);
  return {hn::Or(level, hn::Or(left, right)),
          floor,
          level,
          hn::IfThenElse(last, all(1), all(-1)),
          origin + line * size,
          open * size};
}

/// Some particles from anywhere in a store.
struct Picked {
  Points position;
  Points velocity;
  Ints index;
};

HWY_INLINE void scatter(const Points& points, Pair to, Ints index) {
  hn::ScatterIndex(points.x, floats, to.x, index);
  hn::ScatterIndex(points.y, floats, to.y, index);
}

/// Does for the particles that are at a straight wall just what a Collider would, and returns the lanes that
/// it has dealt with.
HWY_INLINE Mask bounce_off_walls(const WallBounce& how, float radius, const MapLanes& map, const Cells& cells,
                                 const Store& store, const Picked& picked) {
  const Wall wall = wall_in(map, cells);
  const Points velocity = picked.velocity;
  const Points start = minus(picked.position, velocity);
  const Floats size = hn::Abs(start.x) + hn::Abs(start.y) + hn::Abs(velocity.x) + hn::Abs(velocity.y);
  const Floats skin = hn::Max(all(Sweep::least_skin), size * all(Sweep::skin_per_pixel));
  const Floats reach = all(radius) + skin;
  const Floats into = wall.swapped(velocity).x * wall.ahead;
  const Floats gap = (wall.plane - wall.swapped(start).x) * wall.ahead;
  const Floats time = hn::Max(gap - reach, all(0)) / into;
  const Mask hit = hn::And(hn::And(into > all(0), gap >= hn::Neg(skin)), time <= all(1));
  const Mask resting = into <= all(how.resting_speed);
  const Track& bounciness = how.spec.motion.bounce;
  const Bits seed = bounciness.differs
                        ? hn::BitCast(bits, hn::GatherIndex(floats, store[State::seed], picked.index))
                        : hn::Zero(bits);
  const Floats bounce = hn::IfThenZeroElse(resting, Moment{all(0), seed}(bounciness));

  Mask simple = into * bounce + reach * all(2) + all(0.25F) < wall.room;
  if (how.only_resting) simple = hn::And(simple, resting);
  const Mask done = hn::AndNot(hn::Or(hn::AndNot(simple, hit), velocity.y == all(lying_speed)), wall.found);
  const Mask bounces = hn::And(done, hit);

  const auto rebound = [&](const Points& before) HWY_ATTR {
    const Points turned = wall.swapped(before);
    const Floats inward = turned.x * wall.ahead;
    const Points after{hn::Neg(wall.ahead) * hn::Max(inward * bounce, all(WallBounce::least_rebound)),
                       turned.y * all(1 - how.spec.def.grip)};
    return either(hn::And(bounces, inward > all(0)), wall.swapped(after), before);
  };
  for (const State state : {State::free_x, State::heading_x}) {
    if (!store.has(state)) continue;
    const Pair pair = store.pair(state);
    scatter(rebound({hn::GatherIndex(floats, pair.x, picked.index),
                     hn::GatherIndex(floats, pair.y, picked.index)}),
            pair, picked.index);
  }
  Points after = rebound(velocity);
  if (how.may_lie)
    after.y = hn::IfThenElse(hn::And(bounces, hn::And(resting, wall.floor)), all(lying_speed), after.y);
  scatter(after, store.pair(State::velocity_x), picked.index);
  const Points end = plus(plus(start, times(velocity, time)), times(after, all(1) - time));
  scatter(either(bounces, end, picked.position), store.pair(State::x), picked.index);
  return done;
}

}  // namespace kagari::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
