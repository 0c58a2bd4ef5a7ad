#pragma once

#include <vector>

#include "chains/rope/scenery.hpp"
#include "chains/rope/state.hpp"

namespace kagari::chains {

/// Which surfaces are near which parts of a rope. The lists reach further than they need to, and so serve
/// until the rope has moved some way.
class Neighbours {
 public:
  struct NearFace {
    Face face;
    std::size_t index;  ///< Of a joint, or of a load.
    double radius;      ///< From there to the face, when they touch.
  };
  struct NearCorner {
    Corner corner;
    std::size_t link;
    double radius;
  };

  std::vector<NearFace> joints;
  std::vector<NearFace> loads;
  std::vector<NearCorner> links;

  /// Makes the lists hold all that is within `margin` pixels of touching.
  void cover(const RopeState& rope, const Scenery& scenery, double margin);
  /// Call when no joint has moved further than this.
  void drift(double pixels) { reach_ -= pixels; }
  /// Call when the rope has changed in any other way.
  void forget() { reach_ = -1; }
  /// Call when the scenery may have changed. Returns whether it has, near the rope.
  bool retrace(const Scenery& scenery, Scenery::Change change);

  /// Pixels in this frame, of the fastest surface near the rope.
  [[nodiscard]] double fastest() const { return fastest_; }
  [[nodiscard]] bool any_surface() const;

 private:
  /// The surroundings of a few links, so that a long rope never looks at all that it spans.
  struct Section {
    Area area{0, 0, -1, -1};
    Outline outline;
  };

  void pair_up(const RopeState& rope, const Outline& outline, std::size_t first, std::size_t end);

  std::vector<Section> sections_;
  Outline spare_;
  double reach_ = -1;
  double fastest_ = 0;
};

}  // namespace kagari::chains
