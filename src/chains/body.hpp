#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "chains/cord.hpp"
#include "chains/reacher.hpp"
#include "chains/rod.hpp"
#include "chains/skin.hpp"
#include "chains/trail.hpp"
#include "kagari/chains/chain.hpp"

namespace kagari::chains {

/// What all the Joints of one point share, so that a cut can move them together.
struct Socket {
  std::shared_ptr<Body> body;
  std::size_t index = 0;
};

/// Key poses being played.
struct Playback {
  std::vector<KeyPose> keys;
  std::vector<double> from;
  std::size_t key = 0;
  int frame = 0;
  bool loop = false;
};

/// A chain's state. Only angles are stored, so lengths cannot drift. They pass through layers:
///
///     posed --reach, follow--> base --plus sway--> aim --spring--> angles
///
/// A rope writes `angles` and `base` directly.
struct Body {
  Body() = default;
  Body(const Body&) = default;
  Body(Body&&) = delete;
  Body& operator=(const Body&) = delete;
  Body& operator=(Body&&) = delete;
  ~Body();

  std::vector<Bone> bones;
  std::vector<std::optional<Limit>> limits;  ///< As given, whole turns included.
  double length = 0;

  std::vector<double> posed;      ///< As last set, or played.
  std::vector<double> base;       ///< As last set, played or solved.
  std::vector<double> sway;       ///< What the wave adds. Empty without one.
  std::vector<double> angles;     ///< As shown.
  std::vector<double> rest, aim;  ///< `posed` and `base` with the wave added, while they are needed.

  std::optional<Joint> parent;
  Placement anchor;  ///< Used when there is no parent.
  Point offset;
  bool mirror = false;
  bool gone = false;
  std::vector<std::weak_ptr<Socket>> sockets;

  Reacher reacher;
  std::optional<Wave> wave;
  double wave_cycle = 0;  ///< Degrees.
  std::optional<Playback> playback;
  std::optional<Rod> rod;
  std::optional<Cord> cord;
  std::optional<Trail> trail;
  bool loose = false;       ///< Cut off: the cord carries the root.
  std::optional<int> life;  ///< Frames left.

  /// The root and the tip at the last update, and how they moved before it, for a cut part to inherit.
  std::optional<std::array<Point, 2>> ends;
  std::array<Point, 2> end_velocities;

  ChainLook look;   ///< As given.
  ChainLook shown;  ///< With every width filled in.
  double plain_width = 0;
  Pieces pieces;
  Skin skin;

  [[nodiscard]] Body* parent_body() const { return parent ? parent->socket_->body.get() : nullptr; }
  [[nodiscard]] bool vanished() const;

  /// The axes on screen that the first angle is measured from.
  [[nodiscard]] Placement root();

  /// On the root's axes.
  [[nodiscard]] std::span<const Point> local_joints();
  [[nodiscard]] Placement local_joint(std::size_t index);
  void world_joints(const Placement& root, std::vector<Point>& out);

  /// The legal angle for joint `index` that stands for `angle`.
  [[nodiscard]] double legal(std::size_t index, double angle) const {
    const std::optional<Limit>& limit = limits[index];
    if (!limit || (angle >= limit->min && angle <= limit->max)) return angle;
    if (index > 0 && bones[index].limited()) return bones[index].clamp(angle);
    return Bone{.low = limit->min, .high = limit->max}.nearest(angle);
  }

  /// Writes `pose` plus the wave, within the limits, to `out`.
  void add_sway(std::span<const double> pose, std::vector<double>& out) const;

  /// Shows `base` plus the wave, unless a spring is to carry the chain there.
  void show_base();

  /// Call after setting `posed` and `base` by hand.
  void show_pose();

  /// Sets `base` to the directions from each of `points`, which are on screen, to the next.
  void lay_along(const Placement& root, std::span<const Point> points);

  /// Call after changing `angles`.
  void moved() { placed_ = headed_ = false; }

 private:
  std::vector<Point> joints_;
  std::vector<double> headings_;
  bool placed_ = false;
  bool headed_ = false;
};

/// `inner`, which is given on the axes of `outer`, on the axes that `outer` is given on.
[[nodiscard]] Placement compose(const Placement& outer, const Placement& inner);

}  // namespace kagari::chains
