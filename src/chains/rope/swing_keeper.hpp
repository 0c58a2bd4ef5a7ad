#pragma once

#include "chains/rope/state.hpp"

namespace kagari::chains {

/// Keeps up the swing of a rope that has next to no friction.
///
/// Left alone, such a rope would pass its swing into ripples, which then whip and are lost in jerks. So
/// ripples are calmed, and the energy that a frame has lost goes back into the swing about the root.
class SwingKeeper {
 public:
  /// Call before the substeps of a frame. `time` is that of the substep before.
  void begin(const RopeState& rope, double time);
  /// Call after them, if nothing but gravity has done work on the rope.
  void end(RopeState& rope, double time);
  /// Call after them otherwise.
  void forgive() { owed_ = 0; }

 private:
  double energy_ = 0;
  double owed_ = 0;
};

}  // namespace kagari::chains
