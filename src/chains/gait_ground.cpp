// Where the ground is under a Gait.
#include <algorithm>
#include <cmath>
#include <utility>

#include "chains/checks.hpp"
#include "chains/plane.hpp"
#include "kagari/chains/gait.hpp"
#include "kagari/collision/terrain.hpp"

namespace kagari {

using namespace chains;

namespace {

constexpr double body_easing = 0.25;  ///< Share of the way to its height that the body goes in a frame.

/// The floor at `x` that a leg this long could get to from its hip, without going through a wall or a
/// ceiling.
double floor_from(const collision::Terrain& terrain, Point hip, double x, double length, double depth) {
  const auto height = [](const std::optional<collision::Impact>& floor) {
    return floor ? floor->point.y : unbounded;
  };
  if (terrain.solid_at(hip)) return height(terrain.ground({x, hip.y}, depth));

  // It reaches out level with its hip, or else over what is in the way.
  for (const double rise : {0.0, 0.25, 0.5, 0.75}) {
    const Point start{hip.x, hip.y - rise * length};
    if (rise > 0 && terrain.sweep(hip, start)) break;
    if (const Point over{x, start.y}; !terrain.sweep(start, over) && !terrain.solid_at(over))
      return height(terrain.ground(over, depth + rise * length));
  }
  return unbounded;
}

}  // namespace

/// Infinity for a pit, and on a map, for one that is deeper than `depth`, or for a wall.
double Gait::ground_at(Point hip, double x, double length, double depth) const {
  if (map_) return floor_from(*map_->terrain(), hip, x, length, depth);
  const double y = ground_(x);
  if (std::isnan(y)) check("the height of the ground", y);
  return y;
}

Point Gait::on_ground(const Leg& leg, Point point) const {
  if (!side_on()) return point;
  const double y = ground_at(leg.hip, point.x, leg.chain.length(), 2 * leg.chain.length());
  // A bottomless pit is only a very deep one.
  return {point.x, std::clamp(y, -max_number, max_number)};
}

// It rides over the mean of the ground that its feet could be on, and so takes no notice of a narrow pit.
void Gait::carry_body(double height) {
  if (body_->vanished()) return;
  const Point place = body_->position();
  double leg_length = 0;
  double spread = 0;
  for (const Leg& leg : legs_) {
    leg_length = std::max(leg_length, leg.chain.length());
    spread = std::max(spread, std::abs(to_world(leg.chain.mount(), leg.stance).x - place.x));
  }
  spread = std::max(spread, stride_ / 2);

  constexpr int samples = 4;  // To each side.
  std::vector<double> floors;
  for (int i = -samples; i <= samples; ++i)
    floors.push_back(ground_at(place, place.x + spread * i / samples, leg_length, unbounded));
  const double highest = std::ranges::min(floors);
  if (!(std::abs(highest) < max_number)) return;
  std::erase_if(floors, [&](double y) { return y > highest + std::max(leg_length - height, spread); });
  double mean = 0;
  for (const double y : floors) mean += y / static_cast<double>(floors.size());
  const double share = std::exchange(carried_, true) ? body_easing : 1;
  body_->move_to({place.x, place.y + (mean - height - place.y) * share});
}

}  // namespace kagari
