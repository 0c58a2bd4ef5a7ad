#pragma once

#include <cstdint>
#include <optional>

#include "kagari/hlsl/effect.hpp"

namespace kagari::cpu {

/// What a pass does with a particle's colour and image. The masks are of a Color's channels.
struct ColorUse {
  std::uint32_t read = 0;        ///< The channels of the colour that matter.
  std::uint32_t multiplied = 0;  ///< Those that only multiply the same channel of the result.
  /// Whether shading and then filtering gives what filtering and then shading does: for the result's colour,
  /// and for its alpha.
  bool color_is_linear = true;
  bool alpha_is_linear = true;
  /// Whether the result's colour comes from the particle's colour and the texel's alone, and its alpha from
  /// neither.
  bool only_recolors = true;
  /// Whether it is enough to know what it makes of an opaque black texel and of a white one: for a grey
  /// image, and for any.
  bool is_a_ramp_of_grey = false;
  bool is_a_ramp_of_each_channel = false;
};

/// Nothing, unless the pass is a function of the colour and the place in the image that is blended as usual.
[[nodiscard]] std::optional<ColorUse> color_use(const hlsl::Pass& pass, Filters filters);

}  // namespace kagari::cpu
