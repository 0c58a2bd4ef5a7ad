#include "chains/rope/scenery.hpp"

#include <algorithm>
#include <utility>

#include "chains/plane.hpp"
#include "kagari/collision/terrain.hpp"

namespace kagari::chains {
namespace {

using collision::Edge;
using collision::Terrain;

constexpr double longest_move = 128;  ///< Pixels in a frame. An obstacle that goes further has jumped.
constexpr double same_place = 1e-3;   ///< Pixels.
constexpr double in_line = 1e-6;      ///< The sine of a turn.

const Terrain* terrain_of(const Obstacle& obstacle) { return obstacle.terrain().get(); }

Face face_between(Point from, Point to, double radius) {
  const double size = distance(from, to);
  return {.from = from, .along = size > 0 ? (to - from) / size : Point{}, .length = size, .radius = radius};
}

/// At a corner between sides that run these ways.
Point out_between(Point before, Point after) {
  const Point out = before - after;
  return out == Point{} ? -perpendicular(after) : out / length(out);
}

/// Of the edges, sorted by their starts, the one that goes on from `edge` and turns furthest inward.
const Edge* successor(std::span<const Edge> edges, const Edge& edge) {
  const Edge* best = nullptr;
  auto next =
      std::ranges::lower_bound(edges, edge.to.x - same_place, {}, [](const Edge& e) { return e.from.x; });
  for (; next != edges.end() && next->from.x <= edge.to.x + same_place; ++next) {
    if (std::abs(next->from.y - edge.to.y) > same_place || &*next == &edge) continue;
    if (best == nullptr || cross(edge.normal, next->normal) < cross(edge.normal, best->normal)) best = &*next;
  }
  return best;
}

/// Edges in line become one face, so that a rope feels nothing of the joints between tiles.
void trace_terrain(const Terrain& terrain, const Area& area, Outline& outline) {
  std::vector<Edge> edges;
  terrain.edges(area, edges);
  std::ranges::stable_sort(edges, {}, [](const Edge& edge) { return edge.from.x; });
  struct Ends {
    const Edge* next = nullptr;
    bool straight_on = false;
    bool runs_on = false;
    bool has_previous = false;
    bool straight_back = false;
    bool runs_back = false;
  };
  std::vector<Ends> ends(edges.size());
  const auto ends_of = [&](const Edge* edge) -> Ends& { return ends[edge - edges.data()]; };
  for (const Edge& edge : edges) {
    Ends& own = ends_of(&edge);
    own.next = successor(edges, edge);
    const Point ahead = perpendicular(edge.normal);
    const Point on = own.next != nullptr ? perpendicular(own.next->normal) : -ahead;
    const double turn = cross(ahead, on);
    own.runs_on = turn < -in_line || (turn < in_line && dot(ahead, on) > 0);
    if (!own.runs_on) outline.corners.push_back({edge.to, out_between(ahead, on), 0, {}, edge.one_way});
    if (own.next == nullptr) continue;
    own.straight_on = own.runs_on && turn > -in_line && edge.one_way == own.next->one_way;
    Ends& other = ends_of(own.next);
    other.has_previous = true;
    other.straight_back |= own.straight_on;
    other.runs_back |= own.runs_on;
  }
  for (const Edge& edge : edges) {
    const Ends& own = ends_of(&edge);
    if (!own.has_previous)
      outline.corners.push_back({edge.from, -perpendicular(edge.normal), 0, {}, edge.one_way});
    if (own.straight_back) continue;
    const Edge* last = &edge;
    for (std::size_t i = 0; i < edges.size() && ends_of(last).straight_on; ++i) last = ends_of(last).next;
    Face& face = outline.faces.emplace_back(face_between(edge.from, last->to, 0));
    face.one_way = edge.one_way;
    face.runs_back = own.runs_back;
    face.runs_on = ends_of(last).runs_on;
  }
}

bool clockwise(std::span<const Vec2> corners) {
  double area = 0;
  for (std::size_t i = 2; i < corners.size(); ++i)
    area += cross<double>(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return area >= 0;
}

Area bounds_of(const Obstacle& shape) {
  Area bounds = Area::between(shape.corners()[0], shape.corners()[0]);
  for (const Point corner : shape.corners()) bounds = bounds.joined(Area::between(corner, corner));
  return bounds.grown(shape.radius());
}

bool moved_smoothly(const Obstacle& before, const Obstacle& now) {
  const auto near = [](Point a, Point b) { return distance(a, b) <= longest_move; };
  return std::ranges::equal(before.corners(), now.corners(), near) &&
         clockwise(before.corners()) == clockwise(now.corners());
}

void trace_shape(const Obstacle& shape, const Obstacle& before, Outline& outline) {
  const std::size_t count = shape.corners().size();
  const bool forward = clockwise(shape.corners());
  const auto side = [&](std::size_t i) {
    const std::size_t from = forward ? i : count - 1 - i;
    const std::size_t to = (forward ? from + 1 : from + count - 1) % count;
    Face face = face_between(shape.corners()[from], shape.corners()[to], shape.radius());
    face.from_move = shape.corners()[from] - before.corners()[from];
    face.to_move = shape.corners()[to] - before.corners()[to];
    face.moves = face.from_move != Point{} || face.to_move != Point{};
    return face;
  };
  Face last = side(count - 1);
  for (std::size_t i = 0; i < count; ++i) {
    const Face face = side(i);
    outline.faces.push_back(face);
    outline.corners.push_back({face.from, out_between(last.along, face.along), face.radius, face.from_move});
    last = face;
  }
}

}  // namespace

Face Face::earlier(double frames) const {
  const Face moved = face_between(from - from_move * frames, to() - to_move * frames, radius);
  Face face = *this;
  face.from = moved.from;
  face.along = moved.along;
  face.length = moved.length;
  return face;
}

bool Face::entered(Point a, Point b) const {
  if (length == 0) {
    const Point way = b - a;
    const double share = std::clamp(dot(from - a, way) / std::max(dot(way, way), 1e-12), 0.0, 1.0);
    return distance(a, from) >= radius && distance(a + way * share, from) < radius;
  }
  const double start = dot(a - from, normal()) - radius + 1e-6;
  const double end = dot(b - from, normal()) - radius + 1e-6;
  if (start < 0 || end >= 0) return false;
  const double at = dot(a + (b - a) * (start / (start - end)) - from, along);
  return at >= -radius - 1e-6 && at <= length + radius + 1e-6;
}

void Scenery::assign(const std::vector<Obstacle>& obstacles) {
  if (obstacles == obstacles_) return;
  if (!std::exchange(assigned_, true)) before_ = std::move(obstacles_);
  obstacles_ = obstacles;
}

Scenery::Change Scenery::advance() {
  const bool shapes = assigned_ || !before_.empty();
  if (!std::exchange(assigned_, false)) before_.clear();
  std::size_t count = 0;
  bool maps = false;
  for (const Obstacle& obstacle : obstacles_) {
    const Terrain* terrain = terrain_of(obstacle);
    if (terrain == nullptr) continue;
    if (count == revisions_.size()) revisions_.push_back(terrain->revision() + 1);
    maps |= std::exchange(revisions_[count++], terrain->revision()) != terrain->revision();
  }
  maps |= count != revisions_.size();
  revisions_.resize(count);
  return maps ? Change::maps : shapes ? Change::shapes : Change::none;
}

const Obstacle* Scenery::predecessor(std::size_t index) const {
  const Obstacle& now = obstacles_[index];
  const bool in_place = index < before_.size() && before_[index].id() == now.id();
  if (in_place && (now.id() != 0 || before_[index] == now)) return &before_[index];
  const auto same = std::ranges::find_if(
      before_, [&](const Obstacle& old) { return now.id() != 0 ? old.id() == now.id() : old == now; });
  if (same != before_.end()) return &*same;
  return in_place ? &before_[index] : nullptr;
}

void Scenery::trace(const Area& area, Outline& outline) const {
  outline.faces.clear();
  outline.corners.clear();
  for (const Obstacle& obstacle : obstacles_) {
    if (const Terrain* terrain = terrain_of(obstacle)) trace_terrain(*terrain, area, outline);
  }
  outline.map_faces = outline.faces.size();
  outline.map_corners = outline.corners.size();
  retrace_shapes(area, outline);
}

void Scenery::retrace_shapes(const Area& area, Outline& outline) const {
  outline.faces.resize(outline.map_faces);
  outline.corners.resize(outline.map_corners);
  for (std::size_t i = 0; i < obstacles_.size(); ++i) {
    const Obstacle& shape = obstacles_[i];
    if (shape.corners().empty() || !bounds_of(shape).grown(longest_move).meets(area)) continue;
    const Obstacle* before = predecessor(i);
    if (before == nullptr || !moved_smoothly(*before, shape)) before = &shape;
    if (bounds_of(shape).joined(bounds_of(*before)).meets(area)) trace_shape(shape, *before, outline);
  }
}

bool Scenery::solid(Point point) const {
  return std::ranges::any_of(obstacles_, [&](const Obstacle& obstacle) {
    if (const Terrain* terrain = terrain_of(obstacle)) return terrain->solid_at(point);
    if (obstacle.corners().empty() || !bounds_of(obstacle).meets(Area::between(point, point))) return false;
    Outline outline;
    trace_shape(obstacle, obstacle, outline);
    return std::ranges::all_of(outline.faces, [&](const Face& face) {
      return dot(point - face.from, face.normal()) <= face.radius;
    });
  });
}

}  // namespace kagari::chains
