#include "collision/rim.hpp"

#include <cmath>

namespace kagari::collision {
namespace {

/// An entry this near the end of a face is at its corner.
constexpr double corner_size = 2 * touching;

// Below 0 if an edge with the first normal comes sooner on the way round from the top; 0 if they are
// parallel.
int order_of(Point a, Point b) {
  const auto in_second_half = [](Point normal) { return normal.x < 0 || (normal.x == 0 && normal.y > 0); };
  if (in_second_half(a) != in_second_half(b)) return in_second_half(a) ? 1 : -1;
  const double turn = cross(a, b);
  if (std::abs(turn) < 1e-14 && dot(a, b) > 0) return 0;
  return turn > 0 ? -1 : 1;
}

}  // namespace

Rim::Rim(const Convex& piece, Point offset, const Convex& shape) : radius_(piece.radius() + shape.radius()) {
  if (piece.is_box() && shape.is_box()) {
    const Area outer = piece.bounds().moved(offset);
    const Area& own = shape.bounds();
    add({outer.left - own.right, outer.top - own.bottom}, {0, -1});
    add({outer.right - own.left, outer.top - own.bottom}, {1, 0});
    add({outer.right - own.left, outer.bottom - own.top}, {0, 1});
    add({outer.left - own.right, outer.bottom - own.top}, {-1, 0});
    return;
  }
  const std::span<const Convex::Corner> fixed = piece.corners();
  const std::span<const Convex::Corner> moving = shape.corners();
  const std::size_t fixed_edges = fixed.size() > 1 ? fixed.size() : 0;
  const std::size_t moving_edges = moving.size() > 1 ? moving.size() : 0;
  // The shape is turned half round, so its walk starts at its lowest corner.
  std::size_t turned = 0;
  while (turned + 1 < moving.size() && order_of(moving[turned].normal, {0, 1}) < 0) ++turned;
  if (fixed_edges + moving_edges == 0) add(fixed[0].at + offset - moving[0].at, {});
  for (std::size_t i = 0, j = 0; i < fixed_edges || j < moving_edges;) {
    const Convex::Corner& a = fixed[i == fixed.size() ? 0 : i];
    const Convex::Corner& b = moving[turned + j - (turned + j >= moving.size() ? moving.size() : 0)];
    const Point opposite = Point{} - b.normal;
    const int order = i == fixed_edges ? 1 : j == moving_edges ? -1 : order_of(a.normal, opposite);
    add(a.at + offset - b.at, order <= 0 ? a.normal : opposite);
    if (order <= 0) ++i;
    if (order >= 0) ++j;
  }
}

Face Rim::face(std::size_t index, Point place) const {
  const Point tangent = tangent_of(normal(index));
  return {normal(index), dot(tangent, place - at(index)), dot(tangent, at(after(index)) - place)};
}

std::optional<Entry> Rim::through_face(std::size_t index, const Ray& ray) const {
  const double approach = -dot(normal(index), ray.direction);
  const double gap = dot(normal(index), ray.from - at(index)) - radius_;
  if (approach < 1e-12 || gap < -leeway || gap - approach * ray.length >= -touching) return std::nullopt;
  const double distance = std::max(gap, 0.0) / approach;
  const Point place = ray.from + ray.direction * distance;
  Entry entry{distance, face(index, place), dot(normal(index), at(index)) + radius_};
  const double margin = std::min(entry.face.behind, entry.face.ahead);
  if (margin < -corner_size) return radius_ > 0 ? past_arc(index, ray, entry) : std::nullopt;
  if (margin > corner_size || radius_ > 0) return entry;

  // To pass a corner is not to enter by it.
  const std::size_t other = entry.face.behind < entry.face.ahead ? before(index) : after(index);
  const double other_approach = -dot(normal(other), ray.direction);
  const double other_gap = dot(normal(other), ray.from - at(other));
  if (other_approach < 1e-12 || other_gap - other_approach * ray.length >= -touching) return std::nullopt;
  entry.other = face(other, place);
  return entry;
}

// A ray can graze a round corner too lightly to count, and still sink into the face after it.
std::optional<Entry> Rim::past_arc(std::size_t index, const Ray& ray, Entry entry) const {
  const double along = dot(tangent_of(normal(index)), ray.direction);
  const double short_by = along > 0 ? -entry.face.behind : -entry.face.ahead;
  if (short_by <= 0 || along == 0) return std::nullopt;
  entry.distance += short_by / std::abs(along);
  const Point place = ray.from + ray.direction * entry.distance;
  if (entry.distance > ray.length || entry.plane - dot(normal(index), place) > slop) return std::nullopt;
  entry.face = face(index, place);
  return entry;
}

std::optional<Entry> Rim::through_arc(std::size_t index, const Ray& ray) const {
  const Point to_center = at(index) - ray.from;
  const double along = dot(to_center, ray.direction);
  const double aside = cross(ray.direction, to_center);
  if (along <= 0 || std::abs(aside) >= radius_ - touching) return std::nullopt;
  if (length(Point{std::max(along - ray.length, 0.0), aside}) >= radius_ - touching) return std::nullopt;
  if (length(to_center) < radius_ - leeway) return std::nullopt;
  const double distance = std::max(along - std::sqrt(radius_ * radius_ - aside * aside), 0.0);
  const Point arm = ray.direction * distance - to_center;
  if (count_ > 1 && (dot(arm, tangent_of(normal(index))) > corner_size ||
                     dot(arm, tangent_of(normal(before(index)))) < -corner_size)) {
    return std::nullopt;
  }
  // What slides round a curve does so in straight steps of about this length.
  const double step = std::max(radius_ / 8, 0.25);
  const Point outward = arm / length(arm);
  return Entry{distance, {outward, step, step, true}, dot(outward, at(index)) + radius_};
}

std::optional<Entry> Rim::entry(const Ray& ray) const {
  std::optional<Entry> first;
  const auto consider = [&](const std::optional<Entry>& entry) {
    if (entry && (!first || entry->distance < first->distance)) first = entry;
  };
  for (std::size_t index = 0; count_ > 1 && index < count_; ++index) consider(through_face(index, ray));
  for (std::size_t index = 0; radius_ > 0 && index < count_; ++index) consider(through_arc(index, ray));
  return first;
}

Overlap Rim::way_out(Point from) const {
  Overlap nearest{{0, -1}, count_ > 1 ? any_distance : radius_};
  for (std::size_t index = 0; count_ > 1 && index < count_; ++index) {
    const double depth = radius_ - dot(normal(index), from - at(index));
    if (depth < nearest.depth) nearest = {normal(index), depth};
  }
  if (nearest.depth <= 0 || (count_ > 2 && nearest.depth >= radius_)) return nearest;

  Point away = from - at(0);
  for (std::size_t index = 0; count_ > 1 && index < count_; ++index) {
    const Face seen = face(index, from);
    if (seen.behind > 0 && seen.ahead > 0 && seen.normal == nearest.normal) return nearest;
    if (const Point arm = from - at(index); dot(arm, arm) < dot(away, away)) away = arm;
  }
  const double gap = length(away);
  return {gap > 0 ? away / gap : nearest.normal, radius_ - gap};
}

double Rim::reach(Point direction) const {
  double most = dot(direction, at(0));
  for (std::size_t index = 1; index < count_; ++index) most = std::max(most, dot(direction, at(index)));
  return most + radius_;
}

double Rim::exit(Point from, Point direction) const {
  const double outside = reach(direction) - dot(direction, from) + 1;
  const std::optional<Entry> back = entry({from + direction * outside, -direction, outside + 1});
  return back ? outside - back->distance : 0;
}

}  // namespace kagari::collision
