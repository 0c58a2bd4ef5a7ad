#include "particles/simulation/motion.hpp"

#include "core/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "particles/simulation/motion.cpp"
#include <hwy/foreach_target.h>

#include "particles/simulation/flow-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {
namespace {

// Friction would otherwise end in denormal numbers, which some processors work on a hundred times slower.
HWY_INLINE Points slowed(const Points& velocity, const Points& kept) {
  const Points slower = times(velocity, kept);
  return {hn::IfThenElseZero(hn::Abs(slower.x) > all(1e-12F), slower.x),
          hn::IfThenElseZero(hn::Abs(slower.y) > all(1e-12F), slower.y)};
}

void coast(const Store& store, Slice slice) {
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  for (std::size_t i = slice.begin; i < slice.end; i += lanes)
    save(plus(load(positions, i), load(velocities, i)), positions, i);
}

bool is_windless(const MotionSpec& spec) { return spec.gravity_x.floor + spec.wind.floor == 0; }

template <bool SomeLie>
void fall(const Motion& motion, const Store& store, Slice slice) {
  const MotionSpec& spec = motion.spec.motion;
  const Points pull = all(Vec2{spec.gravity_x.floor + spec.wind.floor, spec.gravity_y.floor} * motion.scale);
  const Floats kept = all(1 - spec.friction.floor);
  const Floats kept_sliding = kept * all(1 - motion.spec.def.grip);
  // With no wind, a slide ends at this speed, so that the particle need not be looked at again.
  const Floats crawl = all(is_windless(spec) ? 0.002F : 0);
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) {
    const Points before = load(velocities, i);
    const Mask lying = before.y == all(lying_speed);
    Points velocity =
        slowed(plus(before, pull), {SomeLie ? hn::IfThenElse(lying, kept_sliding, kept) : kept, kept});
    if constexpr (SomeLie) {
      velocity.x = hn::IfThenZeroElse(hn::And(lying, hn::Abs(velocity.x) < crawl), velocity.x);
      velocity = {hn::IfThenElse(hn::Abs(before.x) == all(-lying_speed), before.x, velocity.x),
                  hn::IfThenElse(lying, before.y, velocity.y)};
    }
    save(velocity, velocities, i);
    save(plus(load(positions, i), velocity), positions, i);
  }
}

// Stretches in which none has anywhere to go are only read.
void fall_or_lie(const Motion& motion, const Store& store, Slice slice) {
  constexpr std::size_t stretch = 256;
  const Pair velocities = store.pair(State::velocity_x);
  const Floats least = all(is_windless(motion.spec.motion) ? 0 : -lying_speed);
  const auto stays = [&](std::size_t i) HWY_ATTR {
    const Points velocity = load(velocities, i);
    return hn::AllTrue(floats, hn::And(lies_still(velocity), hn::Abs(velocity.x) >= least));
  };
  for (std::size_t end = slice.begin; end < slice.end;) {
    std::size_t i = end;
    end = std::min(end + stretch, slice.end);
    while (i < end && stays(i)) i += lanes;
    if (i < end) fall<true>(motion, store, {i, end});
  }
}

// From their homes.
HWY_INLINE Points arm_of(const Motion& motion, const Store& store, std::size_t i, const Points& position) {
  return minus(position, motion.common_home ? all(*motion.common_home) : load(store.pair(State::home_x), i));
}

// Kills those that it absorbs.
HWY_INLINE Points attraction(const Attractor& attractor, const Points& position, float* life) {
  const Points away = minus(position, all(attractor.at));
  const Floats distance = length_of(away);
  if (attractor.absorb > 0) save(hn::IfThenZeroElse(distance <= all(attractor.absorb), load(life)), life);
  const Points force = turned_by(unit(away, distance), all(Vec2{-attractor.pull, attractor.swirl}));
  if (attractor.radius == 0) return force;
  return times(force, hn::Max(all(1) - distance / all(attractor.radius), all(0)));
}

