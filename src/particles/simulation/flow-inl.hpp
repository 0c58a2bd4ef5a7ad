// The swirling flow of `turbulence`. Highway includes this once for each target, so the guard toggles.
#if defined(KAGARI_PARTICLES_FLOW_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_PARTICLES_FLOW_INL_HPP
#undef KAGARI_PARTICLES_FLOW_INL_HPP
#else
#define KAGARI_PARTICLES_FLOW_INL_HPP
#endif

#include "particles/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {

// Two parabolas in place of a sine, which is close enough for noise.
HWY_INLINE Floats wave(Floats cycles) {
  const Floats from_middle = cycles - hn::Floor(cycles) - all(0.5F);
  return from_middle * (all(8) - all(16) * hn::Abs(from_middle));
}

// The curl of gradient noise whose gradients turn with time. It has no sources or sinks, so nothing bunches.
inline HWY_NOINLINE Points flow_at(const Motion& motion, Floats x, Floats y) {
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

/// How far it moves some particles in one frame.
HWY_INLINE Points stirring(const Motion& motion, const Store& store, std::size_t i, const Moment& moment) {
  const Points position = load(store.pair(State::x), i);
  const Points flip = flips_of(store, i, motion.common_flip);
  const Points seen =
      plus(times(position, flip), times(all(motion.mirror_center), minus(all(unflipped), flip)));
  const Points cells = times(seen, all(1 / (motion.spec.def.turbulence_size * motion.scale)));
  return times(times(flow_at(motion, cells.x, cells.y), flip),
               moment(motion.spec.motion.turbulence) * all(motion.scale));
}

}  // namespace kagari::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
