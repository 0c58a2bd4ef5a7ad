#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "kagari/chains/chain.hpp"

namespace kagari {

struct GaitDef {
  /// The y of the ground at an x. Without it the view is from above, and a foot can stand anywhere.
  std::function<double(double)> ground;
  std::optional<double>
      stride;  ///< Pixels the body goes in the longest step. 0.6 of the shortest leg if unset.
  std::optional<double> lift;         ///< Pixels that a foot rises. 0.3 of the stride if unset.
  double frames = 20;                 ///< Of the slowest step, at least 1. Steps quicken as the body does.
  std::shared_ptr<TileMap> map = {};  ///< In place of `ground`: each foot stands on the floor under its hip.
  Cargo body = {};                    ///< What the legs ride, for `height`.
  std::optional<double> height = {};  ///< Pixels above the ground that each update keeps `body` at.
};

/// Walks legs whose roots something else carries. A planted foot stays where it is until it lifts, and
/// no foot goes into the ground.
///
/// Each foot's home is where its tip is, seen from its root, when the gait is made, and each knee keeps the
/// side that it bends to then. The even legs step together, and then the odd ones.
class Gait {
 public:
  Gait(const std::vector<Chain>& legs, GaitDef def = {});

  /// Advances one frame. Call it after moving the body.
  void update();

  [[nodiscard]] std::size_t size() const { return legs_.size(); }
  [[nodiscard]] bool planted(std::size_t leg) const;
  /// Whether the foot came down in the last update.
  [[nodiscard]] bool landed(std::size_t leg) const;

 private:
  enum class State : std::uint8_t { dangling, swinging, planted };

  struct Leg {
    Chain chain;
    Point stance;  ///< The foot's home, on the root's axes.
    BendSide side = BendSide::either;
    State state = State::dangling;
    bool landed = false;
    Point hip, home, velocity;
    Point foot;                         ///< Before it is lifted.
    std::optional<Point> landing = {};  ///< Where the swing was last bound for.
    double progress = 0;                ///< Through the swing, from 0 to 1.
  };

  [[nodiscard]] const Leg& leg_at(std::size_t index) const;
  [[nodiscard]] bool side_on() const { return ground_ || map_; }
  [[nodiscard]] double ground_at(Point hip, double x, double length, double depth) const;
  [[nodiscard]] Point on_ground(const Leg& leg, Point point) const;
  void carry_body(double height);
  [[nodiscard]] std::optional<Point> stand_at(const Leg& leg, Point hip, double x) const;
  [[nodiscard]] Point foothold(const Leg& leg, Point hip, Point wanted) const;
  [[nodiscard]] double frames_of_room() const;
  void locate(Leg& leg) const;
  void start_steps();
  [[nodiscard]] Point swing(Leg& leg, double room) const;
  [[nodiscard]] bool buried(const Leg& leg) const;
  bool put_foot(const Leg& leg, Point target) const;
  void lift_out(const Leg& leg, Point target) const;
  void place(Leg& leg, double room) const;

  std::vector<Leg> legs_;
  std::function<double(double)> ground_;
  std::shared_ptr<TileMap> map_;
  Cargo body_;
  std::optional<double> height_;
  bool carried_ = false;  ///< Whether the body has been put at its height yet.
  double stride_ = 0;
  double lift_ = 0;
  double frames_ = 0;
  std::size_t last_group_ = 1;
};

}  // namespace kagari
