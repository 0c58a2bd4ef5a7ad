#include "chains/rope/floor.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace kagari::chains {
namespace {

constexpr int most_tips = 60;  ///< Half degrees.
constexpr int most_nudges = 48;
constexpr double most_nudge = 1;  ///< Degrees, of all the joints together.

/// Lays a chain's links from the root, on axes that start there and have +y pointing at the floor.
class FloorLayout {
 public:
  FloorLayout(std::span<const Bone> bones, const Placement& root, double floor, std::span<double> angles)
      : bones_(bones),
        angles_(angles),
        room_(floor - root.position.y),
        root_heading_(root.mirrored ? 180 - root.angle : root.angle),
        wanted_(bones.size() + 1) {
    place();
  }

  [[nodiscard]] bool sunk() const {
    return std::ranges::any_of(wanted_, [&](Point joint) { return joint.y > room_ + floor_slop; });
  }

  /// Lifts the lowest joint again and again, each time by the least turn that limits allow. This finds the
  /// nearest pose above the floor, unless the limits have jammed.
  void nudge() {
    std::vector<double> turns(bones_.size());
    for (int round = 0; round < most_nudges && room_ >= 0; ++round) {
      const auto lowest = std::ranges::max_element(wanted_, {}, [](Point joint) { return joint.y; });
      if (lowest->y <= room_ + floor_slop) return;
      const auto sunk = static_cast<std::size_t>(lowest - wanted_.begin());
      double lift = 0;
      double total = 0;
      for (std::size_t i = 0; i < sunk; ++i) {
        const double lever = (lowest->x - wanted_[i].x) * radian;
        const auto carried = static_cast<double>(bones_.size() - i);
        const bool free = lever > 0 ? angles_[i] > bones_[i].low : angles_[i] < bones_[i].high;
        turns[i] = free ? -lever / (carried * carried) : 0;
        lift -= turns[i] * lever;
        total += std::abs(turns[i]);
      }
      if (lift == 0) return;
      const double scale = std::min((lowest->y - room_ + 0.01) / lift, most_nudge / total);
      for (std::size_t i = 0; i < sunk; ++i) angles_[i] = bones_[i].clamp(angles_[i] + turns[i] * scale);
      place();
    }
  }

  /// Where limits have jammed it on two joints, a slight turn of the whole chain takes it over one of them.
  void tip_over() {
    for (int step = 2; step <= 2 * most_tips + 1; ++step) {
      const double turn = (step % 2 == 0 ? step : 1 - step) * 0.25;
      const Point unit = direction(turn);
      const auto clear = [&](Point joint) { return rotate(joint, unit).y <= room_; };
      if (bones_[0].clamp(angles_[0] + turn) != angles_[0] + turn || !std::ranges::all_of(wanted_, clear))
        continue;
      angles_[0] += turn;
      return place();
    }
  }

  /// Aims each link at where its end was, but not into the floor.
  void lay() {
    joints_.assign(bones_.size() + 1, {.heading = root_heading_});
    const bool stiff = std::ranges::any_of(bones_.subspan(1), &Bone::limited);
    const std::vector<double> sides = landing_sides();
    bool hopeless = room_ < 0;
    for (std::size_t i = 0; i < bones_.size();) {
      // Under limits it only leans that way, since a link that overshoots cannot turn back.
      const double most = stiff ? 0.25 * bones_[i].length : unbounded;
      const Point link = wanted_[i + 1] - wanted_[i] + shorten(wanted_[i] - joints_[i].at, most);
      const double side = stiff || std::abs(link.x) < 1e-9 ? sides[i] : std::copysign(1.0, link.x);
      const Point aim = link_above(link, bones_[i].length, room_ - joints_[i].at.y, side);
      set(i, bones_[i].length > 0 ? angle_for(i, joints_[i], heading(aim)) : angles_[i]);
      if (++i; hopeless || joints_[i].at.y <= room_ + floor_slop) continue;

      // A limit has kept the link from turning far enough, so those before it have to give.
      Turn turn = latest_turn(i, side);
      if (const Turn other = turn.clears ? turn : latest_turn(i, -side); other.clears) turn = other;
      hopeless = !turn.clears;
      i = level_out(turn, i, [&](std::size_t link_index, double angle, Point) {
        set(link_index, angle);
        return true;
      });
    }
  }

