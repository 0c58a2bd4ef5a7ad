#pragma once

#include <vector>

#include "kagari/render/particle_batch.hpp"
#include "render/gl/programs.hpp"

namespace kagari::gl {

/// What is uploaded for a particle that neither turns nor scales.
struct UprightParticle {
  Vec2 position;
  Color color;
  std::uint32_t turn_and_frame;  ///< 65536ths of a turn in the high half, and the frame in the low.
};

struct FreeParticle {
  UprightParticle upright;
  Vec2 scale;
};

/// Draws a batch in one instanced call. An instance is thousands of particles, since drivers are slow to
/// start one of only four vertices.
class Particles {
 public:
  Particles();

  [[nodiscard]] static VertexSource source_for(const ParticleBatch& batch);
  /// With a program for that vertex source in use.
  void draw(const ParticleBatch& batch, const Paint& paint, const Program& program);

 private:
  void draw_part(const ParticleBatch& batch, std::size_t first, int count, const Program& program);

  Object layout_{Object::Kind::vertex_array};
  Object indices_{Object::Kind::buffer};
  Object texture_{Object::Kind::texture};
  std::vector<UprightParticle> upright_;
  std::vector<FreeParticle> free_;
};

}  // namespace kagari::gl
