#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "image/derived_cache.hpp"
#include "render/cpu/mask_atlas.hpp"
#include "render/cpu/quad_texture.hpp"
#include "render/cpu/stamps.hpp"

namespace kagari::cpu {

/// How a batch is drawn: by stamps, by masks or by splats, or with none of them, one sprite at a time.
struct ParticlePath {
  const Stamps* stamps = nullptr;
  const MaskAtlas* masks = nullptr;
  const QuadTexture* quads = nullptr;
};

class ParticlePaths {
 public:
  /// The quickest. It lasts until `end_frame`. The pixels never depend on what was drawn before.
  ParticlePath choose(const ParticleBatch& batch, const Material& material, Filters filters);
  /// A small sprite that is turned is splatted too. With no `quads`, it is left to `draw_sprite`.
  ParticlePath choose(const Command& sprite, Filters filters);
  void end_frame();

 private:
  struct Quads {
    std::optional<std::uint64_t> revision;
    QuadTexture texture;
    std::array<std::optional<MaskAtlas>, 2>
        atlases;  ///< For particles that do not turn, and for those that do.
  };

  Quads& quads_of(const ParticleBatch& batch);

  StampCache stamps_;
  DerivedCache<Quads> quads_;
};

void draw_particles(const Band& band, const ParticleBatch& batch, const Material& material,
                    ParticlePath path = {});
void splat_sprite(const Band& band, const Command& sprite, const QuadTexture& texture);
/// As a sprite.
void draw_particle(const Band& band, const ParticleBatch& batch, std::size_t i, const Material& material);

}  // namespace kagari::cpu
