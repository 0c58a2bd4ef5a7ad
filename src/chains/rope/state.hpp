#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "chains/bones.hpp"
#include "chains/rope/block_system.hpp"
#include "kagari/chains/load.hpp"

namespace kagari::chains {

struct ChainState;

/// A weight on a rope, which all its Loads share.
struct LoadState final : Anchor::Source {
  struct Stop {
    Point at;
    Point normal;
  };

  std::weak_ptr<ChainState> chain;  ///< Empty once it has let go.
  Cargo cargo;
  double along = 0;
  double mass = 0;
  double radius = 0;
  std::optional<double> friction;
  Point offset;
  Point position;  ///< As shown.
  Point velocity;
  Spot spot;                ///< Where `along` is, during an update.
  std::vector<Stop> stops;  ///< For the next update.
  bool passing = false;     ///< It rests on the rope for one update.

  void let_go();
  [[nodiscard]] Anchor::Reading read() const override;
  [[nodiscard]] bool vanished() const override;
};

/// A rope as weights on screen, one at each joint.
struct RopeState {
  std::vector<Point> points;
  std::vector<Point> velocities;  ///< Pixels per frame, over the last substep.
  std::vector<std::shared_ptr<LoadState>> loads;

  std::vector<Bone> bones;       ///< None is so short that it would spin too fast to follow.
  std::vector<double> arcs;      ///< Pixels along those from the root, for each joint.
  std::vector<double> radii;     ///< Of each link.
  std::vector<double> tensions;  ///< Of each link. Negative where it is pressed together.

  Point gravity;
  double grip = 0;
  double mass = 0;  ///< Of all the links and loads.
  std::optional<double> floor;
  bool rooted = true;
  bool pinned = false;
  bool stiff = false;  ///< Whether any joint has a limit.
  double sense = 1;    ///< -1 if it is mirrored.

  [[nodiscard]] std::size_t links() const { return bones.size(); }
  /// Each link weighs 1, which its two joints share.
  [[nodiscard]] double mass_at(std::size_t joint) const { return joint == 0 || joint == links() ? 0.5 : 1; }
};

/// One of the parts that a frame is stepped in.
struct Substep {
  double time = 1;   ///< Frames.
  double kick = 1;   ///< From an acceleration to the move that it adds: about the square of `time`.
  double left = 1;   ///< Frames from its start to the end of the frame.
  Point root;        ///< Where the root is at its end.
  double angle = 0;  ///< Of the root's axes then.
  Point pin;
};

/// What resists a pixel of stretch or of overlap, for each unit of the rope's mass. Forces in a substep are
/// measured as the move that they would give to a mass of 1.
constexpr double hardness = 1e4;
/// The force with which an overlap is undone, or a joint brought back to its limit. There may be no room.
constexpr double most_recovery = 50;

}  // namespace kagari::chains
