#include "kagari/scene/camera.hpp"

#include <algorithm>
#include <cmath>

#include "scene/checks.hpp"

namespace kagari {
namespace {

constexpr double farthest = 0x1p31;

double along(Point point, int axis) { return axis == 0 ? point.x : point.y; }

// How far a distance reaches past a box about 0.
double beyond(double distance, double box) { return distance - std::clamp(distance, -box / 2, box / 2); }

}  // namespace

// Where the middle may be. `low` is above `high` if the bounds are too small for the view.
Camera::Range Camera::range(int axis) const {
  scene::within(min_zoom, max_zoom, zoom, "zoom");
  const auto [sin, cos] = math::sin_cos(scene::finite(angle, "angle"));
  if (!bounds) return {-HUGE_VAL, HUGE_VAL};
  const double first = axis == 0 ? bounds->left : bounds->top;
  const double last = axis == 0 ? bounds->right : bounds->bottom;
  if (!(scene::finite(first, "bounds") < scene::finite(last, "bounds"))) {
    throw InvalidArgument("bounds must end after they start, not go from " + to_text(first) + " to " +
                          to_text(last));
  }
  const double span = std::abs(cos) * along(screen, axis) + std::abs(sin) * along(screen, 1 - axis);
  return {first + span / (2 * zoom), last - span / (2 * zoom)};
}

double Camera::confined(int axis, double middle) const {
  const auto [low, high] = range(axis);
  return low < high ? std::clamp(middle, low, high) : (low + high) / 2;
}

double Camera::middle(int axis) const {
  return confined(axis, axes_.at(axis).middle.value_or(along(screen, axis) / 2));
}

Point Camera::position() const { return {middle(0), middle(1)}; }

void Camera::put(int axis, double middle) {
  axes_.at(axis) = {.middle = scene::finite(middle, axis == 0 ? "x" : "y")};
}

void Camera::move_to(Point place) {
  scene::finite(place.y, "y");
  put(0, place.x);
  put(1, place.y);
}

void Camera::follow(const Anchor& target, const FollowDef& def) {
  scene::at_least(0, def.lag, "lag");
  for (const int axis : {0, 1}) {
    scene::finite(along(def.offset, axis), "offset");
    scene::at_least(0, along(def.dead_zone, axis), "dead_zone");
  }
  const Anchor::Reading reading = target.read("target");
  if (age_ == 0) settle_on(reading.exact() + def.offset, reading, false);
  target_ = target;
  following_ = def;
}

// The middle chases the target's exact place, and the view is moved by what drawing cut off that place, so a
// target at a steady speed keeps to one spot of the screen. `steadily` keeps this from ever moving the world
// against the camera's own motion, which would make the world shiver instead.
void Camera::settle_on(Point goal, const Anchor::Reading& target, bool steadily) {
  for (const int axis : {0, 1}) {
    const double wanted = scene::finite(along(goal, axis), axis == 0 ? "x" : "y");
    const double from = middle(axis);
    const double shown_from = shown(axis, 0);
    const Axis before = axes_.at(axis);
    Axis& now = axes_.at(axis) = {.middle = wanted};
    if (middle(axis) != wanted) continue;

    now.shift = -along(target.fraction, axis);
    now.grid = along(target.pixel_grid(), axis);
    const double travel = wanted - from;
    if (steadily && (travel == 0 || (shown(axis, 0) - shown_from) * travel < 0)) {
      now.shift = before.shift - travel;
      now.grid = before.grid;
    }
  }
}

Camera Camera::back_toward(const Camera& earlier, double share) const {
  Camera between = *this;
  // More than half a screen in one update is a cut.
  if (distance(earlier.position(), position()) * zoom > length(screen) / 2) return between;
  between.zoom += (earlier.zoom - zoom) * share;
  between.angle += math::wrap_degrees(earlier.angle - angle) * share;
  for (const int axis : {0, 1}) {
    Axis& now = between.axes_.at(axis);
    now.middle = middle(axis) + (earlier.middle(axis) - middle(axis)) * share;
    now.shift += (earlier.axes_.at(axis).shift - now.shift) * share;
  }
  return between;
}

void Camera::update_shake() {
  ++age_;
  if (shake_left_ > 0) shake_left_ -= 1;
}

void Camera::update() {
  update_shake();
  const std::optional<Anchor> followed = target_;
  if (!followed) return;
  if (followed->vanished()) return target_.reset();

  const Anchor::Reading reading = followed->read("target");
  const Point from = position();
  Point goal = reading.exact() + following_.offset;
  if (const Point box = following_.dead_zone / zoom; box != Point{}) {
    const Point astray = rotated(goal - from, -angle);
    goal = from + rotated(Point{beyond(astray.x, box.x), beyond(astray.y, box.y)}, angle);
  }
  settle_on(following_.lag > 0 ? from + (goal - from) / (following_.lag + 1) : goal, reading, true);
}

void Camera::shake(double strength, double frames) {
  scene::at_least(1, frames, "frames");
  if (scene::at_least(0, strength, "strength") < tremor()) return;
  shake_strength_ = strength;
  shake_left_ = shake_frames_ = frames;
}

double Camera::tremor() const {
  return shake_left_ > 0 ? shake_strength_ * (shake_left_ / shake_frames_) : 0;
}

Point Camera::shifted() const {
  return {confined(0, middle(0) + axes_[0].shift), confined(1, middle(1) + axes_[1].shift)};
}

Point Camera::to_world(Point on_screen) const {
  return shifted() + rotated(on_screen - screen / 2, angle) / zoom;
}

Point Camera::to_screen(Point in_world) const {
  return screen / 2 + rotated(in_world - shifted(), -angle) * zoom;
}

// On whole screen pixels images stay sharp. A hair more than a half keeps a tie from flickering.
double Camera::on_whole_pixels(int axis, double middle, double grid) const {
  constexpr double half = 0.51;
  const double corner = (middle - grid) * zoom - along(screen, axis) / 2;
  return middle + (std::floor(corner + half) - corner) / zoom;
}

// A jolt that would leave the bounds bounces off them, so that a shake in a corner is no weaker.
double Camera::shown(int axis, double jolt) const {
  const Range allowed = range(axis);
  const double low = std::min(allowed.low, allowed.high);
  const double high = std::max(allowed.low, allowed.high);
  const double still = middle(axis) + axes_.at(axis).shift;
  const double shaken = still + jolt < low || still + jolt > high ? still - jolt : still + jolt;
  return std::clamp(on_whole_pixels(axis, shaken, axes_.at(axis).grid), low, high);
}

View Camera::view(Point parallax) const {
  // Two waves that never fall into step look random, and take nothing from the game's random numbers.
  const auto age = static_cast<double>(age_);
  const Point jolt = Point{math::sin(age * 137), math::cos(age * 101)} * (tremor() / zoom);
  const auto centre = [&](int axis) {
    const double world = shown(axis, along(jolt, axis));
    const double share = scene::finite(along(parallax, axis), "parallax");
    const double home = along(screen, axis) / 2;
    return share == 1 ? world : on_whole_pixels(axis, home + (world - home) * share, 0);
  };
  const Point origin = Point{centre(0), centre(1)} - rotated(screen / 2, angle) / zoom;
  if (!(std::abs(origin.x) <= farthest && std::abs(origin.y) <= farthest))
    throw InvalidArgument("the view cannot be at " + to_text(origin.x) + ", " + to_text(origin.y));
  return {.origin = origin,
          .zoom = static_cast<float>(zoom),
          .angle = angle == 0 ? 0 : static_cast<float>(-math::wrap_degrees(angle))};
}

}  // namespace kagari
