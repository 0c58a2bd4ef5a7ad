#include "chains/rope_simulation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "chains/floor.hpp"
#include "chains/tridiagonal.hpp"

namespace kagari::chains {
namespace {

constexpr int max_substeps = 24;
constexpr int max_passes = 4;
constexpr int max_floor_rounds = 8;
constexpr double floor_grip = 0.25;
constexpr double buckling_nudge = 0.02;  ///< Pixels.

/// A taut rope between two pins has no solution but a straight line, so it is left this share of slack.
constexpr double least_slack = 2e-4;

}  // namespace

RopeSimulation::RopeSimulation(const Rope& initial, std::vector<Point> joints)
    : def(initial), points(std::move(joints)), velocities(points.size()) {}

std::optional<Point> RopeSimulation::held_at() const {
  if (!pin) return std::nullopt;
  return Point{pin->x, std::min(pin->y, def.floor.value_or(unbounded))};
}

// Enough that neither a ripple under the rope's own weight nor a link's turn outruns a substep.
int RopeSimulation::substeps(Point root_move, Point pin_move) const {
  const double shortest = std::ranges::min(lengths_);
  const double ripple = std::sqrt(static_cast<double>(lengths_.size()) * length(def.gravity) / shortest);
  double fastest =
      std::max(length(root_move - velocities[1]), length(pin_move - velocities[lengths_.size() - 1]));
  for (std::size_t i = 0; i < lengths_.size(); ++i) {
    fastest = std::max(fastest, length(velocities[i + 1] - velocities[i]));
  }
  const double wanted = std::max(ripple * (pin ? 8 : 3), 4 * fastest / shortest);
  return static_cast<int>(std::clamp(wanted + 1, 4.0, double{max_substeps}));
}

void RopeSimulation::step(std::span<const Bone> bones, const Placement& root, bool loose) {
  const std::size_t count = bones.size();
  // Weights that nearly coincide would spin about each other too fast to follow.
  const double shortest = std::max(0.1 * total_length(bones) / static_cast<double>(count), 0.01);
  lengths_.resize(count);
  for (std::size_t i = 0; i < count; ++i) lengths_[i] = std::max(bones[i].length, shortest);
  const double reach = std::accumulate(lengths_.begin(), lengths_.end(), 0.0);

  if (const Point jump = root.position - points[0]; !loose && length(jump) > reach) {
    for (Point& point : points) point = point + jump;
  }
  weights_.assign(count + 1, 1);
  if (!loose) {
    weights_[0] = 0;
    velocities[0] = root.position - points[0];
  }
  if (const std::optional<Point> held = held_at()) {
    const Point span = *held - root.position;
    weights_[count] = 0;
    velocities[count] =
        root.position + (loose ? span : shorten(span, reach * (1 - least_slack))) - points[count];
  }

  const int steps = substeps(velocities[0], velocities[count]);
  const double time = 1.0 / steps;
  const double side = root.mirrored ? -1 : 1;
  const bool stiff = def.floor && std::ranges::any_of(bones.subspan(1), &Bone::limited);
  for (std::size_t i = 0; i <= count; ++i) {
    if (weights_[i] > 0) velocities[i] = shorten(velocities[i] * (1 - def.friction), std::max(reach, 64.0));
  }
  for (int step = 0; step < steps; ++step) {
    previous_ = points;
    for (std::size_t i = 0; i <= count; ++i) {
      velocities[i] = velocities[i] + def.gravity * (time * weights_[i]);
      points[i] = points[i] + velocities[i] * time;
      if (def.floor && weights_[i] > 0 && points[i].y > *def.floor) {
        // The nudge lets a rope that comes down exactly on end choose a side to buckle to.
        const double nudge = stiff && i > 0 && points[i].x == points[i - 1].x ? side * buckling_nudge : 0;
        points[i] = {points[i].x - velocities[i].x * time * time * floor_grip + nudge, *def.floor};
      }
    }
    for (int round = 1;; ++round) {
      limit_bends(bones, root, loose);
      for (int pass = 0; pass < max_passes && restore_lengths() > 1e-3; ++pass) {
      }
      if (!stiff || round == max_floor_rounds || !push_out_of(*def.floor)) break;
    }
    for (std::size_t i = 0; i <= count; ++i) {
      if (weights_[i] > 0) velocities[i] = (points[i] - previous_[i]) * steps;
    }
    if (def.floor && !stiff) rest_on_floor(*def.floor, side);
  }
}

/// Puts points that are well below the floor on it, and returns whether there were any.
bool RopeSimulation::push_out_of(double floor) {
  bool any = false;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (weights_[i] == 0 || points[i].y < floor + 0.05) continue;
    points[i].y = floor;
    any = true;
  }
  return any;
}

