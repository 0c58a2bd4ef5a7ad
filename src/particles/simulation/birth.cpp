#include "particles/simulation/birth.hpp"

#include "core/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "particles/simulation/birth.cpp"
#include <hwy/foreach_target.h>

#include "particles/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {
namespace {

// Spreads points evenly over the area between two circles.
HWY_INLINE Points in_ring(Spread radius, Floats around, Floats outward) {
  const float hole = radius.min * radius.min;
  return times(direction(around), hn::Sqrt(all(hole) + all(radius.max * radius.max - hole) * outward));
}

HWY_INLINE Points place_in_shape(const LayerSpec& spec, Bits seed, Floats slot) {
  const birth::Shape& shape = spec.def.shape;
  if (std::holds_alternative<birth::Point>(shape)) return all(Vec2{});
  if (std::holds_alternative<birth::Pixels>(shape)) {
    const Ints pixel = index_from(slot, static_cast<int>(spec.birth.pixel_x.size()) - 1);
    return {hn::GatherIndex(floats, spec.birth.pixel_x.data(), pixel),
            hn::GatherIndex(floats, spec.birth.pixel_y.data(), pixel)};
  }
  const Floats u = unit_draws(seed, salt_of(Draw::place_u));
  const Floats v = unit_draws(seed, salt_of(Draw::place_v));
  const Floats along = spec.def.even ? slot : u;
  if (const auto* line = std::get_if<birth::Line>(&shape))
    return plus(all(line->from), times(all(line->to - line->from), along));
  if (const auto* ring = std::get_if<birth::Ring>(&shape)) return in_ring(ring->radius, along * all(360), v);
  if (const auto* circle = std::get_if<birth::Circle>(&shape))
    return in_ring({0, circle->radius}, u * all(360), v);
  if (const auto* arc = std::get_if<birth::Arc>(&shape))
    return in_ring(arc->radius, all(arc->angle.min) + along * all(arc->angle.max - arc->angle.min), v);
  if (const auto* ellipse = std::get_if<birth::Ellipse>(&shape)) {
    const Points round = ellipse->edge ? direction(along * all(360)) : in_ring({0, 1}, u * all(360), v);
    return times(round, all(Vec2{ellipse->width, ellipse->height} / 2));
  }
  const auto& box = std::get<birth::Rectangle>(shape);
  return {(u - all(0.5F)) * all(box.width), (v - all(0.5F)) * all(box.height)};
}

HWY_INLINE Points heading_from(const LayerSpec& spec, const Moment& birth, Floats slot, const Points& place) {
  const Track& angle = spec.birth.angle;
  const bool even = spec.def.even && spec.birth.pixel_x.empty();
  const Points heading =
      direction(even ? all(angle.floor) + all(angle.ceiling - angle.floor) * slot : birth(angle));
  if (!spec.def.outward) return heading;
  // At the very centre, every way is out.
  const Floats any_way = (even ? slot : unit_draws(birth.seed, salt_of(Draw::angle, 1))) * all(360);
  const Floats distance = length_of(place);
  return turned_by(heading, either(distance > all(1e-3F), unit(place, distance), direction(any_way)));
}

HWY_INLINE void start_optional_columns(const LayerSpec& spec, const Store& store, std::size_t i,
                                       const Moment& birth, Floats age) {
  if (store.has(State::seed)) save(hn::BitCast(floats, birth.seed), store[State::seed] + i);
  if (store.has(State::turned)) save(birth(spec.motion.spin) * age, store[State::turned] + i);
  if (store.has(State::stuck)) save(all(0), store[State::stuck] + i);
  if (store.has(State::home_x)) save(load(store.pair(State::x), i), store.pair(State::home_x), i);
}

// A ribbon's particles lie along its outer edge.
HWY_INLINE Floats share_of_reach(const EffectDef& def, Bits seed, Floats slot) {
  if (def.ribbon) return all(def.span.max);
  return all(def.span.min) +
         all(def.span.max - def.span.min) * (def.even ? slot : unit_draws(seed, salt_of(Draw::span)));
}

HWY_INLINE void launch_lanes(const Launch& launch, const Store& store, std::size_t i) {
  const LayerSpec& spec = launch.spec;
  const MotionSpec& motion = spec.motion;
  const Floats scale = all(launch.scale);
  const Bits serial = hn::Iota(bits, 0) + hn::Set(bits, launch.serial + static_cast<std::uint32_t>(i));
  const Bits seed = scrambled(scrambled(serial + hn::Set(bits, static_cast<std::uint32_t>(launch.stream))) ^
                              hn::Set(bits, static_cast<std::uint32_t>(launch.stream >> 32U)));
  const Moment birth{all(0), seed};
  const Floats slot = load(store[State::life] + i);
  const Floats life = hn::Max(birth(spec.birth.life) * all(ticks_per_frame), all(1));
  const Floats ticks = age_from(store[State::born] + i, launch.now);
  const Floats age = ticks * all(1.0F / ticks_per_frame);
  save(life, store[State::life] + i);
  start_optional_columns(spec, store, i, birth, age);

  Points place = place_in_shape(spec, seed, slot);
  Points heading = along_axes(heading_from(spec, birth, slot, place), launch.turn);
  place = along_axes(place, launch.turn);
  const Points flip = flips_of(store, i, spec.def.local ? launch.flip : unflipped);
  if (launch.has_parent) {
    // The emitter may have flipped since the parent was born.
    const Points change = times(flip, all(launch.flip));
    place = times(place, change);
    heading = times(heading, change);
  }
  if (!motion.orbit.is(0)) {
    const Points turn = direction(birth(motion.orbit) * age * handedness(flip));
    place = turned_by(place, turn);
    heading = turned_by(heading, turn);
  }
  const Floats distance = Moment{hn::Min(ticks / life, all(1)), seed}(spec.birth.distance);
  if (store.has(State::depth)) {
    const Floats kept = all(1) - birth(motion.friction) * age;
    save((place.y + heading.y * distance) * scale, store[State::depth] + i);
    save(heading.y * birth(spec.birth.speed) * scale * kept, store[State::depth_speed] + i);
    place = squashed(place, spec.plane.squash);
    heading = squashed(heading, spec.plane.squash);
  }
  place = plus(load(store.pair(State::x), i), times(plus(place, times(heading, distance)), scale));
  Points inherited = load(store.pair(State::velocity_x), i);
  if (launch.reach || launch.slip != Vec2{}) {
    const Floats share = share_of_reach(spec.def, seed, slot);
    const Points slip = plus(all(launch.slip), times(all(launch.reach_slip), share));
    place = plus(place, plus(times(all(launch.reach.value_or(Vec2{})), share), times(slip, age)));
    inherited = minus(inherited, slip);
  }
  for (int past = 0; past < spec.def.trail; ++past) save(place, store.path(past), i);

  const Points thrown = times(heading, birth(spec.birth.speed) * scale);
  Points free = times(inherited, birth(spec.birth.inherit));
  if (!spec.birth.speed.changes) free = plus(free, thrown);
  if (motion.forced) {
    const Points pull{birth(motion.gravity_x) + birth(motion.wind), birth(motion.gravity_y)};
    free = times(plus(free, times(pull, age * scale)), all(1) - birth(motion.friction) * age);
  }
  const Points velocity = spec.birth.speed.changes ? plus(free, thrown) : free;
  save(plus(place, times(velocity, age)), store.pair(State::x), i);
  save(velocity, store.pair(State::velocity_x), i);
  if (store.has(State::free_x)) save(free, store.pair(State::free_x), i);
  if (store.has(State::heading_x)) save(heading, store.pair(State::heading_x), i);
}

// So far a tilted layer's newborn are as they would be seen from afar.
HWY_INLINE void put_in_perspective(const Launch& launch, const Store& store, std::size_t i) {
  const Plane plane = launch.spec.plane.scaled(launch.scale);
  const Points home = load(store.pair(State::home_x), i);
  const Floats start = load(store[State::depth] + i);
  for (int past = 0; past < launch.spec.def.trail; ++past) {
    save(plus(home, times(minus(load(store.path(past), i), home), magnification(plane, start))),
         store.path(past), i);
    save(start, store.path_depth(past) + i);
  }
  const Floats speed = load(store[State::depth_speed] + i);
  const Floats depth =
      start + speed * age_from(store[State::born] + i, launch.now) * all(1.0F / ticks_per_frame);
  const Floats size = magnification(plane, depth);
  const Points offset = minus(load(store.pair(State::x), i), home);
  const Points swelling = times(offset, size - magnification(plane, depth - speed));
  save(plus(home, times(offset, size)), store.pair(State::x), i);
  save(plus(times(load(store.pair(State::velocity_x), i), size), swelling), store.pair(State::velocity_x), i);
  save(depth, store[State::depth] + i);
  if (launch.spec.birth.speed.changes) save(all(0), store[State::depth_speed] + i);
}

}  // namespace

void launch_slice(const Launch& launch, const Store& store, Slice slice) {
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) launch_lanes(launch, store, i);
  if (!store.has(State::depth)) return;
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) put_in_perspective(launch, store, i);
}

}  // namespace kagari::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::particles {
namespace {
HWY_EXPORT(launch_slice);
}

void launch(const Launch& launch, const Store& store, Slice slice) {
  HWY_DYNAMIC_DISPATCH(launch_slice)(launch, store, slice);
}

}  // namespace kagari::particles
#endif
