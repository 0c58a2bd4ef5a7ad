#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "kagari/chains/load.hpp"
#include "kagari/chains/look.hpp"
#include "kagari/chains/motion.hpp"
#include "kagari/collision/shape.hpp"
#include "kagari/core/anchor.hpp"
#include "kagari/render/paint.hpp"

namespace kagari {

class Canvas;
class Gait;

namespace chains {
struct ChainState;
struct JointState;
}  // namespace chains

/// The angles that a joint can take, in degrees from its parent. A whole turn or more leaves it free.
struct Limit {
  double min = -180;
  double max = 180;
};

/// One rigid piece, and the joint at its start.
struct Link {
  double length = 20;          ///< Pixels, from 0 to 1,000,000.
  double angle = 0;            ///< Degrees clockwise from its parent.
  std::optional<Limit> limit;  ///< Unset for a free joint.
  double stiffness = 0;        ///< From 0 to 1, at which `reach` never turns the joint.
};

/// A live view of a point on a chain. It keeps the chain alive, and goes with the loose part after a cut.
class Joint {
 public:
  /// Where it is now. Its angle is that of the link that starts there, or for the tip, ends there.
  [[nodiscard]] Placement placement() const;
  [[nodiscard]] Point position() const { return placement().position; }
  [[nodiscard]] double angle() const { return placement().angle; }
  [[nodiscard]] std::size_t index() const;
  [[nodiscard]] bool vanished() const;
  /// Follows it, so that a Joint can be given wherever an Anchor is taken.
  [[nodiscard]] Anchor anchor() const;

 private:
  friend class Chain;
  explicit Joint(std::shared_ptr<chains::JointState> state) : state_(std::move(state)) {}

  std::shared_ptr<chains::JointState> state_;
};

/// What a chain is rooted on: a point, a Placement, a Joint, a Sprite or any other Anchor.
using Root = Anchor;

/// A chain of like links, as in `Chain({.at = {320, 240}, .links = 12, .limit = Limit{-30, 30}})`.
struct ChainDef {
  Root at;
  int links = 8;                    ///< From 1 to `Chain::max_links`.
  double length = 20;               ///< Pixels, of each link.
  double angle = 0;                 ///< Degrees, of the first joint.
  double bend = 0;                  ///< Degrees, of every other joint.
  std::optional<Limit> limit;       ///< Binds every joint after the first.
  std::optional<Limit> root_limit;  ///< Binds the first.
};

/// Rigid links, end to end. Lengths and limits always hold, whatever moves it.
///
/// Copies are handles to one chain, as with Image; `clone` makes another. A bad argument throws
/// InvalidArgument and changes nothing. A chain and those rooted on it belong to one thread at a time.
class Chain {
 public:
  static constexpr int max_links = 100'000;
  static constexpr std::size_t max_loads = 1000;
  static constexpr double tolerance = 0.5;  ///< Pixels, or degrees of direction, that count as reached.

  /// A point on the line through the joints.
  struct Place {
    Point position;
    double along = 0;  ///< Pixels from the root.
    std::size_t link = 0;
  };

  explicit Chain(const ChainDef& def);
  Chain(const Root& at, std::span<const Link> links);
  [[nodiscard]] Chain clone() const;
  /// Whether both are handles to one chain.
  [[nodiscard]] bool same(const Chain& other) const { return state_ == other.state_; }

  [[nodiscard]] std::size_t size() const;  ///< The number of links. There is one joint more.
  [[nodiscard]] double length() const;     ///< Pixels, of all the links together.
  [[nodiscard]] Link link(std::size_t index) const;
  [[nodiscard]] Joint joint(std::size_t index) const;
  [[nodiscard]] Joint root() const { return joint(0); }
  [[nodiscard]] Joint tip() const { return joint(size()); }
  [[nodiscard]] std::vector<Point> positions() const;  ///< Of every joint, root first.
  [[nodiscard]] Place nearest(Point point) const;

  /// Roots the chain on `at`, plus an `offset` that turns with it, and follows it from then on.
  void attach(const Root& at, Point offset = {});
  [[nodiscard]] Root attachment() const;
  /// The axes on screen that the first angle is measured from.
  [[nodiscard]] Placement mount() const;

