#pragma once

#include <vector>

#include "chains/rope/neighbours.hpp"

namespace kagari::chains {

/// Where a rope may touch something in one substep. Each contact is found before the move, and remembers
/// the side that the rope is on, so no speed takes the rope through.
class Contacts {
 public:
  /// `moves` is a guess at the substep, and no joint may move further than `margin`.
  void gather(const RopeState& rope, const Neighbours& near, const Substep& step,
              std::span<const Point> moves, double margin);
  /// Adds those that press, with their friction.
  void add_to(BlockSystem& system) const;
  /// Looks at a solution, and returns whether it must be solved again. Unless `may_part`, all that press go
  /// on pressing, which makes sure of an end.
  bool review(const RopeState& rope, std::span<const Point> moves, std::span<const double> pulls,
              bool may_part);
  /// For a solution that is not good enough: takes each spot out of what it has entered.
  void enforce(const RopeState& rope, std::span<Point> moves);
  /// Keeps the forces, for the next substep to start from.
  void remember(const Substep& step);

  [[nodiscard]] bool touching() const { return touching_; }

 private:
  struct Contact {
    Spot spot;
    std::size_t slot = 0;  ///< In `pressures_`.
    Point normal;
    double least = 0;    ///< The spot must move this far along the normal, or further.
    Point carried = {};  ///< The move of the surface.
    double stiffness = 0;
    double force = 0;
    double drag = 0;  ///< Friction, as a spring that is as strong as it at the slip that is expected.
    bool pressing = false;
    bool yields = true;  ///< To a root that drags the rope through.
    bool broken = false;
    bool beside = true;  ///< False while a corner is past the ends of its link.

    // A link turns as it slides over a corner, so that contact is found again for each solution.
    double side = 0;  ///< Of the link that the corner is on, or 0 for any other contact.
    Point corner = {};
    double radius = 0;
  };

  void meet_face(const Neighbours::NearFace& near, Spot spot, Point at, std::size_t slot);
  void meet_corner(const RopeState& rope, const Neighbours::NearCorner& near);
  void meet_floor(const RopeState& rope, double floor);
  Contact& add(Spot spot, std::size_t slot, Point normal, double gap, Point carried);
  static void follow_corner(Contact& contact, const RopeState& rope, std::span<const Point> moves);
  [[nodiscard]] static double slip(const Contact& contact, std::span<const Point> moves);
  [[nodiscard]] double friction(const Contact& contact) const;
  void set_drag(Contact& contact, std::span<const Point> moves) const;

  std::vector<Contact> contacts_;
  std::vector<double> pressures_;  ///< On each joint, link and load in the last substep.
  Substep step_;
  double margin_ = 0;
  double mass_ = 0;
  double grip_ = 0;
  double link_weight_ = 0;
  double most_pressure_ = 0;  ///< That makes friction.
  bool touching_ = false;
};

}  // namespace kagari::chains
