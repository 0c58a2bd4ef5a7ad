#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "kagari/collision/mover.hpp"
#include "kagari/scene/barrier.hpp"
#include "kagari/scene/sprite.hpp"

namespace kagari {

/// The fields after `mass` are those of a collision::MoverDef.
struct BodyDef {
  std::vector<Barrier> obstacles{Barrier::maps()};
  std::vector<Barrier> one_way{};  ///< Solid only from above.
  Point velocity{};                ///< Pixels a frame.
  double mass = 60;                ///< On a rope, of which a link weighs 1.
  double gravity = collision::MoverDef{}.gravity;
  double max_fall = collision::MoverDef{}.max_fall;
  double max_slope = collision::MoverDef{}.max_slope;
  double step = collision::MoverDef{}.step;
  double bounce = collision::MoverDef{}.bounce;
  int grace = collision::MoverDef{}.grace;
};

/// Moves a Sprite, and slides it along what is solid. Add it to a scene, or call `update` in every frame.
/// It vanishes with its sprite.
class Body : public Thing, public collision::Mover {
 public:
  /// What a Body needs to know of its sprite.
  struct Figure {
    /// An upright box round the hitboxes, or a circle if that is all there is. Throws Error if there are
    /// none.
    Figure(const SpriteTransform& transform, Vec2 image_size, std::span<const Hitbox> collision);

    Point place;           ///< Its x and y.
    collision::Area area;  ///< From there.
    bool round = false;
    bool smooth = false;
    bool collides = true;
  };

  /// Both throw InvalidArgument. With a shared sprite, adding the body to a scene adds that too.
  explicit Body(Sprite& sprite, const BodyDef& def = {});
  explicit Body(const std::shared_ptr<Sprite>& sprite, const BodyDef& def = {});

  std::vector<Barrier> obstacles;
  std::vector<Barrier> one_way;

  /// Throws Error once it has been destroyed.
  [[nodiscard]] Sprite& sprite() const;
  [[nodiscard]] double mass() const { return mass_; }
  void set_mass(double mass);

  /// Falls through the floor at the next update, if that is one-way or a chain.
  void drop();
  /// What it would meet first if it moved by so much. It stays where it is.
  [[nodiscard]] std::optional<Contact> cast(Point move);

  /// Takes hold of a rope where it touches it, and returns whether it now holds one. The rope then moves it:
  /// `walk` pumps the swing, and `jump` lets go. For a moment it does not grab again what it has let go of.
  bool grab(const Chain& rope);
  bool grab(std::span<const Chain> ropes);
  [[nodiscard]] std::optional<Chain> holding() const;
  /// Its weight on that rope.
  [[nodiscard]] std::optional<Load> load() const;
  /// Goes this many pixels down the rope that it holds, or with less than 0, up.
  void climb(double speed);
  /// It keeps the speed of the swing.
  void let_go();
  /// As Mover::walk, unless it holds a rope.
  void walk(double speed, double acceleration = 0.5);
  /// For `Chain::hang`, which puts it on the rope wherever it is.
  [[nodiscard]] virtual Cargo cargo();
  friend Cargo cargo_of(Body& body) { return body.cargo(); }

  /// Those of its sprite.
  void add_shapes(std::vector<collision::Shape>& shapes) const override {
    if (sprite_ && !vanished()) sprite().add_shapes(shapes);
  }
  void setup() override;
  void update() override;
  [[nodiscard]] bool vanished() const override;

 protected:
  // For a binding to another language, whose sprites are its own.

  explicit Body(const BodyDef& def);
  [[nodiscard]] virtual Figure figure() const;
  virtual void put(Point place);
  virtual void gather(Gathering& gathering);
  /// Has `catch_up` called once all the things of the scene have moved.
  virtual void catch_up_later();
  void catch_up();
  [[nodiscard]] const collision::Surroundings& surroundings() const { return around_; }

 private:
  class Hanger;
  struct Hold {
    Load load;
    std::shared_ptr<Thing* const> owner;
    Point hand;              ///< From its x and y to the rope.
    double shown_speed = 0;  ///< What `velocity.x` was left at.
    double steering = 0;
    bool stale_jump = false;

    void note_steering(double speed);
  };

  [[nodiscard]] Scene* home() const;
  /// Reads the obstacles, and then the sprite.
  Figure look();
  void reshape(const Figure& now);
  void press_floor();
  void take_hold(const Load& load);
  /// Passes the game's steering on to the rope, and returns whether it holds one.
  bool swing();
  void follow_rope(Point position);

  std::shared_ptr<Thing* const> sprite_;
  std::shared_ptr<Sprite> shared_sprite_;
  double mass_ = 0;
  Convex shape_;
  collision::Area area_;
  bool round_ = false;
  collision::Surroundings around_;
  collision::Key passing_ = 0;  ///< A chain that it is dropping through.
  int passing_left_ = 0;
  std::optional<Hold> hold_;
  std::optional<Point> reaching_;   ///< Where its hand is, while it grabs.
  std::optional<Chain> left_rope_;  ///< The one that it has just let go of.
  int leaving_left_ = 0;
};

}  // namespace kagari
