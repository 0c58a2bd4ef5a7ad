#include "particles/simulation/motion.hpp"

#include "core/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "particles/simulation/motion.cpp"
#include <hwy/foreach_target.h>

#include "particles/lanes-inl.hpp"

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

// Two parabolas in place of a sine, which is close enough for noise.
HWY_INLINE Floats wave(Floats cycles) {
  const Floats from_middle = cycles - hn::Floor(cycles) - all(0.5F);
  return from_middle * (all(8) - all(16) * hn::Abs(from_middle));
}

// The curl of gradient noise whose gradients turn with time. It has no sources or sinks, so nothing bunches.
HWY_NOINLINE Points flow_at(const Motion& motion, Floats x, Floats y) {
  const Points cell{hn::Floor(x), hn::Floor(y)};
  const Points inside{x - cell.x, y - cell.y};
  const Points fade{inside.x * inside.x * (all(3) - all(2) * inside.x),
                    inside.y * inside.y * (all(3) - all(2) * inside.y)};
  const Points fade_slope{all(6) * inside.x * (all(1) - inside.x), all(6) * inside.y * (all(1) - inside.y)};
  constexpr std::uint32_t row_step = 0x9E3779B1U;
  const Bits first = hn::BitCast(bits, hn::ConvertTo(ints, cell.x)) +
                     hn::BitCast(bits, hn::ConvertTo(ints, cell.y)) * hn::Set(bits, row_step);
  Points slope = all(Vec2{});
  for (std::uint32_t corner = 0; corner < 4; ++corner) {
    const std::uint32_t right = corner % 2;
    const std::uint32_t below = corner / 2;
    const Floats phase = unit_draws(first, motion.flow_seed + right + below * row_step) +
                         all(right == below ? motion.flow_phase : -motion.flow_phase);
    const Points gradient{wave(phase), wave(phase + all(0.25F))};
    const Floats height = gradient.x * (inside.x - all(static_cast<float>(right))) +
                          gradient.y * (inside.y - all(static_cast<float>(below)));
    const Points weight{right != 0 ? fade.x : all(1) - fade.x, below != 0 ? fade.y : all(1) - fade.y};
    const Points weight_slope{(right != 0 ? fade_slope.x : hn::Neg(fade_slope.x)) * weight.y,
                              (below != 0 ? fade_slope.y : hn::Neg(fade_slope.y)) * weight.x};
    slope = plus(slope, plus(times(gradient, weight.x * weight.y), times(weight_slope, height)));
  }
  return {slope.y, hn::Neg(slope.x)};
}

HWY_INLINE Points homes_of(const Motion& motion, const Store& store, std::size_t i) {
  return motion.common_home ? all(*motion.common_home) : load(store.pair(State::home_x), i);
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

HWY_INLINE Points force_on(const Motion& motion, const Store& store, std::size_t i, const Moment& moment) {
  const MotionSpec& spec = motion.spec.motion;
  const Points position = load(store.pair(State::x), i);
  Points force{moment(spec.gravity_x) + moment(spec.wind), moment(spec.gravity_y)};
  if (spec.central) {
    const float squash = motion.spec.squash;
    const Points away = squashed(minus(position, homes_of(motion, store, i)), 1 / squash);
    const Floats curl = moment(spec.tangential) * handedness(flips_of(store, i, motion.common_flip));
    force =
        plus(force, squashed(turned_by(unit(away, length_of(away)), {moment(spec.radial), curl}), squash));
  }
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

// What moves a particle without being a force: orbit, turbulence, and curves of speed and distance.
HWY_INLINE Points drift_of(const Motion& motion, const Store& store, std::size_t i, const Moment& moment,
                           Points& free) {
  const MotionSpec& spec = motion.spec.motion;
  const BirthSpec& birth = motion.spec.birth;
  const Floats scale = all(motion.scale);
  const Points position = load(store.pair(State::x), i);
  const bool driven = store.has(State::heading_x);
  Points heading = driven ? load(store.pair(State::heading_x), i) : all(Vec2{});
  Points drift = all(Vec2{});
  if (!spec.orbit.is(0)) {
    const Points turn = direction(moment(spec.orbit) * handedness(flips_of(store, i, motion.common_flip)));
    const Points arm = minus(position, homes_of(motion, store, i));
    drift = minus(turned_in_plane(arm, turn, motion.spec.squash), arm);
    free = turned_in_plane(free, turn, motion.spec.squash);
    heading = turned_in_plane(heading, turn, motion.spec.squash);
    if (driven) save(heading, store.pair(State::heading_x), i);
  }
  if (birth.speed.changes) drift = plus(drift, times(heading, moment(birth.speed) * scale));
  if (birth.distance.changes) {
    const Moment after = moment_of(store, i, age_from(store[State::born] + i, motion.now));
    drift = plus(drift, times(heading, (after(birth.distance) - moment(birth.distance)) * scale));
  }
  if (!spec.turbulence.is(0)) {
    const Points flip = flips_of(store, i, motion.common_flip);
    const Points seen =
        plus(times(position, flip), times(all(motion.mirror_center), minus(all(unflipped), flip)));
    const Points cells = times(seen, all(1 / (motion.spec.def.turbulence_size * motion.scale)));
    drift =
        plus(drift, times(times(flow_at(motion, cells.x, cells.y), flip), moment(spec.turbulence) * scale));
  }
  return drift;
}

void steer(const Motion& motion, const Store& store, Slice slice) {
  const MotionSpec& spec = motion.spec.motion;
  const bool drifts = store.has(State::free_x);
  const Pair positions = store.pair(State::x);
  const Pair velocities = store.pair(State::velocity_x);
  const Pair frees = drifts ? store.pair(State::free_x) : velocities;
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) {
    const Moment moment =
        spec.timed ? moment_of(store, i, age_from(store[State::born] + i, motion.now - ticks_per_frame))
                   : Moment{all(0), seeds_of(store, i)};
    const Floats kept = all(1) - clamped(moment(spec.friction), 0, 1);
    Points velocity = slowed(plus(load(frees, i), force_on(motion, store, i, moment)), {kept, kept});
    if (drifts) {
      const Points drift = drift_of(motion, store, i, moment, velocity);
      save(velocity, frees, i);
      velocity = plus(velocity, drift);
    }
    Floats mobility = all(1);
    if (store.has(State::stuck)) {
      // One that is stuck keeps the velocity that it faces along.
      mobility = mobility_of(store, i);
      velocity = either(mobility == all(0), load(velocities, i), velocity);
    }
    save(velocity, velocities, i);
    save(plus(load(positions, i), times(velocity, mobility)), positions, i);
    if (store.has(State::turned))
      save(load(store[State::turned] + i) + moment(spec.spin) * mobility, store[State::turned] + i);
  }
}

}  // namespace

void move_slice(const Motion& motion, const Store& store, Slice slice) {
  const MotionSpec& spec = motion.spec.motion;
  if (!spec.ballistic || !motion.attractors.empty()) return steer(motion, store, slice);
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