HWY_INLINE Points central_force(const Motion& motion, const Store& store, std::size_t i, const Moment& moment,
                                const Points& arm) {
  const MotionSpec& spec = motion.spec.motion;
  const Floats curl = moment(spec.tangential) * handedness(flips_of(store, i, motion.common_flip));
  return turned_by(unit(arm, length_of(arm)), {moment(spec.radial), curl});
}

HWY_INLINE Points steady_force(const MotionSpec& spec, const Moment& moment) {
  return {moment(spec.gravity_x) + moment(spec.wind), moment(spec.gravity_y)};
}

// Scales a force to the emitter, and adds those of the attractors.
HWY_INLINE Points whole_force(const Motion& motion, const Store& store, std::size_t i, const Points& position,
                              Points force) {
  const float k = motion.scale;
  force = times(force, all(k));
  for (const auto& [at, pull, swirl, radius, absorb] : motion.spec.def.attractors) {
    const Attractor placed{motion.frame(at), pull * k, swirl * (motion.mirrored ? -k : k), radius * k,
                           absorb * k};
    force = plus(force, attraction(placed, position, store[State::life] + i));
  }
  for (const Attractor& attractor : motion.attractors)
    force = plus(force, attraction(attractor, position, store[State::life] + i));
  return force;
}

// What moves a particle in its layer's plane without being a force: orbit, and curves of speed and distance.
// An orbit turns `free` too.
template <bool Tilted>
HWY_INLINE Points drift_of(const Motion& motion, const Store& store, std::size_t i, const Moment& moment,
                           const Points& arm, Points& free) {
  const MotionSpec& spec = motion.spec.motion;
  const BirthSpec& birth = motion.spec.birth;
  const Floats scale = all(motion.scale);
  const float squash = motion.spec.plane.squash;
  const bool driven = store.has(State::heading_x);
  Points heading = driven ? load(store.pair(State::heading_x), i) : all(Vec2{});
  if constexpr (Tilted) heading = squashed(heading, 1 / squash);
  Points drift = all(Vec2{});
  if (!spec.orbit.is(0)) {
    const Points turn = direction(moment(spec.orbit) * handedness(flips_of(store, i, motion.common_flip)));
    drift = minus(turned_by(arm, turn), arm);
    free = turned_by(free, turn);
    heading = turned_by(heading, turn);
    if (driven) save(Tilted ? squashed(heading, squash) : heading, store.pair(State::heading_x), i);
  }
  if (birth.speed.changes) drift = plus(drift, times(heading, moment(birth.speed) * scale));
  if (birth.distance.changes) {
    const Moment after = moment_of(store, i, age_from(store[State::born] + i, motion.now));
    drift = plus(drift, times(heading, (after(birth.distance) - moment(birth.distance)) * scale));
  }
  return drift;
}

HWY_INLINE Points next_move(const Motion& motion, const Store& store, std::size_t i, const Moment& moment,
                            const Points& position, Pair frees, Floats kept) {
  const MotionSpec& spec = motion.spec.motion;
  Points force = steady_force(spec, moment);
  if (spec.central)
    force = plus(force, central_force(motion, store, i, moment, arm_of(motion, store, i, position)));
  Points free = slowed(plus(load(frees, i), whole_force(motion, store, i, position, force)), {kept, kept});
  if (!store.has(State::free_x)) return free;
  Points drift = drift_of<false>(motion, store, i, moment,
                                 spec.orbit.is(0) ? all(Vec2{}) : arm_of(motion, store, i, position), free);
  if (!spec.turbulence.is(0)) drift = plus(drift, stirring(motion, store, i, moment));
  save(free, frees, i);
  return plus(free, drift);
}

