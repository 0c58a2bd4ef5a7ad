#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "kagari/core/blend.hpp"
#include "kagari/core/color.hpp"

namespace kagari {

/// One of `blends` by its name.
[[nodiscard]] std::optional<Blend> blend_named(std::string_view name);

/// A shader with its technique and parameter values: see shader.hpp.
class Shading;

/// How a command's pixels reach the destination.
struct Paint {
  Color tint = colors::white;  ///< Multiplies all four channels of the source.
  Blend blend;
  /// The source counts as white, keeping its alpha, so the tint replaces its colour.
  bool silhouette = false;
  std::shared_ptr<const Shading> shading;
  /// Filters better than DXRuby does: clear pixels leave no dark fringe, a sheet does not bleed, thin lines
  /// survive shrinking, and edges move between pixels. A zoomed or turned View does all but the last anyway.
  bool smooth = false;

  /// Whether a source alpha of 0 leaves the destination alone.
  [[nodiscard]] bool skips_clear() const { return blend == blends::alpha || blend == blends::add; }
};

/// Channel by channel, rounded.
[[nodiscard]] constexpr Color multiplied(Color a, Color b) {
  const auto product = [](int x, int y) { return (x * y + 127) / 255; };
  return Color::from_argb(product(a.alpha(), b.alpha()), product(a.red(), b.red()),
                          product(a.green(), b.green()), product(a.blue(), b.blue()));
}

}  // namespace kagari
