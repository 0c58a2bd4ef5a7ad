#include "chains/rope/neighbours.hpp"

#include <algorithm>
#include <utility>

namespace kagari::chains {
namespace {

constexpr std::size_t section_links = 32;
constexpr double spare_reach = 6;  ///< Pixels.
constexpr double spare_area = 24;
constexpr double least_radius = 0.25;

bool holds(const Area& outer, const Area& inner) { return outer.joined(inner) == outer; }

double girdle(const Area& area) { return area.right - area.left + area.bottom - area.top; }

bool within(const Face& face, Point point, double reach) {
  const Point offset = point - face.from;
  const Point gap = offset - face.along * std::clamp(dot(offset, face.along), 0.0, face.length);
  return dot(gap, gap) <= reach * reach;
}

double speed_of(const Face& face) {
  return face.moves ? std::max(length(face.from_move), length(face.to_move)) : 0;
}

/// A rope that is tied to a surface, or inside one, cannot keep its whole width away from it at once.
double clearance(const RopeState& rope, std::size_t joint, const Face& face) {
  const std::size_t last = rope.links();
  double radius = std::max(rope.radii[std::min(joint, last - 1)], rope.radii[joint > 0 ? joint - 1 : 0]);
  const auto taper = [&](Point end, double arc) {
    const double height = dot(end - face.from, face.normal()) - face.radius;
    if (height < radius && within(face, end, arc + face.radius))
      radius = std::min(radius, std::max(height + arc / 2, least_radius));
  };
  if (rope.rooted) taper(rope.points[0], rope.arcs[joint]);
  if (rope.pinned) taper(rope.points[last], rope.arcs[last] - rope.arcs[joint]);
  return radius + face.radius;
}

}  // namespace

bool Neighbours::any_surface() const {
  return std::ranges::any_of(sections_, [](const Section& each) { return !each.outline.faces.empty(); });
}

bool Neighbours::retrace(const Scenery& scenery, Scenery::Change change) {
  bool changed = sections_.empty();
  for (Section& section : sections_) {
    if (change == Scenery::Change::maps) {
      scenery.trace(section.area, spare_);
    } else {
      scenery.retrace_shapes(section.area, spare_ = section.outline);
    }
    if (spare_ == section.outline) continue;
    std::swap(spare_, section.outline);
    changed = true;
  }
  if (changed) forget();
  return changed;
}

void Neighbours::cover(const RopeState& rope, const Scenery& scenery, double margin) {
  if (margin <= reach_) return;
  joints.clear();
  loads.clear();
  links.clear();
  fastest_ = 0;
  reach_ = margin + spare_reach;
  if (scenery.obstacles().empty()) return sections_.clear();

  double girth = std::ranges::max(rope.radii);
  for (const auto& load : rope.loads) girth = std::max(girth, load->radius + length(load->offset));
  sections_.resize((rope.links() + section_links - 1) / section_links);
  for (std::size_t first = 0; first < rope.links(); first += section_links) {
    const std::size_t end = std::min(first + section_links, rope.links());
    Area area = Area::between(rope.points[end], rope.points[end]);
    for (std::size_t i = first; i < end; ++i)
      area = area.joined(Area::between(rope.points[i], rope.points[i]));
    area = area.grown(girth + reach_);
    Section& section = sections_[first / section_links];
    if (!holds(section.area, area)) {
      // A rope that swings comes back, so the area keeps what it had unless that makes it far too large.
      area = area.grown(spare_area);
      const Area both = area.joined(section.area);
      section.area = girdle(both) < 1.5 * girdle(area) ? both : area;
      scenery.trace(section.area, section.outline);
    }
    pair_up(rope, section.outline, first, end);
  }
}

void Neighbours::pair_up(const RopeState& rope, const Outline& outline, std::size_t first, std::size_t end) {
  const std::span<const Point> points = rope.points;
  const double girth =
      *std::max_element(&rope.radii[first], &rope.radii[std::min(end, rope.links() - 1)] + 1);
  // What is on its way through a one-way floor is not caught by it, or it would hang there by one joint.
  const auto pierces = [&](const Face& face) {
    for (std::size_t i = first; face.one_way && i < end; ++i) {
      if (face.entered(points[i], points[i + 1]) || face.entered(points[i + 1], points[i])) return true;
    }
    return false;
  };
  const bool piercing = std::ranges::any_of(outline.faces, pierces);

  for (const Face& face : outline.faces) {
    if (face.one_way && piercing) continue;
    const double speed = speed_of(face);
    const double reach = reach_ + face.radius + speed;
    fastest_ = std::max(fastest_, speed);
    for (std::size_t i = first == 0 && !rope.rooted ? 0 : first + 1; i <= end; ++i) {
      if (within(face, points[i], reach + girth) && !(rope.pinned && i == rope.links()))
        joints.push_back({face, i, clearance(rope, i, face)});
    }
    for (std::size_t i = 0; i < rope.loads.size(); ++i) {
      const LoadState& load = *rope.loads[i];
      if (load.radius > 0 && load.spot.joint >= first && load.spot.joint < end &&
          within(face, load.spot.of(points) + load.offset, reach + load.radius))
        loads.push_back({face, i, load.radius + face.radius});
    }
  }

  for (const Corner& corner : outline.corners) {
    if (corner.one_way && piercing) continue;
    const double reach = reach_ + corner.radius + length(corner.move);
    for (std::size_t i = first; i < end; ++i) {
      const Point offset = corner.at - (points[i] + points[i + 1]) * 0.5;
      const double most = reach + rope.radii[i] + rope.bones[i].length / 2;
      if (dot(offset, offset) > most * most) continue;
      double radius = rope.radii[i] + corner.radius;
      if (rope.rooted) radius = std::min(radius, 0.9 * distance(corner.at, points.front()));
      if (rope.pinned) radius = std::min(radius, 0.9 * distance(corner.at, points.back()));
      if (radius >= least_radius) links.push_back({corner, i, radius});
    }
  }
}

}  // namespace kagari::chains