// The move is worked out as it would be seen from afar, and then put in perspective. What moves a particle
// along the ground changes its depth too; the rest lifts it.
HWY_INLINE Points next_move_on_ground(const Motion& motion, const Store& store, std::size_t i,
                                      const Moment& moment, const Points& position, Pair frees, Floats kept) {
  const MotionSpec& spec = motion.spec.motion;
  const Plane plane = motion.spec.plane.scaled(motion.scale);
  const Floats depth = load(store[State::depth] + i);
  const Floats size = magnification(plane, depth);
  const Points offset = times(arm_of(motion, store, i, position), all(1) / size);
  const Points arm{offset.x, depth};
  const Points central = spec.central ? central_force(motion, store, i, moment, arm) : all(Vec2{});
  const Points force = plus(steady_force(spec, moment), squashed(central, plane.squash));
  const Points pushed = plus(load(frees, i), whole_force(motion, store, i, position, force));
  Points along =
      slowed({pushed.x, load(store[State::depth_speed] + i) + central.y * all(motion.scale)}, {kept, kept});
  const Floats falling = slowed(pushed, {kept, kept}).y - along.y * all(plane.squash);
  const Points drift = drift_of<true>(motion, store, i, moment, arm, along);
  const Points free{along.x, along.y * all(plane.squash) + falling};
  Points move = plus(free, squashed(drift, plane.squash));
  if (!spec.turbulence.is(0)) move = plus(move, stirring(motion, store, i, moment));

  const Floats next =
      depth + (along.y + drift.y) * (store.has(State::stuck) ? mobility_of(store, i) : all(1));
  save(free, frees, i);
  save(along.y, store[State::depth_speed] + i);
  save(next, store[State::depth] + i);
  const Floats next_size = magnification(plane, next);
  return plus(times(move, next_size), times(offset, next_size - size));
}

template <bool Tilted>
void steer(const Motion& motion, const Store& store, Slice slice) {
  const MotionSpec& spec = motion.spec.motion;
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  const Pair frees = store.has(State::free_x) ? store.pair(State::free_x) : velocities;
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) {
    const Moment moment =
        spec.timed ? moment_of(store, i, age_from(store[State::born] + i, motion.now - ticks_per_frame))
                   : Moment{all(0), seeds_of(store, i)};
    const Floats kept = all(1) - clamped(moment(spec.friction), 0, 1);
    const Points position = load(positions, i);
    Points velocity = Tilted ? next_move_on_ground(motion, store, i, moment, position, frees, kept)
                             : next_move(motion, store, i, moment, position, frees, kept);
    Floats mobility = all(1);
    if (store.has(State::stuck)) {
      // One that is stuck keeps the velocity that it faces along.
      mobility = mobility_of(store, i);
      velocity = either(mobility == all(0), load(velocities, i), velocity);
    }
    save(velocity, velocities, i);
    save(plus(position, times(velocity, mobility)), positions, i);
    if (store.has(State::turned))
      save(load(store[State::turned] + i) + moment(spec.spin) * mobility, store[State::turned] + i);
  }
}

}  // namespace

void move_slice(const Motion& motion, const Store& store, Slice slice) {
  const MotionSpec& spec = motion.spec.motion;
  if (store.has(State::depth)) return steer<true>(motion, store, slice);
  if (!spec.ballistic || !motion.attractors.empty()) return steer<false>(motion, store, slice);
  if (motion.same_ground) return fall_or_lie(motion, store, slice);
  if (spec.forced) return fall<false>(motion, store, slice);
  coast(store, slice);
}

void transform_slice(Pair points, Slice slice, Vec2 center, const Affine& change, const float* stuck) {
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) {
    const Points before = load(points, i);
    const Points after = plus(all(change.origin), along_axes(minus(before, all(center)), change));
    save(stuck != nullptr ? either(load(stuck + i) == all(0), after, before) : after, points, i);
  }
}

}  // namespace kagari::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::particles {
namespace {
HWY_EXPORT(move_slice);
HWY_EXPORT(transform_slice);
}  // namespace

void move(const Motion& motion, const Store& store, Slice slice) {
  HWY_DYNAMIC_DISPATCH(move_slice)(motion, store, slice);
}

void transform(Pair points, Slice slice, Vec2 center, const Affine& change, const float* stuck) {
  HWY_DYNAMIC_DISPATCH(transform_slice)(points, slice, center, change, stuck);
}

}  // namespace kagari::particles
#endif
