#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "kagari/core/anchor.hpp"
#include "kagari/core/easing.hpp"
#include "kagari/core/geometry.hpp"
#include "kagari/particles/obstacle.hpp"

namespace kagari {

/// The way that the joints after the first turn, before any mirroring.
enum class BendSide : std::uint8_t { either, clockwise, anticlockwise };

/// How `Chain::reach` goes to its target.
struct Reach {
  /// Degrees on screen that the last link should point along. It gives way where both cannot be had.
  std::optional<double> direction;
  BendSide side = BendSide::either;
  double softness = 0;  ///< Pixels short of full stretch at which the tip starts to hang back, 0 or more.
  double weight = 1;    ///< From 0, the pose last set, to 1, the solved pose.
  double max_step = std::numeric_limits<double>::infinity();  ///< Pixels any joint may move, 0 or more.
  double max_turn = std::numeric_limits<double>::infinity();  ///< Degrees any joint may turn, 0 or more.
};

/// A wave that travels from the root to the tip, on top of whatever else poses the chain.
struct Wave {
  double amplitude = 30;             ///< Degrees that a link swings to either side.
  std::optional<double> wavelength;  ///< Pixels, above 0. The chain's length if unset.
  double period = 60;                ///< Frames, not 0. Negative runs toward the root.
  double phase = 0;                  ///< Degrees of a cycle.
  double ramp = 0.5;                 ///< From 0, where all links swing alike, to 1, where the root is still.
};

/// Makes the chain an elastic rod, which lags and overshoots on its way to the pose that it is given.
struct Spring {
  double stiffness = 0.2;  ///< How hard it returns, in (0, 1].
  double damping = 0.1;    ///< Share of the swing's speed lost each frame, in [0, 1].
  Point gravity = {};      ///< Pixels per frame per frame.
};

/// Makes the chain hang and swing from its root.
struct Rope {
  Point gravity = {0, 0.4};     ///< Pixels per frame per frame.
  double friction = 0.01;       ///< Share of the speed lost each frame, in [0, 1].
  std::optional<Anchor> pin;    ///< What holds the tip, until it vanishes.
  std::optional<double> floor;  ///< The y that joints do not fall below.
  /// What it drapes over. If unset, the maps of the scene that it is in.
  std::optional<std::vector<Obstacle>> obstacles = {};
  double grip = 0.5;  ///< Friction against them and the floor, in [0, 1]: the slope that it just rests on.
};

/// How the loose part of a cut chain falls. One that takes a pin with it hangs there and does not fade.
struct Fall {
  std::optional<Point> gravity;   ///< Pixels per frame per frame. If unset, the rope's, or 0.3 down.
  Point velocity = {};            ///< Pixels per frame, added to the motion that it had.
  double spin = 0;                ///< Degrees per frame.
  std::optional<double> floor;    ///< The y that joints do not fall below.
  std::optional<int> life = 150;  ///< Frames until it has faded and vanished, at least 1.
  /// What it lands on. If unset, the rope's, the map that the leg walks on, or the maps of its scene.
  std::optional<std::vector<Obstacle>> obstacles = {};
};

/// A key pose, and the way to it from the pose before. What it leaves out stays as in that pose.
///
/// A free joint takes the short way round. To spin one, count the turns: an angle of 360 or more, either way,
/// that is a whole turn or more from the angle last given, is gone to as written.
struct KeyPose {
  std::vector<double> angles;  ///< Degrees, one for each link, or none.
  int frames = 30;             ///< At least 1.
  Easing easing = {Easing::Shape::sine, Easing::Side::in_out};
  std::optional<double> angle = {};  ///< Of the first joint, where there are no `angles`.
  std::vector<double> bend = {};     ///< Of the others, likewise: one for all, or one for each.
};

/// What `Chain::update` advances. A chain is a spring or a rope, never both.
enum class ChainMotion : std::uint8_t { wave, spring, rope, keys };

}  // namespace kagari
