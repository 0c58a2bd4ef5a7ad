#pragma once

#include <cstdint>

namespace kagari {

/// A counter-based random stream: number n depends on the seed and n alone, so any thread can draw any part.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed = 0) : key_(mix(seed)) {}

  [[nodiscard]] constexpr std::uint64_t bits_at(std::uint64_t n) const {
    return mix(key_ + (n + 1) * 0x9E3779B97F4A7C15U);
  }
  /// In [0, 1).
  [[nodiscard]] constexpr float unit_at(std::uint64_t n) const {
    return static_cast<float>(static_cast<std::int32_t>(bits_at(n) >> 40U)) * 0x1p-24F;
  }

  constexpr std::uint64_t bits() { return bits_at(counter_++); }
  constexpr float unit() { return unit_at(counter_++); }
  constexpr float between(float low, float high) { return low + (high - low) * unit(); }

 private:
  // The SplitMix64 finaliser.
  static constexpr std::uint64_t mix(std::uint64_t z) {
    z = (z ^ z >> 30U) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27U) * 0x94D049BB133111EBU;
    return z ^ z >> 31U;
  }

  std::uint64_t key_;
  std::uint64_t counter_ = 0;
};

}  // namespace kagari
