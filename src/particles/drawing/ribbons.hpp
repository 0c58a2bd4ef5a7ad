#pragma once

#include "particles/drawing/mesh.hpp"
#include "particles/simulation/simulation.hpp"

namespace kagari::particles {

/// A layer, as it is to be drawn.
struct RibbonInput {
  const Simulation& simulation;
  const Layer& layer;
  const ParticleBatch& looks;
  float lag = 0;  ///< The share of the last step that has yet to show.
};

/// A strip behind each particle, along its path.
void add_trails(const RibbonInput& input, Mesh& mesh);
/// One through all the particles, but for the breaks between strands.
void add_strands(const RibbonInput& input, Mesh& mesh);

}  // namespace kagari::particles
