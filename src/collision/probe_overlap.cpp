// Finds the way out for a shape that is inside something.
#include <cmath>
#include <numbers>

#include "collision/probe.hpp"

namespace kagari::collision {
namespace {

constexpr double diagonal = std::numbers::sqrt2 / 2;
/// Up comes first, and so wins a tie.
constexpr std::array<Point, 8> compass{{{0, -1},
                                        {-1, 0},
                                        {1, 0},
                                        {0, 1},
                                        {-diagonal, -diagonal},
                                        {diagonal, -diagonal},
                                        {-diagonal, diagonal},
                                        {diagonal, diagonal}}};

// How far the shape must go in one direction to be free, or more than `within`.
double march(const Probe& probe, Point from, Point direction, double within) {
  double distance = 0;
  while (distance <= within) {
    const Point at = from + direction * distance;
    double further = 0;
    probe.each_block(probe.shape->bounds().moved(at), [&](const Block& block) {
      if (block.one_way) return;
      const Rim rim = probe.rim(block);
      if (rim.way_out(at).depth > touching) further = std::max({further, rim.exit(at, direction), slop});
    });
    if (further == 0) break;
    distance += further;
  }
  return distance;
}

bool leaves_a_terrain(const Probe& probe, Point from, Point to) {
  const auto holds = [&](const Terrain& terrain, Point at) {
    const Point middle = probe.shape->bounds().middle() + at;
    return terrain.bounds().meets(Area::between(middle, middle));
  };
  return std::any_of(probe.solids.begin(), probe.solids.end(), [&](const Solid& solid) {
    return solid.terrain != nullptr && holds(*solid.terrain, from) && !holds(*solid.terrain, to);
  });
}

// The point nearest to the origin that is at least `depth` along each of two normals.
std::optional<Point> out_of_both(const Overlap& a, const Overlap& b) {
  const double turn = cross(a.normal, b.normal);
  if (std::abs(turn) < 1e-3) return std::nullopt;
  return (tangent_of(a.normal) * b.depth - tangent_of(b.normal) * a.depth) / turn;
}

}  // namespace

std::optional<std::pair<Block, Overlap>> Probe::deepest(Point at, double least) const {
  std::optional<std::pair<Block, Overlap>> found;
  each_block(shape->bounds().moved(at).grown(-touching / 2), [&](const Block& block) {
    if (block.one_way) return;
    const Overlap out = rim(block).way_out(at);
    if (out.depth > (found ? found->second.depth : least)) found = {block, out};
  });
  return found;
}

std::optional<Overlap> Probe::way_out(Point at, double within, bool keep_inside) const {
  const auto first = deepest(at);
  if (!first || first->second.depth > within) return std::nullopt;
  const Overlap simplest = first->second;

  const auto is_map = [](const Solid& solid) { return solid.terrain != nullptr; };
  const Probe maps{solids.first(std::find_if_not(solids.begin(), solids.end(), is_map) - solids.begin()),
                   shape, false};
  const bool is_clear_of_maps = keep_inside && !maps.deepest(at, leeway);

  std::optional<Overlap> best;
  double least_cost = any_distance;
  const auto offer = [&](const Overlap& out) {
    const Ray way{at, out.normal, out.depth};
    if (is_clear_of_maps && maps.sweep(way)) return;
    const bool falls_out =
        keep_inside && out.normal.y > -0.5 && leaves_a_terrain(*this, at, at + out.normal * out.depth);
    const double cost = out.depth * (falls_out || (is_clear_of_maps && sweep(way)) ? 16 : 1);
    if (out.depth > within || cost >= least_cost - touching) return;
    best = out;
    least_cost = cost;
  };

  const Point pushed = simplest.normal * simplest.depth;
  const auto second = deepest(at + pushed);
  if (!second) offer(simplest);
  if (least_cost == simplest.depth) return best;
  if (second) {
    const Overlap& next = second->second;
    const auto both = out_of_both(simplest, {next.normal, next.depth + dot(next.normal, pushed)});
    if (both && !deepest(at + *both)) offer({*both / length(*both), length(*both)});
  }

  // In ever wider rings, so that a way out that is near spares the walk along all the others.
  for (double ring = 4 * simplest.depth + 16;; ring *= 4) {
    const auto walk = [&](Point direction) {
      const double most = std::min({ring, within, least_cost});
      if (const double depth = march(*this, at, direction, most); depth <= most) offer({direction, depth});
    };
    for (const Point direction : compass) walk(direction);
    walk(simplest.normal);
    if (second) walk(second->second.normal);
    if (ring >= std::min(within, least_cost)) return best;
  }
}

}  // namespace kagari::collision
