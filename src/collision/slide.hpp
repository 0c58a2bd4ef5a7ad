#pragma once

#include <cstdint>
#include <optional>

#include "collision/probe.hpp"
#include "kagari/collision/mover.hpp"

namespace kagari::collision {

/// One move of a Mover, which is told what it touches. It slides along one face at a time, and where that
/// ends tries its own direction again: so it follows the ground at any speed, and finds a gap of just its
/// size.
class Slide {
 public:
  /// Far enough to find a floor that it touches.
  static constexpr double feeler = 2 * leeway;

  Slide(Mover& mover, const Surroundings& around, const Probe& probe, Point position)
      : position(position), mover_(&mover), around_(&around), probe_(probe), up_(mover.up()) {
    // What is one-way is a floor or nothing.
    if (mover.def_.gravity > 0) probe_.least_top = mover.least_floor_;
  }

  Point position;
  Point velocity;
  double bounce = 0;
  /// It slides along all things alike, as it does top-down.
  bool floats = false;
  /// Whether it keeps to `face`, which is then a floor.
  bool grounded = false;
  std::optional<Face> face;
  /// The normal of the face that it was last on.
  Point left;

  void run();
  /// Comes down on a floor that is no further than this below it.
  bool find_floor(double depth);
  /// Tells the Mover of the floor that it ends on, if there is one.
  void settle();
  /// Goes just under the top of its floor, if that is one-way.
  bool sink();
  /// Tells the Mover of a contact.
  void touch(const Stop& stop);

 private:
  enum class Side : std::uint8_t { floor, wall, ceiling };

  [[nodiscard]] Side side_of(const Face& met) const;
  [[nodiscard]] Point along(const Face& met) const;
  [[nodiscard]] std::optional<Stop> sweep(Point from, Point direction, double length) const;
  [[nodiscard]] Point travel(Point from, Point direction, double length) const;
  int record(const Stop& stop, Side side);
  void stand(const Stop& stop);
  bool keep_to_floor();
  void leave_face();
  bool step_over(const Stop& stop, Point direction);
  bool rebound(const Stop& stop);
  bool meet(const Stop& stop);
  void lose_speed(const Face& met);

  Mover* mover_;
  const Surroundings* around_;
  Probe probe_;
  Point up_;
  /// The floor under `position`, if it has not moved since that was found.
  std::optional<Stop> floor_;
};

}  // namespace kagari::collision
