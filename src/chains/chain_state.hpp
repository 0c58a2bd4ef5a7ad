#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "chains/heap_optional.hpp"
#include "chains/ik_tracker.hpp"
#include "chains/rope/simulation.hpp"
#include "chains/skin.hpp"
#include "chains/spring_simulation.hpp"
#include "chains/trail.hpp"
#include "kagari/chains/chain.hpp"

namespace kagari::chains {

/// What all the Joints of one point share, so that a cut can move them together.
struct JointState final : Anchor::Source {
  JointState(std::shared_ptr<ChainState> owner, std::size_t place) : chain(std::move(owner)), index(place) {}

  std::shared_ptr<ChainState> chain;
  std::size_t index;

  [[nodiscard]] Placement placement() const;
  [[nodiscard]] Anchor::Reading read() const override;
  [[nodiscard]] bool vanished() const override;
};

/// Key poses being played.
struct Playback {
  std::vector<KeyPose> keys;  ///< Each has all its `angles`.
  std::vector<double> from;   ///< Where the move to the present key began.
  std::size_t key = 0;
  int frame = 0;
  bool loop = false;
};

/// A chain's state. Only angles are stored, so lengths cannot drift. They pass through layers:
///
///     posed --reach, follow--> base --plus sway--> aim --spring--> angles
///
/// A rope writes `angles` and `base` directly.
///
/// Reading an Anchor runs the program's code, which may change this very chain. So only `vanished` and
/// the `follow_` functions do it, and a method calls those before it looks at anything else.
struct ChainState : std::enable_shared_from_this<ChainState> {
  ChainState() = default;
  ChainState(const ChainState&) = default;
  ChainState(ChainState&&) = delete;
  ChainState& operator=(const ChainState&) = delete;
  ChainState& operator=(ChainState&&) = delete;
  ~ChainState();

  // What posing and drawing read comes first, to share cache lines.
  bool gone = false;
  bool mirror = false;
  bool any_limit = false;
  bool placed = false;      ///< Whether `joints` follows from `angles` as they are now.
  bool headed = false;      ///< The same for `headings`.
  bool loose = false;       ///< Cut off: the rope carries the root.
  bool reading = false;     ///< The anchor is being read, and may be asking the chain where it is.
  std::optional<int> life;  ///< Frames left.
  std::shared_ptr<JointState> parent;
  Point offset;      ///< From the parent.
  Anchor anchor;     ///< Used when there is no parent.
  Placement origin;  ///< Where the anchor was last, with the fraction that drawing cuts off.
  Point fraction;
  std::optional<Point> tip_fraction;  ///< The same, of what holds the tip: a pin, or the ground.

  std::vector<Bone> bones;
  std::vector<double> posed;   ///< As last set, or played.
  std::vector<double> base;    ///< As last set, played or solved.
  std::vector<double> sway;    ///< What the wave adds. Empty without one.
  std::vector<double> angles;  ///< As shown.
  std::vector<Point> joints;   ///< Read it through `local_joints`.

  HeapOptional<IkTracker> ik;
  HeapOptional<Trail> trail;
  HeapOptional<SpringSimulation> spring;
  HeapOptional<RopeSimulation> rope;
  HeapOptional<Skin> skin;
  LinkSprites sprites;
  ChainLook shown;  ///< `look` with every width filled in.

  std::vector<std::optional<Limit>> limits;  ///< As given, whole turns included.
  ChainLook look;
  double length = 0;
  std::size_t texture_bytes = 0;
  double plain_width = 0;         ///< Of a link with no image and no width.
  std::vector<double> headings;   ///< Read it through `local_joint`.
  std::vector<double> rest, aim;  ///< `posed` and `base` with the wave added, while they are needed.
  std::vector<std::weak_ptr<JointState>> joint_states;

  std::vector<Obstacle> default_obstacles;  ///< Of a rope that is given none, and of what is cut off.

  std::optional<Wave> wave;
  double wave_cycle = 0;  ///< Degrees.
  HeapOptional<Playback> playback;

  /// The root and the tip at the last update, and how they moved before it, for a cut part to inherit.
  std::optional<std::array<Point, 2>> ends;
  std::array<Point, 2> end_velocities;

  [[nodiscard]] ChainState* parent_chain() const { return parent ? parent->chain.get() : nullptr; }
  /// Whether it, or a chain that it is rooted on, has vanished.
  [[nodiscard]] bool stopped() const;
  /// The same, or whether the anchor of the whole skeleton has.
  [[nodiscard]] bool vanished();

  /// Brings the root of the skeleton to where its anchor is now.
  void follow_anchor();
  /// Both at once, which is quicker.
  [[nodiscard]] bool follow_unless_vanished();
  /// Call with what the anchor said.
  void set_origin(const Anchor::Reading& read);
  /// Brings a rope's pin to where its anchor is now, or lets go of one that has vanished.
  void follow_pin();
  /// Call with a rope's new pin and what it said.
  void set_pin(std::optional<Anchor> pin, const std::optional<Anchor::Reading>& read);

  /// How far short of its true place joint `index` is drawn, to stay with a Sprite on whole pixels.
  [[nodiscard]] Point fraction_at(std::size_t index) const;
  /// How much of that comes from `tip_fraction`.
  [[nodiscard]] double tip_share(std::size_t index) const;

  /// The axes on screen that the first angle is measured from.
  [[nodiscard]] Placement root();
  /// The same, without keeping the shown pose off a floor.
  [[nodiscard]] Placement compose_root();
  /// Joint `index`, on screen.
  [[nodiscard]] Placement world_joint(std::size_t index);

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

  /// Sets `pose` to the directions from each of `points`, which are on screen, to the next.
  void aim_along(const Placement& root, std::span<const Point> points, std::vector<double>& pose) const;
  void lay_along(const Placement& root, std::span<const Point> points) { aim_along(root, points, base); }

  /// As `Chain::reach`, for input that has been checked.
  bool reach(Point target, const Reach& how);

  /// Advances a rope by a frame, and shows it.
  void swing();
  /// Call after posing what may be a rope.
  void repose_rope();
  /// Call after changing a rope's obstacles, or the default ones.
  void choose_obstacles();
  /// Moves a rope's cargo, which runs the program's code.
  void carry_loads();
  void drop_loads(const std::function<bool(const LoadState&)>& dropped);
  /// On screen, that many pixels from the root.
  [[nodiscard]] Point point_along(double along);

  /// Turns the joints of `pose` so that none is below the rope's floor. Returns whether any was.
  bool clear_floor(const Placement& root, std::vector<double>& pose) const;

  /// Call after changing `angles`.
  void moved() { placed = headed = false; }

 private:
  [[nodiscard]] ChainState& top();
  void read_anchor();
};

/// What `anchor` says now. Throws InvalidArgument, blaming `name`, for a place that a chain cannot be at.
[[nodiscard]] Anchor::Reading checked_reading(const Anchor& anchor, const char* name);
/// The same for a pin. Unset if there is none, or it has vanished.
[[nodiscard]] std::optional<Anchor::Reading> read_pin(const std::optional<Anchor>& pin);

}  // namespace kagari::chains
