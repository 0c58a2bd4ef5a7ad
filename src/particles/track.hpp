#pragma once

#include <cstdint>
#include <vector>

#include "kagari/particles/curve.hpp"

namespace kagari::particles {

/// Names each use of a particle's random seed, so that the draws are independent.
// clang-format off
enum class Draw : std::uint8_t {
  life, angle, speed, distance, inherit, place_u, place_v,
  gravity_x, gravity_y, wind, friction, radial, tangential, orbit, turbulence,
  size, scale, aspect, alpha, color_alpha, red, green, blue,
  rotation, spin, tumble, tumble_phase, frame, frame_rate, trail_width, trail_alpha, bounce, shedding,
  rate, span,
};
// clang-format on

inline constexpr std::uint32_t scramble_first = 0x7FEB352DU;
inline constexpr std::uint32_t scramble_second = 0x846CA68BU;

/// A one-to-one hash of 32 bits, narrow enough for SIMD lanes.
[[nodiscard]] constexpr std::uint32_t scramble(std::uint32_t bits) {
  bits = (bits ^ bits >> 16U) * scramble_first;
  bits = (bits ^ bits >> 15U) * scramble_second;
  return bits ^ bits >> 16U;
}

[[nodiscard]] constexpr std::uint32_t salt_of(Draw draw, std::size_t key = 0) {
  return scramble((static_cast<std::uint32_t>(draw) + 1) << 16U | static_cast<std::uint32_t>(key));
}

/// In [0, 1).
[[nodiscard]] constexpr float unit_draw(std::uint32_t seed, std::uint32_t salt) {
  return static_cast<float>(scramble(seed + salt) >> 8U) * 0x1p-24F;
}

/// A Curve, made ready to be evaluated from a particle's share of life and its seed alone.
struct Track {
  /// An easing is a table of this many straight pieces.
  static constexpr int ease_steps = 256;

  struct Key {
    float start = 0;  ///< When the curve leaves the key before.
    float end = 0;
    float pace = 0;  ///< 1 / the time that it takes to get here.
    float least = 0;
    float span = 0;
    std::uint32_t salt = 0;
    const float* ease = nullptr;  ///< Null when linear.
    std::vector<float> choices;   ///< If there are any, one is drawn in place of the span.
  };

  struct Ramp {
    float start;
    float end;
    float slope;
  };

  std::vector<Key> keys;
  // What a key draws is clamped to these, which bound the whole track unless an easing overshoots.
  float floor = 0;
  float ceiling = 0;
  bool differs = false;  ///< Between particles.
  bool changes = false;  ///< Over a life.
  /// Whether it is straight lines that are the same for all. It is then also `first` plus its `ramps`.
  bool plain = true;
  float first = 0;
  std::vector<Ramp> ramps;

  Track() = default;
  Track(const Curve& curve, Draw draw, Spread clamp = {-1e30F, 1e30F});
  Track(Spread spread, Draw draw) : Track(Curve(spread.min, spread.max), draw) {}
  /// One channel of a colour: Draw::color_alpha, red, green or blue.
  Track(const ColorCurve& curve, Draw channel);

  [[nodiscard]] bool constant() const { return !differs && !changes; }
  [[nodiscard]] bool is(float value) const { return floor == value && ceiling == value; }
  [[nodiscard]] float at(float time, std::uint32_t seed) const;

 private:
  void add(Key key, float time, float time_before, Easing easing);
  void measure(Spread clamp);
  void find_ramps();
};

}  // namespace kagari::particles
