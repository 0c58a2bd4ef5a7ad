#include "chains/rope/layout.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr int most_steps = 60;
constexpr int turns_tried = 36;  ///< In a quarter of a circle.

}  // namespace

// Each link lies along its tension, which is the first link's less the weight between them. That first
// tension is the lowest point of a convex function, whose slope is how far the tip is from the pin.
bool hang_between(std::span<const Bone> bones, Point pin, Point gravity, std::span<Point> points) {
  const Point span = pin - points[0];
  if (gravity == Point{} || length(span) >= total_length(bones)) return false;
  const Point down = gravity / length(gravity);
  const auto count = static_cast<double>(bones.size());
  const auto tension = [&](Point first, std::size_t link) {
    return first - down * static_cast<double>(link);
  };
  const auto height = [&](Point first) {
    double sum = -dot(first, span);
    for (std::size_t i = 0; i < bones.size(); ++i) sum += bones[i].length * length(tension(first, i));
    return sum;
  };

  Point first = down * ((count - 1) / 2) + span * (count / total_length(bones));
  for (int step = 0; step < most_steps; ++step) {
    Point miss = -span;
    Block curve{};
    for (std::size_t i = 0; i < bones.size(); ++i) {
      const double size = length(tension(first, i));
      if (size < 1e-9) return false;
      const Point along = tension(first, i) / size;
      miss += along * bones[i].length;
      curve += Block::outer(perpendicular(along), perpendicular(along) * (bones[i].length / size));
    }
    if (length(miss) < 1e-4) {
      for (std::size_t i = 0; i < bones.size(); ++i)
        points[i + 1] = points[i] + tension(first, i) * (bones[i].length / length(tension(first, i)));
      return true;
    }
    const double determinant = cross(curve.x, curve.y);
    if (!(determinant > 1e-18)) return false;
    Point change = Point{cross(miss, curve.y), cross(curve.x, miss)} / determinant;
    const double before = height(first);
    for (int halving = 0; halving < 20 && height(first - change) > before; ++halving) change = change / 2;
    first -= change;
  }
  return false;
}

bool untangle(RopeState& rope, const Scenery& scenery) {
  if (scenery.obstacles().empty()) return false;
  std::vector<Point>& points = rope.points;
  // A pin may be in a wall.
  std::size_t end = rope.links();
  if (rope.pinned) {
    while (end > 0 && scenery.solid(points[end])) --end;
  }

  Outline outline;
  bool turned = false;
  double side = 0;
  Point was = points[0];
  for (std::size_t i = 0; i < rope.links(); ++i) {
    const Point start = points[i];
    const double size = rope.bones[i].length;
    const Point aim = points[i + 1] - (rope.pinned ? start : was);
    was = points[i + 1];
    Point along = aim == Point{} ? Point{1, 0} : aim / length(aim);
    scenery.trace(Area::between(start, start).grown(size + rope.radii[i]), outline);
    const auto blocked = [&](Point way, double room) {
      const Point tip = start + way * size;
      return std::ranges::any_of(outline.faces, [&](const Face& face) {
        const Point inward = face.length > 0 ? -face.normal() : way;
        return !face.one_way && (face.entered(start, tip) || face.entered(tip, tip + inward * room));
      });
    };
    if (i < end && blocked(along, turned ? rope.radii[i] / 2 : 0)) {
      // One that must get to a pin goes over what is in its way. Others keep to the side that they chose.
      const double upward = cross(along, rope.gravity) > 0 ? -1 : 1;
      const Point straight = along;
      for (int turn = 2; turn < 8 * turns_tried; ++turn) {
        const double way = rope.pinned ? upward : side != 0 ? side : turn % 2 == 0 ? -rope.sense : rope.sense;
        along = rotate(straight, direction(way * 90 * turn / turns_tried));
        // The second time round, it does without room for its width.
        if (blocked(along, turn < 4 * turns_tried ? rope.radii[i] / 2 : 0)) continue;
        side = way;
        break;
      }
      turned = true;
    }
    if (turned) points[i + 1] = start + along * size;
  }
  return turned;
}

}  // namespace kagari::chains
