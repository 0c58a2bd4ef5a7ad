#pragma once

#include <span>

#include "kagari/render/particle_batch.hpp"
#include "render/gl/programs.hpp"

namespace kagari::gl {

/// Draws batches in one instanced call. They are streamed through a buffer into a texture that the vertex
/// shader reads, so that an instance can be thousands of particles: drivers are slow with four-vertex ones.
class Particles {
 public:
  using Batches = std::span<const ParticleBatch* const>;

  Particles();

  [[nodiscard]] static VertexSource source_for(const ParticleBatch& batch);
  /// Whether two batches may share a call.
  [[nodiscard]] static bool alike(const ParticleBatch& a, const ParticleBatch& b);
  /// With a program for their vertex source in use. They have `count` particles in all.
  void draw(Batches batches, std::size_t count, const Paint& paint, const Program& program);

 private:
  /// A texture that only grows.
  struct Store {
    Object texture{Object::Kind::texture};
    int rows = 0;
  };

  /// Sends `count` particles, after the first `skipped`, to the texture, which it binds.
  void upload(Batches batches, std::size_t skipped, std::size_t count);
  void stream(Batches batches, std::size_t skipped, std::size_t count, std::size_t words);

  Object layout_{Object::Kind::vertex_array};
  Object indices_{Object::Kind::buffer};
  Object stream_{Object::Kind::buffer};
  Store upright_;
  Store free_;
  Column<std::uint32_t> chunk_;
};

}  // namespace kagari::gl
