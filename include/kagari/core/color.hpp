#pragma once

#include <cstdint>

namespace kagari {

/// One pixel as 0xAARRGGBB, with straight (not premultiplied) alpha.
struct Color {
  std::uint32_t argb = 0;

  /// Components wrap modulo 256.
  [[nodiscard]] static constexpr Color from_argb(int alpha, int red, int green, int blue) {
    const auto byte = [](int component) { return static_cast<std::uint32_t>(component) & 0xFFU; };
    return {byte(alpha) << 24U | byte(red) << 16U | byte(green) << 8U | byte(blue)};
  }
  [[nodiscard]] static constexpr Color from_rgb(int red, int green, int blue) {
    return from_argb(255, red, green, blue);
  }

  [[nodiscard]] constexpr int alpha() const { return static_cast<int>(argb >> 24U); }
  [[nodiscard]] constexpr int red() const { return static_cast<int>(argb >> 16U & 0xFFU); }
  [[nodiscard]] constexpr int green() const { return static_cast<int>(argb >> 8U & 0xFFU); }
  [[nodiscard]] constexpr int blue() const { return static_cast<int>(argb & 0xFFU); }
  [[nodiscard]] constexpr Color with_alpha(int value) const {
    return from_argb(value, red(), green(), blue());
  }

  friend constexpr bool operator==(Color, Color) = default;
};

namespace colors {
inline constexpr Color clear{0x00000000};
inline constexpr Color black{0xFF000000};
inline constexpr Color white{0xFFFFFFFF};
inline constexpr Color red{0xFFFF0000};
inline constexpr Color green{0xFF00FF00};
inline constexpr Color blue{0xFF0000FF};
inline constexpr Color yellow{0xFFFFFF00};
inline constexpr Color cyan{0xFF00FFFF};
inline constexpr Color magenta{0xFFFF00FF};
}  // namespace colors

}  // namespace kagari
