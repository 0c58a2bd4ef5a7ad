#pragma once

#include <span>
#include <vector>

#include "chains/bones.hpp"
#include "kagari/chains/motion.hpp"
#include "kagari/core/placement.hpp"

namespace kagari::chains {

/// A springy chain: each link's heading strays from the pose, tied to its neighbours' by torsion springs.
/// The step is implicit, so that it is stable at any stiffness and any number of links.
class SpringSimulation {
 public:
  SpringSimulation(const Spring& spring, const Placement& root, std::span<const double> angles);

  Spring def;

  /// Advances one frame toward `pose`, and writes where the links are to `angles`.
  void step(std::span<const Bone> bones, const Placement& root, std::span<const double> pose,
            std::span<double> angles);

  void keep_first(std::size_t links);

 private:
  Placement root_;
  Point root_velocity_;
  std::vector<double> speeds_;  ///< Degrees per frame of each link's heading.
  std::vector<double> strays_, diagonal_, coupling_, pose_;
};

}  // namespace kagari::chains
