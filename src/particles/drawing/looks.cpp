#include "particles/drawing/looks.hpp"

#include "core/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "particles/drawing/looks.cpp"
#include <hwy/foreach_target.h>

#include "particles/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {
namespace {

HWY_INLINE Ints byte_from(Floats level) { return hn::BitCast(ints, rounded(clamped(level, 0, 255))); }

// To a hundredth of a degree, which no eye can tell on a particle.
HWY_INLINE Floats degrees_of(const Points& v) {
  const Floats across = hn::Abs(v.x);
  const Floats down = hn::Abs(v.y);
  const Floats slope = hn::Min(across, down) / hn::Max(hn::Max(across, down), all(1e-30F));
  const Floats squared = slope * slope;
  Floats angle =
      slope * (all(57.2507F) + squared * (all(-18.4018F) + squared * (all(8.38F) - squared * all(2.2289F))));
  angle = hn::IfThenElse(down > across, all(90) - angle, angle);
  angle = hn::IfThenElse(v.x < all(0), all(180) - angle, angle);
  return hn::IfThenElse(v.y < all(0), hn::Neg(angle), angle);
}

HWY_INLINE std::uint32_t time_shown(const LookInput& input) {
  return input.now - static_cast<std::uint32_t>(input.lag * ticks_per_frame);
}

// The frames of each particle's last move that have yet to show.
HWY_INLINE Floats unshown(const LookInput& input, const Store& store, std::size_t i) {
  const Floats frames =
      hn::Min(age_from(store[State::born] + i, input.now) * all(1.0F / ticks_per_frame), all(input.lag));
  return store.has(State::stuck) ? frames * mobility_of(store, i) : frames;
}

HWY_INLINE Floats alpha_of(const LookSpec& look, const Moment& moment) {
  const Floats alpha = moment(look.alpha);
  return look.color_alpha.is(255) ? alpha : alpha * moment(look.color_alpha) * all(1.0F / 255);
}

template <int Shift>
HWY_INLINE Ints channel(Floats level, const float* tints) {
  if (tints != nullptr) {
    const Ints tint = hn::ShiftRight<Shift>(hn::BitCast(ints, load(tints))) & hn::Set(ints, 255);
    level = level * hn::ConvertTo(floats, tint) * all(1.0F / 255);
  }
  return hn::ShiftLeft<Shift>(byte_from(level));
}

HWY_INLINE void save_colors(const LookSpec& look, const float* tints, const Moment& moment, Color* out) {
  const Ints argb = channel<24>(alpha_of(look, moment), tints) | channel<16>(moment(look.red), tints) |
                    channel<8>(moment(look.green), tints) | channel<0>(moment(look.blue), tints);
  hn::StoreU(hn::BitCast(bits, argb), bits, &out->argb);
}

HWY_INLINE void save_scales(const LookInput& input, const Store& store, std::size_t i, const Moment& moment,
                            Floats age, const LookColumns& out) {
  const LookSpec& look = input.spec.look;
  const Floats per_pixel = all(1 / look.frame_size.x);
  Floats scale = hn::Max(moment(look.size) * moment(look.scale), all(0)) * per_pixel;
  if (store.has(State::depth))
    scale = scale * magnification(input.spec.plane.scaled(input.scale), load(store[State::depth] + i));
  save(scale, out.scale_x + i);
  if (!look.squashed) return;

  Floats height = scale * moment(look.aspect);
  if (!look.tumble.is(0)) {
    const Floats phase = unit_draws(moment.seed, salt_of(Draw::tumble_phase)) * all(360);
    height = height * direction(phase + moment(look.tumble) * age).x;
  }
  save(height, out.scale_y + i);
  if (input.spec.def.stretch == 0) return;

  // It reaches back no further than it has come.
  Floats frames = hn::Min(all(input.spec.def.stretch), age);
  if (store.has(State::stuck)) frames = frames * mobility_of(store, i);
  const Points tail = times(load(store.pair(State::velocity_x), i), frames);
  save(scale + length_of(tail) * per_pixel * all(1 / input.scale), out.scale_x + i);
  save(minus(load(Pair{out.x, out.y}, i), times(tail, all(0.5F))), {out.x, out.y}, i);
}

// A mirrored picture is drawn upside down and turning the other way; half a turn makes that left for right.
HWY_INLINE Floats angle_of(const LookInput& input, const Store& store, std::size_t i, const Moment& moment,
                           Floats age) {
  const LookSpec& look = input.spec.look;
  Floats angle = moment(look.rotation) + (store.has(State::turned) ? load(store[State::turned] + i)
                                                                   : moment(input.spec.motion.spin) * age);
  if (input.lag > 0 && store.has(State::turned))
    angle = angle - moment(input.spec.motion.spin) * unshown(input, store, i);
  if (input.flips) {
    const Points flip = flips_of(store, i, input.common_flip);
    angle = angle * handedness(flip);
    if (!look.faces && !input.spec.def.local) angle = angle + hn::IfThenElseZero(flip.x < all(0), all(180));
  }
  return look.faces ? angle + degrees_of(load(store.pair(State::velocity_x), i)) : angle;
}

HWY_INLINE void flip_scales(const LookInput& input, const Store& store, std::size_t i,
                            const LookColumns& out) {
  const LookSpec& look = input.spec.look;
  if (!look.scaled) save(all(1), out.scale_x + i);
  const Floats height = load((look.squashed ? out.scale_y : out.scale_x) + i);
  save(height * handedness(flips_of(store, i, input.common_flip)), out.scale_y + i);
}

HWY_INLINE Ints frame_of(const LookSpec& look, const Moment& moment, Floats age) {
  // A little is added so that a frame which is due exactly now is not missed by rounding.
  Floats frame = moment(look.frame) + all(1e-4F);
  if (!look.frame_rate.is(0)) {
    const Floats frames = all(static_cast<float>(look.frames));
    frame = frame + moment(look.frame_rate) * age;
    frame = frame - hn::Floor(frame / frames) * frames;
  }
  return index_from(frame, look.frames - 1);
}

HWY_INLINE void save_alphas(Floats alpha, std::uint8_t* out) {
  const hn::Rebind<std::uint8_t, FloatTag> bytes;
  hn::StoreU(hn::DemoteTo(bytes, byte_from(alpha)), bytes, out);
}

// The commonest effect of all only fades, and gets a loop that keeps everything in registers.
void fade(const LookInput& input, const Store& store, Slice slice, std::uint8_t* out) {
  const float first = input.spec.look.alpha.first;
  const Track::Ramp ramp = input.spec.look.alpha.ramps[0];
  const std::uint32_t now = time_shown(input);
  const float* born = store[State::born];
  const float* life = store[State::life];
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) {
    const Floats time = clamped(age_from(born + i, now) / load(life + i), ramp.start, ramp.end);
    save_alphas(all(first) + all(ramp.slope) * (time - all(ramp.start)), out + i);
  }
}

}  // namespace

