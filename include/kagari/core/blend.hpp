#pragma once

#include <cstdint>

namespace kagari {

enum class BlendFactor : std::uint8_t {
  zero,
  one,
  source_color,
  one_minus_source_color,
  source_alpha,
  one_minus_source_alpha,
  destination_alpha,
  one_minus_destination_alpha,
  destination_color,
  one_minus_destination_color,
};

/// colour = source * `source` + destination * `destination`, saturated. Alpha becomes a + D * (1 - a) for the
/// source's a and the destination's D, except that blends::none copies it.
struct Blend {
  BlendFactor source = BlendFactor::source_alpha;
  BlendFactor destination = BlendFactor::one_minus_source_alpha;

  friend constexpr bool operator==(Blend, Blend) = default;
};

/// DXRuby's modes.
namespace blends {
inline constexpr Blend alpha{};
inline constexpr Blend add{BlendFactor::source_alpha, BlendFactor::one};
inline constexpr Blend add2{BlendFactor::one, BlendFactor::one_minus_source_alpha};
inline constexpr Blend sub{BlendFactor::zero, BlendFactor::one_minus_source_alpha};
inline constexpr Blend sub2{BlendFactor::zero, BlendFactor::one_minus_source_color};
inline constexpr Blend none{BlendFactor::one, BlendFactor::zero};
}  // namespace blends

enum class Filter : std::uint8_t { point, linear };

/// How a destination samples images that are drawn smaller or larger. Sampling clamps at the Pixmap's edge.
struct Filters {
  Filter min = Filter::linear;
  Filter mag = Filter::linear;
};

}  // namespace kagari
