// The outside of a Terrain: its edges, and the ground under a point.
#include <cmath>
#include <utility>

#include "collision/probe.hpp"

namespace kagari::collision {
namespace {

using Stretch = std::pair<double, double>;

constexpr double degrees_an_edge = 15;

// Round corners are cut into short edges.
template <class Visit>
void each_edge(const Convex& shape, Point offset, const Visit& visit) {
  const std::span<const Convex::Corner> corners = shape.corners();
  const double radius = shape.radius();
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Convex::Corner& next = corners[(index + 1) % corners.size()];
    const Point normal = corners.size() > 1 ? corners[index].normal : Point{0, -1};
    const Point center = next.at + offset;
    if (corners.size() > 1)
      visit(Edge{corners[index].at + offset + normal * radius, center + normal * radius, normal});
    if (radius == 0) continue;
    const double turn = corners.size() == 1
                            ? 360
                            : std::abs(math::atan2(cross(normal, next.normal), dot(normal, next.normal)));
    const double steps = std::ceil(turn / degrees_an_edge);
    for (int step = 0; step < steps; ++step) {
      const auto outward = [&](double share) { return rotated(normal, turn * (step + share) / steps); };
      visit(Edge{center + outward(0) * radius, center + outward(1) * radius, outward(0.5)});
    }
  }
}

// The part of a line, in pixels from its start, that is inside a piece.
Stretch covered_by(const Convex& shape, Point offset, const Ray& line) {
  Stretch inside{0, shape.radius() > 0 || shape.corners().size() > 2 ? line.length : -1};
  each_edge(shape, offset, [&](const Edge& edge) {
    const double gap = dot(edge.normal, line.from - edge.from);
    const double approach = -dot(edge.normal, line.direction);
    if (approach > 0) inside.first = std::max(inside.first, gap / approach);
    if (approach < 0) inside.second = std::min(inside.second, gap / approach);
    if (approach == 0 && gap > 0) inside.second = -1;
  });
  return inside;
}

}  // namespace

void Terrain::edges(const Area& area, std::vector<Edge>& found) const {
  std::vector<Stretch> covered;
  const auto add_what_shows = [&](const Edge& edge) {
    const double size = distance(edge.from, edge.to);
    const Ray outside{edge.from + edge.normal * slop, tangent_of(edge.normal), size};
    covered.assign(1, {size, size});
    each_piece(Area::between(outside.from, edge.to + edge.normal * slop),
               [&](const Piece& other, Point offset, const Part& /*part*/) {
                 if (other.one_way) return;
                 const Stretch inside = covered_by(other.shape, offset, outside);
                 if (inside.second - inside.first > 100 * slop) covered.push_back(inside);
               });
    std::sort(covered.begin(), covered.end());
    const auto at = [&](double along) {
      return along == size ? edge.to : edge.from + outside.direction * along;
    };
    double start = 0;
    for (const auto& [first, last] : covered) {
      if (first - start > 100 * slop) found.push_back({at(start), at(first), edge.normal, edge.one_way});
      start = std::max(start, last);
    }
  };
  each_piece(area, [&](const Piece& piece, Point offset, const Part& /*part*/) {
    each_edge(piece.shape, offset, [&](Edge edge) {
      edge.one_way = piece.one_way;
      if ((!piece.one_way || -edge.normal.y >= usual_top) && Area::between(edge.from, edge.to).meets(area))
        add_what_shows(edge);
    });
  });
}

std::optional<Impact> Terrain::ground(Point at, double reach) const {
  const Convex point;
  Point above = at;
  while (solid_at(above)) {
    const Point probed = above + Point{slop, slop} / 8;
    double rise = 10 * slop;
    each_piece(Area::between(probed, probed), [&](const Piece& piece, Point offset, const Part& /*part*/) {
      const Rim rim(piece.shape, offset, point);
      if (!piece.one_way && rim.way_out(probed).depth > 0)
        rise = std::max(rise, rim.exit(probed, {0, -1}) + slop);
    });
    above.y -= rise;
    if (at.y - above.y > reach + 20 * slop) return std::nullopt;
  }
  return sweep(above, {at.x, std::min(at.y + reach, std::max(at.y, bounds_.bottom)) + slop});
}

}  // namespace kagari::collision
