#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

#include "kagari/core/color.hpp"
#include "kagari/core/easing.hpp"

namespace kagari {

/// Each particle draws one value uniformly from [min, max) at birth.
struct Spread {
  float min = 0;
  float max = 0;

  constexpr Spread(float value = 0) : min(value), max(value) {}
  constexpr Spread(float least, float most) : min(least), max(most) {}
};

/// One point of a curve. Before the first key and after the last, a curve is level.
template <typename Value>
struct CurveKey {
  float at = 0;   ///< Share of the life, in [0, 1].
  Value value{};  ///< Drawn apart from the values of the other keys.
  Easing ease{};  ///< How the curve travels here from the key before.
};

/// A number that may differ between particles and change over a life: `3`, `{2, 6}` or `{{0, 255}, {1, 0}}`.
struct Curve {
  std::vector<CurveKey<Spread>> keys;

  Curve(float value = 0) : keys{{0, value}} {}
  Curve(float least, float most) : keys{{0, {least, most}}} {}
  Curve(std::initializer_list<CurveKey<Spread>> points) : keys(points) {}
};

/// The colours that a particle may draw at birth.
struct ColorSpread {
  enum class Kind : std::uint8_t {
    channels,  ///< Each channel is drawn apart, and clamped to [0, 255].
    between,   ///< A mix of two `colors`.
    one_of,    ///< One of `colors`.
  };

  Kind kind = Kind::channels;
  Spread alpha = 255;
  Spread red = 255;
  Spread green = 255;
  Spread blue = 255;
  std::vector<Color> colors;

  ColorSpread() = default;
  ColorSpread(Color color)
      : alpha(static_cast<float>(color.alpha())),
        red(static_cast<float>(color.red())),
        green(static_cast<float>(color.green())),
        blue(static_cast<float>(color.blue())) {}

  [[nodiscard]] static ColorSpread between(Color one, Color other) { return {Kind::between, {one, other}}; }
  [[nodiscard]] static ColorSpread one_of(std::vector<Color> colors) {
    return {Kind::one_of, std::move(colors)};
  }

 private:
  ColorSpread(Kind how, std::vector<Color> list) : kind(how), colors(std::move(list)) {}
};

/// A colour that may differ between particles and change over a life.
struct ColorCurve {
  std::vector<CurveKey<ColorSpread>> keys;

  ColorCurve(Color color = colors::white) : keys{{0, color}} {}
  ColorCurve(ColorSpread spread) : keys{{0, std::move(spread)}} {}
  ColorCurve(std::initializer_list<CurveKey<ColorSpread>> points) : keys(points) {}
};

}  // namespace kagari
