#pragma once

#include <array>
#include <variant>

#include "kagari/hlsl/variants.hpp"
#include "kagari/render/draw_list.hpp"
#include "kagari/render/shader.hpp"

namespace kagari {

/// The ready-made shaders that take several passes, each reading the picture that the last one made.
using ImageFilter = std::variant<Glow, Blur, Ripple>;

/// What one pass of a Glow or Blur does, for a Device that has a quicker way than the shader. Such a pass
/// draws a whole Pixmap all over its target, with no blending.
struct FilterStep {
  enum class Kind : std::uint8_t {
    shrink,       ///< By `scale`, which is 1 or 2. With a `glow`, only the light is kept.
    blur_across,  ///< By `weights`.
    blur_down,
    finish,  ///< Enlarges `halo` by `scale`. With a `glow`, that is added to the image.
  };
  static constexpr int reach = 6;

  Kind kind = Kind::shrink;
  int scale = 1;
  std::optional<Glow> glow;
  std::array<float, reach + 1> weights{};  ///< From the middle outwards.
  Image halo;
};

/// What a Shading holds, for a Device to read. Shadings that share one draw alike.
struct Binding {
  std::shared_ptr<hlsl::Variants> variants;
  std::shared_ptr<const hlsl::Effect> effect;
  std::size_t technique = 0;
  std::vector<float> numbers;
  std::vector<Image> textures;
  std::optional<ImageFilter> filter;
  std::optional<FilterStep> step;
  /// Whether it reads one texel wherever that lies, so that the image may be replaced by a mipmap.
  bool is_pointwise = false;

  [[nodiscard]] static const Binding& of(const Shading& shading) { return *shading.binding_; }
  [[nodiscard]] static Binding& edit(Shading& shading) { return shading.edit(); }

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