 private:
  struct Joint {
    Point at = {};
    double heading = 0;  ///< Of the link that ends here.
  };
  /// Every joint after `start` turns as far as it can toward lying level, and the one at it turns in part.
  struct Turn {
    double start = 0;
    double side = 1;
    bool clears = false;
  };

  void place() {
    place_joints(bones_, angles_, wanted_);
    const Point turn = direction(root_heading_);
    for (Point& joint : wanted_) joint = rotate(joint, turn);
  }

  /// For each link, the way that the chain runs, +1 or -1 in x, where it next stops going down.
  [[nodiscard]] std::vector<double> landing_sides() const {
    std::vector<double> sides(bones_.size());
    double side = 0;
    for (std::size_t i = sides.size(); i-- > 0;) {
      const Point link = wanted_[i + 1] - wanted_[i];
      if (std::abs(link.x) > std::max((side == 0 ? 0.1 : 2) * link.y, 1e-9)) side = link.x;
      sides[i] = side < 0 ? -1 : 1;
    }
    return sides;
  }

  [[nodiscard]] double angle_for(std::size_t i, const Joint& joint, double heading) const {
    return bones_[i].nearest(angles_[i] + wrap(heading - joint.heading - angles_[i]));
  }

  [[nodiscard]] Joint after(std::size_t i, const Joint& joint, double angle) const {
    return {joint.at + direction(joint.heading + angle) * bones_[i].length, joint.heading + angle};
  }

  void set(std::size_t i, double angle) { joints_[i + 1] = after(i, joints_[i], angles_[i] = angle); }

  /// Gives `visit` each link of the turn, its angle and its end, until it returns false, or the chain has
  /// stopped going down and has passed joint `until`. Returns the next link.
  template <typename Visit>
  std::size_t level_out(Turn turn, std::size_t until, const Visit& visit) const {
    auto i = static_cast<std::size_t>(turn.start);
    double share = 1 - (turn.start - static_cast<double>(i));
    for (Joint joint = joints_[i]; i < bones_.size(); ++i, share = 1) {
      const double straight = share < 1 ? angles_[i] : bones_[i].clamp(0);
      const double dive = 90 - turn.side * wrap(90 - joint.heading - straight);  // Degrees below level.
      if (i >= until && dive <= 1e-9) break;
      const double full = bones_[i].clamp(straight - turn.side * dive);
      const double angle = straight + (full - straight) * share;
      joint = after(i, joint, angle);
      if (!visit(i, angle, joint.at)) break;
    }
    return i;
  }

  /// The turn toward `side` that starts as late as it can, and keeps joint `sunk` and its like off the floor.
  [[nodiscard]] Turn latest_turn(std::size_t sunk, double side) const {
    const auto clears = [&](double start) {
      bool above = true;
      level_out({start, side}, sunk, [&](std::size_t, double, Point end) { return above = end.y <= room_; });
      return above;
    };
    auto late = static_cast<double>(sunk);
    double early = late - 1;
    for (double back = 2; !clears(early); back *= 2) {
      if (early == 0) return {0, side, false};
      late = early;
      early = std::max(early - back, 0.0);
    }
    while (late - early > 1e-4) (clears((early + late) / 2) ? early : late) = (early + late) / 2;
    return {early, side, true};
  }

  std::span<const Bone> bones_;
  std::span<double> angles_;
  double room_;  ///< From the root down to the floor.
  double root_heading_;
  std::vector<Point> wanted_;
  std::vector<Joint> joints_;
};

}  // namespace

Point link_above(Point link, double size, double room, double side) {
  const double now = length(link);
  link = now > 0 ? link * (size / now) : Point{std::copysign(size, side), 0};
  if (link.y <= room) return link;
  const double drop = std::max(room, -size);
  return {std::copysign(std::sqrt(std::max(size * size - drop * drop, 0.0)), side), drop};
}

bool below_floor(std::span<const Bone> bones, const Placement& root, double floor, std::span<double> angles) {
  return FloorLayout(bones, root, floor, angles).sunk();
}

bool raise_pose(std::span<const Bone> bones, const Placement& root, double floor, std::span<double> angles) {
  FloorLayout layout(bones, root, floor, angles);
  if (!layout.sunk()) return false;
  if (std::ranges::any_of(bones.subspan(1), &Bone::limited)) {
    layout.nudge();
    if (layout.sunk()) layout.tip_over();
  }
  if (layout.sunk()) layout.lay();
  return true;
}

}  // namespace kagari::chains