  /// Reflects the chain from left to right, or on a joint, across the link there. Its angles are unchanged.
  void set_mirror(bool mirror);
  [[nodiscard]] bool mirror() const;

  /// Degrees, one for each link, each from its parent. Setting them holds each to its limit.
  [[nodiscard]] std::span<const double> angles() const;
  void set_angles(std::span<const double> angles);
  void set_angle(double angle);  ///< Of the first joint.
  void set_bend(double bend);    ///< Of every other joint.
  /// The first and second joints as last posed or solved, without what a wave or a spring adds.
  [[nodiscard]] double angle() const;
  [[nodiscard]] double bend() const;

  /// Turns the joints to put the tip on `target`, or as near as it can go. True when it got there.
  bool reach(Point target, const Reach& how = {});

  /// Moves the root to `head`, and lays the links along the path that it has taken.
  void follow(Point head);

  /// These start a motion, or change its settings without disturbing it. `update` advances it.
  void wave(const Wave& wave);
  void spring(const Spring& spring);
  void rope(const Rope& rope);

  /// Moves through `keys` from the pose that it has now. Free joints take the short way: see KeyPose.
  void play(std::vector<KeyPose> keys, bool loop = false);
  void stop(ChainMotion motion);
  [[nodiscard]] bool running(ChainMotion motion) const;

  /// Gives a rope another pin, or lets it go.
  void pin(std::optional<Anchor> pin);
  [[nodiscard]] std::optional<Anchor> pinned_to() const;

  /// Gives a rope other obstacles. One that has moved since the last update pushes it.
  void set_obstacles(std::vector<Obstacle> obstacles);
  /// What it meets whenever it is a rope that was given no obstacles. A scene calls this with its maps.
  void set_default_obstacles(std::vector<Obstacle> obstacles);

  /// Hangs a weight on a rope. Each update moves the cargo to where the weight is.
  Load hang(const LoadDef& def = {}) { return hang(Cargo{}, def); }
  Load hang(Cargo cargo, const LoadDef& def = {});
  [[nodiscard]] std::vector<Load> loads() const;
  /// Rests a weight on the place nearest to `at`, for the next update only. `velocity` is what it lands with.
  /// It does nothing unless the chain is a rope.
  void press(Point at, double mass, Point velocity = {});
  /// Adds to the velocity of a rope and its loads: of all of it, of the link nearest to `at`, or of what is
  /// within `radius` of there, fading to nothing at that distance.
  void push(Point velocity, std::optional<Point> at = {}, std::optional<double> radius = {});
  /// How hard a link of a rope pulled in the last update, as mass times pixels per frame per frame.
  [[nodiscard]] double tension(std::size_t link = 0) const;

  /// Advances one frame.
  void update();

  /// Parts the chain at joint `index` and returns the links beyond it, which fall as they are updated.
  /// A cut at 0 takes them all, and this chain vanishes.
  Chain cut(std::size_t index, const Fall& fall = {});

  /// A chain that has vanished, or is rooted on one that has, no longer moves, draws or collides.
  void vanish();
  [[nodiscard]] bool vanished() const;

  void set_look(ChainLook look);
  [[nodiscard]] const ChainLook& look() const;
  [[nodiscard]] double width(std::size_t link) const;  ///< Pixels across, as drawn and as it collides.
  void draw(Canvas& canvas, Paint paint = {}, float z = 0) const;
  /// The two halves of `draw`, for a caller whose Anchor might destroy the canvas. The first reads the
  /// Anchor, and is false if there is nothing to draw. The second runs none of the program's code.
  [[nodiscard]] bool prepare_draw() const;
  void draw_prepared(Canvas& canvas, Paint paint = {}, float z = 0) const;

  /// Appends a capsule for each link.
  void add_shapes(std::vector<collision::Shape>& shapes) const;
  /// The link nearest to the root that overlaps `shape`.
  [[nodiscard]] std::optional<std::size_t> link_touching(const collision::Shape& shape) const;

  /// About how many bytes it holds once it has been updated and drawn. Takes constant time.
  [[nodiscard]] std::size_t memory_size() const;

 private:
  friend class Gait;
  friend class Load;
  explicit Chain(std::shared_ptr<chains::ChainState> state) : state_(std::move(state)) {}

  std::shared_ptr<chains::ChainState> state_;
};

}  // namespace kagari
