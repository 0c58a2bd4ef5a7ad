// SIMD arithmetic that gives the same bits on every target: no fused or approximate operations.
// Highway includes this once for each target, so the guard toggles.
#if defined(KAGARI_PARTICLES_LANES_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_PARTICLES_LANES_INL_HPP
#undef KAGARI_PARTICLES_LANES_INL_HPP
#else
#define KAGARI_PARTICLES_LANES_INL_HPP
#endif

#include <hwy/highway.h>

#include "core/simd-inl.hpp"
#include "particles/simulation/motion.hpp"
#include "particles/simulation/store.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, Store::group>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<hn::RebindToSigned<FloatTag>>;
using Bits = hn::Vec<hn::RebindToUnsigned<FloatTag>>;
using Mask = hn::Mask<FloatTag>;

inline constexpr FloatTag floats;
inline constexpr hn::RebindToSigned<FloatTag> ints;
inline constexpr hn::RebindToUnsigned<FloatTag> bits;
inline constexpr std::size_t lanes = hn::MaxLanes(floats);

HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Bits all_bits(std::uint32_t value) { return hn::Set(bits, value); }
HWY_INLINE Floats load(const float* from) { return hn::LoadU(floats, from); }
HWY_INLINE Bits load_bits(const float* from) { return hn::BitCast(bits, load(from)); }
HWY_INLINE void save(Floats values, float* to) { hn::StoreU(values, floats, to); }
HWY_INLINE Floats clamped(Floats values, float least, float most) {
  return hn::Min(hn::Max(values, all(least)), all(most));
}

/// Rounds toward zero, into [0, last] whatever the lanes hold, since those past the end hold anything.
HWY_INLINE Ints index_from(Floats values, int last) {
  return hn::Min(hn::Max(hn::ConvertTo(ints, values), hn::Zero(ints)), hn::Set(ints, last));
}

/// To the nearest whole number, for values from 0 to four million. Quicker than a conversion.
HWY_INLINE Bits rounded(Floats values) {
  return hn::BitCast(bits, values + all(0x1p23F)) & all_bits(0x7FFFFF);
}

/// Bit i is set for lane i.
HWY_INLINE unsigned lanes_in(Mask mask) { return simd::HWY_NAMESPACE::mask_bits(floats, mask); }

/// With the lanes whose bits are set at the front.
template <typename Vector>
HWY_INLINE Vector packed(Vector values, unsigned chosen) {
  if constexpr (lanes <= 8) {
    return simd::HWY_NAMESPACE::compressed(values, chosen);
  } else {
    const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(chosen),
                                            static_cast<std::uint8_t>(chosen >> 8U)};
    return hn::Compress(values, hn::LoadMaskBits(hn::DFromV<Vector>(), bytes.data()));
  }
}

/// The bits of the lanes from `i` that come before `end`.
HWY_INLINE unsigned lanes_before(std::size_t end, std::size_t i) {
  return (1U << std::min(end - i, lanes)) - 1;
}

struct Points {
  Floats x;
  Floats y;
};

HWY_INLINE Points all(Vec2 point) { return {all(point.x), all(point.y)}; }
HWY_INLINE Points load(Pair from, std::size_t i) { return {load(from.x + i), load(from.y + i)}; }
HWY_INLINE void save(const Points& points, Pair to, std::size_t i) {
  save(points.x, to.x + i);
  save(points.y, to.y + i);
}
HWY_INLINE Points plus(const Points& a, const Points& b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Points minus(const Points& a, const Points& b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Points times(const Points& a, Floats k) { return {a.x * k, a.y * k}; }
HWY_INLINE Points times(const Points& a, const Points& k) { return {a.x * k.x, a.y * k.y}; }
HWY_INLINE Floats length_of(const Points& a) { return hn::Sqrt(a.x * a.x + a.y * a.y); }
HWY_INLINE Points either(Mask mask, const Points& yes, const Points& no) {
  return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y)};
}
/// Turns `a` by the direction of `turn`, and scales it by its length.
HWY_INLINE Points turned_by(const Points& a, const Points& turn) {
  return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}
HWY_INLINE Points squashed(const Points& a, float squash) { return {a.x, a.y * all(squash)}; }
HWY_INLINE Floats magnification(const Plane& plane, Floats depth) {
  return all(1) / clamped(all(1) - depth * all(plane.nearing), Plane::nearest, Plane::furthest);
}
HWY_INLINE Points along_axes(const Points& a, const Affine& frame) {
  return plus(times(all(frame.x_axis), a.x), times(all(frame.y_axis), a.y));
}
/// `a` over its `length`, or nothing where it has none to speak of.
HWY_INLINE Points unit(const Points& a, Floats length) {
  return times(a, hn::IfThenElseZero(length > all(1e-4F), all(1) / length));
}

