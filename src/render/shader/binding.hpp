#pragma once

#include <variant>

#include "kagari/render/shader.hpp"
#include "render/shader/variants.hpp"

namespace kagari::hlsl {

/// The ready-made shaders that take several steps, each reading the picture that the last one made.
using Retouch = std::variant<Glow, Blur, Ripple>;

/// What a Shading holds. Shadings that share one draw alike.
struct Binding {
  std::shared_ptr<Variants> variants;
  std::shared_ptr<const Effect> effect;
  std::size_t technique = 0;
  std::vector<float> numbers;
  std::vector<Image> textures;
  std::optional<Retouch> retouch;

  [[nodiscard]] static const Binding& of(const Shading& shading) { return *shading.binding_; }

  [[nodiscard]] const std::vector<Pass>& passes() const { return effect->techniques[technique].passes; }
  /// What a sampler reads while `drawn` is being drawn. No drawn image is white; no texture is black.
  [[nodiscard]] Pixmap& pixmap(const Sampler& sampler, const Image& drawn) const;
};

/// Draws as no shader would.
const Shading& plain_shading(bool silhouette);

}  // namespace kagari::hlsl
