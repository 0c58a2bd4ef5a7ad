#pragma once

#include <vector>

#include "chains/rope/contacts.hpp"
#include "chains/rope/limits.hpp"

namespace kagari::chains {

/// Advances a rope by one substep. Lengths, loads, limits, contacts and friction are one banded system,
/// solved directly, so a long or laden rope is no more elastic than a short one.
///
/// Links pull along the directions that they end the substep with, which is stable under any load but takes
/// energy from a swing. The part of each pull that holds steady is turned back to the direction that the link
/// starts with, as in leapfrog integration, which takes none. So swings last, while jerks are absorbed.
class RopeSolver {
 public:
  Scenery scenery;
  Neighbours neighbours;

  void step(RopeState& rope, const Substep& step);
  [[nodiscard]] bool touching() const { return contacts_.touching(); }

 private:
  struct Span {
    Point start;        ///< From joint to joint, before the substep.
    Point direction;    ///< In the latest solution.
    Point turned_back;  ///< The force that does so.
    double spin = 0;    ///< The sine of the turn that it is making.
    double steady = 0;  ///< Its tension, without any jerk.
    double across = 0;  ///< What resists a pixel of swing.
  };

  void predict(const RopeState& rope, const Substep& step);
  void assemble(const RopeState& rope, const Substep& step);
  void add_ends(const RopeState& rope, const Substep& step);
  /// Returns whether the links are of the right length.
  bool review_links(const RopeState& rope, const Substep& step);
  bool converge(const RopeState& rope, const Substep& step);
  /// The longest move that goes on as speed, in a substep in which the rope touches something.
  [[nodiscard]] double greatest_kept(const RopeState& rope, const Substep& step, double expected) const;
  [[nodiscard]] double farthest_move() const;

  BlockSystem system_;
  Contacts contacts_;
  JointLimits limits_;
  std::vector<Span> spans_;
  std::vector<Point> moves_;
  std::vector<double> pulls_;
};

}  // namespace kagari::chains