void look_lanes(const LookInput& input, const Store& store, Slice slice, const LookColumns& out) {
  const LookSpec& look = input.spec.look;
  const Pair positions = store.pair(State::x);
  const Pair places{out.x, out.y};
  for (std::size_t i = slice.begin; i < slice.end && places.x != nullptr; i += lanes)
    save(load(positions, i), places, i);
  for (std::size_t i = slice.begin; i < slice.end && input.lag > 0; i += lanes) {
    const Points ahead = times(load(store.pair(State::velocity_x), i), unshown(input, store, i));
    Points place = plus(minus(load(places, i), ahead), all(input.shift));
    if (input.hides_unborn)
      place.x = hn::IfThenElse(age_from(store[State::born] + i, time_shown(input)) < all(0), hn::NaN(floats),
                               place.x);
    save(place, places, i);
  }
  if (!look.colored && !look.turned && !look.scaled && look.frames == 1 && !input.flips) {
    if (!look.faded) return;
    if (look.alpha.ramps.size() == 1 && look.color_alpha.is(255)) return fade(input, store, slice, out.alpha);
  }

  const hn::Rebind<std::uint16_t, FloatTag> shorts;
  const std::uint32_t now = time_shown(input);
  for (std::size_t i = slice.begin; i < slice.end; i += lanes) {
    const Floats ticks = hn::Max(age_from(store[State::born] + i, now), all(0));
    const Floats age = ticks * all(1.0F / ticks_per_frame);
    const Moment moment = moment_of(store, i, ticks);
    if (look.colored)
      save_colors(look, store.has(State::tint) ? store[State::tint] + i : nullptr, moment, out.color + i);
    if (look.faded) save_alphas(alpha_of(look, moment), out.alpha + i);
    if (look.turned || input.flips) save(angle_of(input, store, i, moment, age), out.angle + i);
    if (look.scaled) save_scales(input, store, i, moment, age, out);
    if (input.flips) flip_scales(input, store, i, out);
    if (look.frames > 1) hn::StoreU(hn::DemoteTo(shorts, frame_of(look, moment, age)), shorts, out.frame + i);
  }
}

}  // namespace kagari::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::particles {
namespace {
HWY_EXPORT(look_lanes);
}

void work_out_looks(const LookInput& input, const Store& store, Slice slice, const LookColumns& out) {
  HWY_DYNAMIC_DISPATCH(look_lanes)(input, store, slice, out);
}

}  // namespace kagari::particles
#endif