// Restoring the lengths knows nothing of the floor, and pushes through it when the rope comes down on end.
// This would fight the limits of a stiff rope, which are what lifts that one.
void RopeSimulation::rest_on_floor(double floor, double side) {
  bool sunk = false;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (weights_[i] == 0 || points[i].y <= floor + floor_slop) continue;
    velocities[i].y = std::min(velocities[i].y, 0.0);
    sunk = true;
  }
  if (!sunk) return;

  // Each link in turn is laid from one end, and with a pin from the other too, as FABRIK does.
  const std::size_t count = lengths_.size();
  const bool pinned = weights_[count] == 0;
  const auto lay = [&](std::size_t from, std::size_t to) {
    const Point link = points[to] - points[from];
    if (link.x != 0) side = link.x;
    points[to] = points[from] + link_above(link, lengths_[std::min(from, to)], floor - points[from].y, side);
  };
  if (weights_[0] > 0) points[0].y = std::min(points[0].y, floor);
  for (std::size_t i = 0; i + (pinned ? 1 : 0) < count; ++i) lay(i, i + 1);
  for (std::size_t i = count; pinned && i > (weights_[0] > 0 ? 0 : 1); --i) lay(i, i - 1);
}

void RopeSimulation::limit_bends(std::span<const Bone> bones, const Placement& root, bool loose) {
  const double sense = root.mirrored ? -1 : 1;
  for (std::size_t i = loose ? 1 : 0; i < bones.size(); ++i) {
    if (!bones[i].limited()) continue;
    const Point before = i == 0 ? direction(root.angle) : points[i] - points[i - 1];
    const Point after = points[i + 1] - points[i];
    const double angle = sense * turn_between(before, after);
    const double excess = sense * wrap(angle - bones[i].nearest(angle)) * radian;
    if (excess == 0) continue;

    // How the angle changes with each of the three points.
    const Point first = i == 0 ? Point{} : perpendicular(before) * (1 / std::max(dot(before, before), 1e-6));
    const Point last = perpendicular(after) * (1 / std::max(dot(after, after), 1e-6));
    const Point middle = (first + last) * -1;
    const double first_weight = i == 0 ? 0 : weights_[i - 1];
    const double total = first_weight * dot(first, first) + weights_[i] * dot(middle, middle) +
                         weights_[i + 1] * dot(last, last);
    if (total == 0) continue;
    const double push = -std::clamp(excess, -0.3, 0.3) / total;
    if (i > 0) points[i - 1] = points[i - 1] + first * (push * first_weight);
    points[i] = points[i] + middle * (push * weights_[i]);
    points[i + 1] = points[i + 1] + last * (push * weights_[i + 1]);
  }
}

/// One Newton step. Returns the largest error before it, as a share of a link.
double RopeSimulation::restore_lengths() {
  const std::size_t count = lengths_.size();
  directions_.resize(count);
  pulls_.resize(count);
  diagonal_.resize(count);
  coupling_.resize(count);
  double worst = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Point link = points[i + 1] - points[i];
    const double size = length(link);
    directions_[i] = size > 0 ? link * (1 / size) : Point{0, 1};
    pulls_[i] = size - lengths_[i];
    // A trace of stretch keeps the system solvable when the rope is taut between two pins.
    diagonal_[i] = weights_[i] + weights_[i + 1] + (pin ? 1e-3 : 1e-9);
    if (i > 0) coupling_[i - 1] = -weights_[i] * dot(directions_[i - 1], directions_[i]);
    worst = std::max(worst, std::abs(pulls_[i]) / lengths_[i]);
  }
  solve_tridiagonal(diagonal_, coupling_, pulls_);

  Point inward;
  for (std::size_t i = 0; i <= count; ++i) {
    const Point outward = i < count ? directions_[i] * pulls_[i] : Point{};
    points[i] = points[i] + (outward - inward) * weights_[i];
    inward = outward;
  }
  return worst;
}

}  // namespace kagari::chains
