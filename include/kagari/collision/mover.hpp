#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "kagari/collision/surroundings.hpp"

namespace kagari::collision {

class Slide;

struct MoverDef {
  double gravity = 0.5;   ///< Pixels a frame, each frame. 0 is top-down, and below 0 the floors are overhead.
  double max_fall = 16;   ///< Pixels a frame, past which gravity adds nothing.
  double max_slope = 50;  ///< Degrees, from 0 to 89. What is steeper is a wall.
  double step = 2;        ///< Pixels: it walks up and down a step this high.
  double bounce = 0;      ///< Share of the speed into a surface that comes back out, from 0 to 1.
  int grace = 6;          ///< Frames after leaving a floor, and before landing, in which a jump still counts.
};

/// Moves a shape among solid things, and slides. It is the part of a Body that knows no Sprite.
/// A bad argument throws InvalidArgument and changes nothing.
class Mover {
 public:
  explicit Mover(const MoverDef& def = {}) { set_def(def); }

  [[nodiscard]] const MoverDef& def() const { return def_; }
  void set_def(const MoverDef& def);

  /// Pixels a frame, without what a moving platform adds. What it runs into takes its part away.
  Point velocity;

  /// Brings `velocity.x` nearer to `speed`. In the air it never brakes a swing or a throw, but to turn back.
  void walk(double speed, double acceleration = 0.5);
  /// Jumps from a floor, at the next step or as soon within the grace as it lands.
  void jump(double speed);
  /// For every frame: jumps as `held` turns true, and less high if it turns false on the way up.
  void jump(double speed, bool held);
  /// Falls through the floor at the next step, if that is one-way.
  void drop() { drops_ = true; }
  /// The next step moves by just this, without gravity.
  void tow(Point by) { tow_ = by; }

  /// Takes one frame's step with its origin at `at`, and returns where that ends. With `whole_pixels` it
  /// keeps to the pixels of a platform that it rests on, so that the two are drawn in step.
  [[nodiscard]] Point step(Surroundings& around, const Convex& shape, Point at, bool whole_pixels = false);
  /// Only lets what has moved since then carry or push it.
  [[nodiscard]] Point ride(Surroundings& around, const Convex& shape, Point at, bool whole_pixels = false);

  // These tell of the last step.

  /// What it stands on, or bounced off.
  [[nodiscard]] const Contact* floor() const { return contact(floor_); }
  /// What it ran into. Top-down, everything is a wall.
  [[nodiscard]] const Contact* wall() const { return contact(wall_); }
  [[nodiscard]] const Contact* ceiling() const { return contact(ceiling_); }
  [[nodiscard]] bool on_floor() const { return floor_ >= 0; }
  [[nodiscard]] bool on_wall() const { return wall_ >= 0; }
  [[nodiscard]] bool on_ceiling() const { return ceiling_ >= 0; }
  /// All that it touched, in order.
  [[nodiscard]] std::span<const Contact> contacts() const { return contacts_; }
  [[nodiscard]] bool jumped() const { return jumped_; }
  [[nodiscard]] bool landed() const { return on_floor() && !was_on_floor_; }
  /// Its velocity as it landed, or else none.
  [[nodiscard]] Point landing() const { return landed() ? arrival_ : Point{}; }
  /// Whether something that moved left it no room, and so squeezed it out.
  [[nodiscard]] bool crushed() const { return crushed_; }
  /// Whether its next step will jump if it can.
  [[nodiscard]] bool wants_to_jump() const { return jump_left_ > 0; }

  /// Calls `visit(key)` for each owner that it remembers.
  template <class Visit>
  void each_key(const Visit& visit) const {
    for (const Contact& contact : contacts_) visit(contact.owner);
    for (const Pose& pose : poses_) visit(pose.owner);
  }

 protected:
  /// Sets `velocity` as a step does, so that it is not taken for a throw, which would rule out a jump.
  void carry_at(Point speed) { velocity = own_velocity_ = speed; }

 private:
  friend class Slide;
  static constexpr int long_ago = 1 << 30;

  /// Where a shape was at the last look.
  struct Pose {
    Key owner = 0;
    int index = 0;
    Point center;
    Point direction;
  };

  /// The floor as the last step left it, which serves the next if nothing has changed.
  struct Footing {
    Point normal;
    double behind = 0;
    double ahead = 0;
    bool curved = false;
  };

  struct Shift;

  [[nodiscard]] const Contact* contact(int index) const { return index < 0 ? nullptr : &contacts_[index]; }
  [[nodiscard]] Point up() const { return {0, def_.gravity < 0 ? 1.0 : -1.0}; }
  [[nodiscard]] bool rising() const { return dot(velocity, up()) > 0; }
  [[nodiscard]] double reach(Point move) const;
  [[nodiscard]] static Pose pose_of(const Surroundings::Entry& entry);
  [[nodiscard]] std::vector<Shift> shifts_in(const Surroundings& around, const Area& bounds) const;
  Point follow(Surroundings& around, const Convex& shape, Point at, const std::optional<Contact>& stood_on);
  Point get_out(Surroundings& around, const Convex& shape, Point at, bool pushed);
  Point keep_in_step(Surroundings& around, const Convex& shape, Point at);
  void leap(Slide& slide);
  void fall();
  void finish(const Slide& slide);

  MoverDef def_;
  double least_floor_ = 0;  ///< The cosine of `max_slope`.

  std::vector<Contact> contacts_;
  int floor_ = -1;
  int wall_ = -1;
  int ceiling_ = -1;
  bool was_on_floor_ = false;
  bool jumped_ = false;
  bool crushed_ = false;
  Point arrival_;

  std::optional<Point> tow_;
  bool drops_ = false;
  double jump_speed_ = 0;
  int jump_left_ = 0;
  int air_frames_ = long_ago;
  std::optional<bool> held_;  ///< As told for the next step.
  bool was_held_ = false;
  bool may_cut_ = false;  ///< It is on the way up from a jump.
  bool flung_ = false;
  Point own_velocity_;  ///< As it was left here, to tell when the game sets it.

  std::optional<Point> place_;
  Area bounds_;
  std::uint64_t revisions_ = 0;
  std::optional<Footing> footing_;
  Point last_face_;  ///< The normal of what it was last sliding along.

  std::vector<Pose> poses_;
  Point carried_;     ///< By its floor, since the last step.
  double drift_ = 0;  ///< The speed that it keeps from a platform, until it lands.
};

}  // namespace kagari::collision
