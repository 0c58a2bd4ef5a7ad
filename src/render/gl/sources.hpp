#pragma once

#include <string>

#include "render/shader/effect.hpp"

namespace kagari::gl {

/// Where a program's vertices come from.
enum class Feed : std::uint8_t {
  mesh,               ///< Attributes laid out as Vertex.
  upright_particles,  ///< UprightParticles in a buffer texture.
  free_particles,     ///< FreeParticles likewise.
};

/// Sampler i of a stage is the uniform with this name and then i.
inline constexpr const char* vertex_samplers = "vertex_sampler";
inline constexpr const char* pixel_samplers = "pixel_sampler";

/// The two halves of the GLSL program for a pass.
std::string vertex_source(const hlsl::Effect& effect, const hlsl::Pass& pass, Feed feed);
std::string fragment_source(const hlsl::Effect& effect, const hlsl::Pass& pass, Feed feed);

}  // namespace kagari::gl