/// (cos, sin), exact at right angles.
HWY_INLINE Points direction(Floats degrees) {
  Points way{degrees, degrees};
  simd::HWY_NAMESPACE::sin_cos(degrees, way.y, way.x);
  return way;
}

HWY_INLINE Bits scrambled(Bits value) {
  value = (value ^ hn::ShiftRight<16>(value)) * hn::Set(bits, scramble_first);
  value = (value ^ hn::ShiftRight<15>(value)) * hn::Set(bits, scramble_second);
  return value ^ hn::ShiftRight<16>(value);
}

HWY_INLINE Floats unit_from(Bits random) {
  return hn::ConvertTo(floats, hn::BitCast(ints, hn::ShiftRight<8>(random))) * all(0x1p-24F);
}

HWY_INLINE Floats unit_draws(Bits seed, std::uint32_t salt) {
  return unit_from(scrambled(seed + hn::Set(bits, salt)));
}

/// In ticks.
HWY_INLINE Floats age_from(const float* born, std::uint32_t now) {
  return hn::ConvertTo(floats, hn::BitCast(ints, hn::Set(bits, now) - load_bits(born)));
}

HWY_INLINE Floats drawn(const Track& track, const Track::Key& key, Bits seed) {
  if (key.span == 0 && key.choices.empty()) return all(key.least);
  const Floats unit = unit_draws(seed, key.salt);
  if (key.choices.empty()) return clamped(all(key.least) + all(key.span) * unit, track.floor, track.ceiling);
  const int choices = static_cast<int>(key.choices.size());
  return hn::GatherIndex(floats, key.choices.data(),
                         index_from(unit * all(static_cast<float>(choices)), choices - 1));
}

HWY_INLINE Floats eased(const float* table, Floats weight) {
  const Floats place = weight * all(Track::ease_steps);
  const Ints step = index_from(place, Track::ease_steps);
  const Floats below = hn::GatherIndex(floats, table, step);
  return below + (hn::GatherIndex(floats, table + 1, step) - below) * (place - hn::ConvertTo(floats, step));
}

inline HWY_NOINLINE Floats varying(const Track& track, Floats time, Bits seed) {
  Floats value = drawn(track, track.keys.front(), seed);
  for (auto key = track.keys.begin() + 1; key != track.keys.end(); ++key) {
    Floats weight = clamped((time - all(key->start)) * all(key->pace), 0, 1);
    if (key->ease != nullptr) weight = eased(key->ease, weight);
    value = value + (drawn(track, *key, seed) - value) * weight;
  }
  return value;
}

/// Where some particles are in their lives.
struct Moment {
  Floats time;  ///< Share of the life.
  Bits seed;

  HWY_INLINE Floats operator()(const Track& track) const {
    if (!track.plain) return varying(track, time, seed);
    Floats value = all(track.first);
    for (const Track::Ramp& ramp : track.ramps)
      value = value + all(ramp.slope) * (clamped(time, ramp.start, ramp.end) - all(ramp.start));
    return value;
  }
};

HWY_INLINE Bits seeds_of(const Store& store, std::size_t i) {
  return store.has(State::seed) ? load_bits(store[State::seed] + i) : hn::Zero(bits);
}

HWY_INLINE Points flips_of(const Store& store, std::size_t i, Vec2 common) {
  return store.has(State::flip_x) ? load(store.pair(State::flip_x), i) : all(common);
}

HWY_INLINE Mask lies_still(const Points& velocity) {
  return hn::And(velocity.y == all(lying_speed), hn::Abs(velocity.x) <= all(-lying_speed));
}

/// 0 for those that are stuck, and 1 for the rest, in a store that has the column.
HWY_INLINE Floats mobility_of(const Store& store, std::size_t i) {
  return hn::IfThenElseZero(load(store[State::stuck] + i) == all(0), all(1));
}

/// -1 where clockwise has become anticlockwise, and elsewhere 1.
HWY_INLINE Floats handedness(const Points& flip) { return flip.x * flip.y; }

HWY_INLINE Moment moment_of(const Store& store, std::size_t i, Floats age) {
  return {hn::Min(age / hn::Max(load(store[State::life] + i), all(1)), all(1)), seeds_of(store, i)};
}

}  // namespace kagari::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
