#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "kagari/image/image.hpp"
#include "kagari/render/paint.hpp"

namespace kagari {

struct Binding;

namespace hlsl {
struct Effect;
class Variants;
}  // namespace hlsl

/// A compiled Direct3D 9 effect. It never changes, and copies are cheap.
class Shader {
 public:
  /// Throws an Error that gives the line and column of the first mistake.
  explicit Shader(std::string_view source);

  [[nodiscard]] bool has_technique(std::string_view name) const;
  /// Whether a global of numbers, which is not static, has this name.
  [[nodiscard]] bool has_parameter(std::string_view name) const;
  [[nodiscard]] bool has_texture(std::string_view name) const;

 private:
  friend class Shading;

  std::shared_ptr<const hlsl::Effect> effect_;
  std::shared_ptr<hlsl::Variants> variants_;
};

/// Light that spreads from the bright parts of a picture. Lengths here and below are in the image's pixels.
struct Glow {
  float radius = 12;           ///< From 0 to 256.
  float strength = 1;          ///< From 0 to 16.
  float threshold = 0.25F;     ///< What is darker than this, from 0 to 1, gives no light.
  std::optional<Color> color;  ///< Of the light, in place of the picture's own. Its alpha is ignored.

  friend bool operator==(const Glow&, const Glow&) = default;
};

struct Blur {
  float radius = 4;  ///< From 0 to 256: twice the standard deviation.

  friend bool operator==(const Blur&, const Blur&) = default;
};

/// Mixes a colour into a picture and keeps its shape.
struct Flash {
  Color color = colors::white;  ///< Its alpha multiplies the amount.
  float amount = 1;             ///< What lies outside 0 to 1 counts as the nearer end.
};

/// Rings, as on water.
struct Ripple {
  float amplitude = 4;         ///< How far a point moves, from 0 to 256.
  float wavelength = 32;       ///< From 1 to 100000.
  float phase = 0;             ///< Degrees. The rings move out by one wavelength for each 360.
  std::optional<Vec2> center;  ///< From the image's top-left corner. Its middle when absent.

  friend bool operator==(const Ripple&, const Ripple&) = default;
};

/// A shader with its technique and parameter values, for Paint::shading. Copies are cheap and independent.
/// Each member throws InvalidArgument for a name that the shader lacks, or a value out of range.
class Shading {
 public:
  /// Starts with the first technique, and the initial values in the source.
  explicit Shading(const Shader& shader);
  explicit Shading(const Flash& flash);
  /// These three are passes of their own, over the image as it is at the draw call.
  explicit Shading(const Glow& glow);
  explicit Shading(const Blur& blur);
  explicit Shading(const Ripple& ripple);

  Shading& set_technique(std::string_view name);
  /// Fills a parameter's leading components, matrices row by row. Numbers to spare are ignored.
  Shading& set(std::string_view name, std::span<const float> numbers);
  Shading& set(std::string_view name, std::initializer_list<float> numbers) {
    return set(name, std::span(numbers.begin(), numbers.size()));
  }
  Shading& set(std::string_view name, float number) { return set(name, {number}); }
  /// The shader sees the image's whole Pixmap, as it is when rendered.
  Shading& set_texture(std::string_view name, const Image& image);

 private:
  friend struct Binding;

  Binding& edit();

  std::shared_ptr<Binding> binding_;
};

}  // namespace kagari
