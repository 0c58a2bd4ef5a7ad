#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "kagari/core/anchor.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari {

/// World pixels.
struct CameraBounds {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  friend bool operator==(const CameraBounds&, const CameraBounds&) = default;
};

struct FollowDef {
  double lag = 0;     ///< About how many frames it stays behind. At least 0.
  Point offset{};     ///< World pixels, from the target to the middle of the screen.
  Point dead_zone{};  ///< Screen pixels: the size of a box in the middle in which the target moves freely.
};

/// Chooses what part of the world is on screen. Its fields may be changed or tweened at any time; an
/// impossible one throws InvalidArgument when it is used.
class Camera {
 public:
  static constexpr double min_zoom = 0.01;
  static constexpr double max_zoom = 100;

  Point screen{640, 480};  ///< The size of the canvas. A Scene keeps it up to date.
  double zoom = 1;         ///< Screen pixels for each world pixel.
  double angle = 0;        ///< Degrees that the camera is turned clockwise. The world turns the other way.
  /// The view stays inside, also when it is turned or shaken. Where they are too small it is centred.
  std::optional<CameraBounds> bounds;

  /// The point of the world in the middle of the screen. It starts where the view shows the world as it is.
  [[nodiscard]] Point position() const;
  void move_to(Point place);
  void set_x(double x) { put(0, x); }
  void set_y(double y) { put(1, y); }

  /// Keeps the target in the middle until it vanishes. Before the first `update`, it jumps there.
  void follow(const Anchor& target, const FollowDef& def = {});
  void stop_following() { target_.reset(); }
  [[nodiscard]] const std::optional<Anchor>& target() const { return target_; }

  /// By up to `strength` screen pixels, dying away. A weaker shake never ends a stronger.
  void shake(double strength = 8, double frames = 20);

  /// Neither feels a shake.
  [[nodiscard]] Point to_world(Point on_screen) const;
  [[nodiscard]] Point to_screen(Point in_world) const;

  /// Advances one frame.
  void update();
  /// The same for its shake alone.
  void update_shake();
  /// A copy that is `share` of the way back to an earlier one.
  [[nodiscard]] Camera back_toward(const Camera& earlier, double share) const;
  /// For Canvas::view. What is drawn through it scrolls `parallax` times as far as the world, on each axis.
  [[nodiscard]] View view(Point parallax = {1, 1}) const;

 private:
  struct Axis {
    std::optional<double> middle;
    double shift = 0;  ///< From the middle to what is shown there, since the target is drawn in steps.
    double grid = 0;   ///< The view's corner lies whole screen pixels from this.
  };

  struct Range {
    double low;
    double high;
  };

  void put(int axis, double middle);
  void settle_on(Point goal, const Anchor::Reading& target, bool steadily);
  [[nodiscard]] Range range(int axis) const;
  [[nodiscard]] double confined(int axis, double middle) const;
  [[nodiscard]] double middle(int axis) const;
  [[nodiscard]] Point shifted() const;
  [[nodiscard]] double on_whole_pixels(int axis, double middle, double grid) const;
  [[nodiscard]] double shown(int axis, double jolt) const;
  [[nodiscard]] double tremor() const;

  std::array<Axis, 2> axes_;
  std::optional<Anchor> target_;
  FollowDef following_;
  double shake_strength_ = 0;
  double shake_left_ = 0;
  double shake_frames_ = 0;
  std::int64_t age_ = 0;
};

}  // namespace kagari
