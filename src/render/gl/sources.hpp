#pragma once

#include <string>

#include "kagari/hlsl/effect.hpp"

namespace kagari::gl {

/// Where a program's vertices come from.
enum class VertexSource : std::uint8_t {
  mesh,               ///< Attributes laid out as Vertex.
  upright_particles,  ///< Packed in a texture.
  free_particles,     ///< Likewise, and they turn and scale.
};

/// Sampler i of a stage is the uniform with this name and then i.
inline constexpr const char* vertex_samplers = "vertex_sampler";
inline constexpr const char* pixel_samplers = "pixel_sampler";

/// Particles lie in rows of this many texels, which every driver takes.
inline constexpr int particle_row = 2048;

/// The two halves of the GLSL program for a pass.
std::string vertex_source(const hlsl::Effect& effect, const hlsl::Pass& pass, VertexSource source);
std::string fragment_source(const hlsl::Effect& effect, const hlsl::Pass& pass, VertexSource source);

}  // namespace kagari::gl
