#pragma once

#include <variant>

#include "kagari/hlsl/variants.hpp"
#include "kagari/render/draw_list.hpp"
#include "kagari/render/shader.hpp"

namespace kagari {

/// The ready-made shaders that take several passes, each reading the picture that the last one made.
using ImageFilter = std::variant<Glow, Blur, Ripple>;

/// What a Shading holds, for a Device to read. Shadings that share one draw alike.
struct Binding {
  std::shared_ptr<hlsl::Variants> variants;
  std::shared_ptr<const hlsl::Effect> effect;
  std::size_t technique = 0;
  std::vector<float> numbers;
  std::vector<Image> textures;
  std::optional<ImageFilter> filter;
  /// Whether it reads one texel wherever that lies, so that the image may be replaced by a mipmap.
  bool is_pointwise = false;

  [[nodiscard]] static const Binding& of(const Shading& shading) { return *shading.binding_; }

  [[nodiscard]] const std::vector<hlsl::Pass>& passes() const { return effect->techniques[technique].passes; }
  /// What a sampler reads while `drawn` is being drawn. No drawn image is white; no texture is black.
  [[nodiscard]] Pixmap& pixmap(const hlsl::Sampler& sampler, const Image& drawn) const;
};

/// Calls `use` with each image that a command reads.
template <typename Use>
void for_each_image(const DrawList& list, const Command& command, const Use& use) {
  if (const Image& image = list.image(command)) use(image);
  for (const Image& tile : list.tile_images(command)) use(tile);
  if (!command.paint.shading) return;
  for (const Image& texture : Binding::of(*command.paint.shading).textures) {
    if (texture) use(texture);
  }
}

/// Draws as no shader would.
const Shading& plain_shading(bool silhouette);

}  // namespace kagari
