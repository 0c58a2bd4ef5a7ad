#include "kagari/collision/sweep.hpp"

#include <cmath>

#include "collision/probe.hpp"

namespace kagari::collision {
namespace {

/// A shape with no area could slip down the joint between two pieces, so it is tried this far to each side.
constexpr double aside = 4 * touching;

bool is_thin(const Convex& shape) { return shape.radius() < aside && shape.corners().size() < 3; }
bool in_range(Point at) {
  return std::abs(at.x) <= 4 * Convex::farthest && std::abs(at.y) <= 4 * Convex::farthest;
}

// What stops it on one side only, it grazes.
std::optional<Stop> sweep_thin(const Probe& probe, const Ray& ray) {
  const Point side = tangent_of(ray.direction) * aside;
  const std::optional<Stop> right = probe.sweep({ray.from + side, ray.direction, ray.length});
  if (!right) return std::nullopt;
  const std::optional<Stop> left = probe.sweep({ray.from - side, ray.direction, ray.length});
  if (!left) return std::nullopt;
  Stop stop = left->distance > right->distance + 100 * slop ? *left : *right;
  const Rim rim = probe.rim(stop.block);
  if (const std::optional<Entry> own = stop.face.curved ? rim.entry(ray) : std::nullopt)
    stop.face = own->face;
  const Point normal = stop.face.normal;
  const double plane = rim.reach(normal);
  const double exact = (plane - dot(normal, ray.from)) / dot(normal, ray.direction);
  if (std::abs(exact - stop.distance) < 100 * slop) stop.distance = std::clamp(exact, 0.0, ray.length);
  stop.position = ray.from + ray.direction * stop.distance;
  if (normal.y == 0) stop.position.x = plane * normal.x + 0.0;
  if (normal.x == 0) stop.position.y = plane * normal.y + 0.0;
  return stop;
}

// Likewise a point on a joint is in neither piece, so it is moved off it, as a pixel's corner is.
Point off_joints(const Convex& shape, Point at) {
  return is_thin(shape) ? at + Point{2 * aside, 5 * aside} : at;
}

}  // namespace

std::optional<Impact> sweep(std::span<const Solid> solids, const Convex& shape, Point from, Point to) {
  const Point move = to - from;
  const double largest = std::max(std::abs(move.x), std::abs(move.y));
  if (!in_range(from) || !std::isfinite(move.x + move.y) || largest == 0) return std::nullopt;
  const double stretch = length(move / largest);
  const Ray ray{from, move / largest / stretch, std::min(largest * stretch, 16 * Convex::farthest)};
  const Probe probe{solids, &shape};
  const std::optional<Stop> stop = is_thin(shape) ? sweep_thin(probe, ray) : probe.sweep(ray);
  if (!stop) return std::nullopt;
  Impact impact = probe.impact(stop->block, stop->position, stop->face.normal);
  impact.time = stop->distance / largest / stretch;
  return impact;
}

std::optional<Impact> inside(std::span<const Solid> solids, const Convex& shape, Point at) {
  const Probe probe{solids, &shape};
  const auto found = in_range(at) ? probe.deepest(off_joints(shape, at)) : std::nullopt;
  if (!found) return std::nullopt;
  return probe.impact(found->first, at, found->second.normal);
}

std::optional<Overlap> overlap(std::span<const Solid> solids, const Convex& shape, Point at, double within) {
  if (!in_range(at)) return std::nullopt;
  const Probe probe{solids, &shape};
  if (!is_thin(shape)) return probe.way_out(at, within);

  const Convex dot_sized = Convex::circle(shape.bounds().middle(), 2 * aside);
  std::optional<Overlap> out =
      Probe{solids, shape.corners().size() == 1 ? &dot_sized : &shape}.way_out(at, within);
  if (out && shape.corners().size() == 1) out->depth -= dot_sized.radius();
  return out && out->depth > touching ? out : std::nullopt;
}

}  // namespace kagari::collision
