#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace kagari {

/// Ken Perlin's improved noise (2002), from 0 to 1. It is 0.5 at whole coordinates.
class PerlinNoise {
 public:
  static constexpr int max_layers = 1024;

  using Point = std::array<double, 3>;
  /// The cells after which the noise repeats along each axis. Less than 1 counts as 256.
  using Period = std::array<int, 3>;
  static constexpr Period default_period{256, 256, 256};

  struct Layer {
    double frequency = 1;
    double weight = 1;
  };

  /// With Perlin's published permutation.
  PerlinNoise();
  /// With the table that DXRuby makes from this seed.
  explicit PerlinNoise(std::uint32_t seed);

  /// NaN for a point that is not finite.
  [[nodiscard]] double at(const Point& point, const Period& period = default_period) const;
  /// The weighted mean of layers.
  [[nodiscard]] double layered(const Point& point, std::span<const Layer> layers,
                               const Period& period = default_period) const;
  /// Each octave has twice the frequency of the last, and `persistence` times its weight. Throws an
  /// InvalidArgument for more than max_layers.
  [[nodiscard]] double octaves(const Point& point, int count, double persistence,
                               const Period& period = default_period) const;

 private:
  std::array<std::uint8_t, 256> table_;
};

}  // namespace kagari
