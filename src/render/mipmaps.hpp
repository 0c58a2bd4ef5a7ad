#pragma once

#include <optional>

#include "image/derived_cache.hpp"
#include "render/passes.hpp"

namespace kagari {

/// Carries out Paint::smooth. A command's image is replaced by a copy that stands alone, has colour under its
/// clear pixels and is near the size that it is drawn at, so both devices need only their bilinear filter.
class Mipmaps {
 public:
  explicit Mipmaps(Passes& passes) : passes_(passes) {}

  void resolve(DrawList& list, Command& command, Filters filters);
  void end_render() { copies_.end_render(); }

 private:
  /// How often each axis is halved.
  struct Level {
    int across = 0;
    int down = 0;
  };
  struct Copy {
    std::optional<std::uint64_t> revision;
    Image image;  ///< None where the source serves as it is.
  };

  void resolve_sprite(Command& sprite, int levels);
  void resolve_triangles(Command& command, std::span<Vertex> vertices, int levels);
  void resolve_batch(ParticleBatch& batch, const Paint& paint, int levels);
  Image level_of(const Image& source, Level level, bool by_alpha, bool bordered);
  Image level_of_target(const Image& source, Level level);
  template <typename Make>
  Image cached(const Image& source, std::uint64_t variant, const Make& make);

  Passes& passes_;
  DerivedCache<Copy> copies_;
};

}  // namespace kagari
