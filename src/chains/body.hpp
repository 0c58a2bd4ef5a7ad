#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "chains/boxed.hpp"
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

  // What posing and drawing read comes first, to share cache lines.
  bool gone = false;
  bool mirror = false;
  bool any_limit = false;
  bool placed = false;      ///< Whether `joints` follows from `angles` as they are now.
  bool headed = false;      ///< The same for `headings`.
  bool loose = false;       ///< Cut off: the cord carries the root.
  std::optional<int> life;  ///< Frames left.
  std::optional<Joint> parent;
  Placement anchor;  ///< Used when there is no parent.
  Point offset;

  std::vector<Bone> bones;
  std::vector<double> posed;   ///< As last set, or played.
  std::vector<double> base;    ///< As last set, played or solved.
  std::vector<double> sway;    ///< What the wave adds. Empty without one.
  std::vector<double> angles;  ///< As shown.
  std::vector<Point> joints;   ///< Read it through `local_joints`.

  Boxed<Reacher> reacher;
  Boxed<Trail> trail;
  Boxed<Rod> rod;
  Boxed<Cord> cord;
  Boxed<Skin> skin;
  Pieces pieces;
  ChainLook shown;  ///< `look` with every width filled in.

  std::vector<std::optional<Limit>> limits;  ///< As given, whole turns included.
  ChainLook look;
  double length = 0;
  double plain_width = 0;         ///< Of a link with no image and no width.
  std::vector<double> headings;   ///< Read it through `local_joint`.
  std::vector<double> rest, aim;  ///< `posed` and `base` with the wave added, while they are needed.
  std::vector<std::weak_ptr<Socket>> sockets;

  std::optional<Wave> wave;
  double wave_cycle = 0;  ///< Degrees.
  Boxed<Playback> playback;

  /// The root and the tip at the last update, and how they moved before it, for a cut part to inherit.
  std::optional<std::array<Point, 2>> ends;
  std::array<Point, 2> end_velocities;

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
    if (!any_limit) return angle;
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
  void moved() { placed = headed = false; }
};

/// `inner`, which is given on the axes of `outer`, on the axes that `outer` is given on.
[[nodiscard]] Placement compose(const Placement& outer, const Placement& inner);

}  // namespace kagari::chains
