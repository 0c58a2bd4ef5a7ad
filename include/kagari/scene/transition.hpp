#pragma once

#include <cstdint>

#include "kagari/core/color.hpp"
#include "kagari/scene/ease.hpp"

namespace kagari {

/// How one scene gives way to the next, as in `{Transition::fade}`. The old one stands still, as its last
/// frame, and the new one runs as soon as it shows.
struct Transition {
  enum Kind : std::uint8_t {
    cut,        ///< At once.
    fade,       ///< Out to `color`, then in.
    crossfade,  ///< One picture melts into the other.
    wipe,       ///< An edge crosses the screen in `direction`.
    iris,       ///< A circle opens from the middle.
  };
  enum Direction : std::uint8_t { right, left, down, up };

  Kind kind = cut;
  double frames = 30;  ///< At least 1.
  Ease easing = Easing{Easing::Shape::sine, Easing::Side::in_out};
  Color color = colors::black;
  Direction direction = right;
};

}  // namespace kagari
