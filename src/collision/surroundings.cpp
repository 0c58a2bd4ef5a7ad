#include "kagari/collision/surroundings.hpp"

#include <cmath>
#include <string>
#include <utility>

#include "collision/checks.hpp"

namespace kagari::collision {
namespace {

// Nothing if it is not all within the range of a Convex.
std::optional<Area> area_of(const Shape& shape) {
  using Kind = Shape::Kind;
  const Kind kind = shape.kind;
  const std::size_t count = kind == Kind::box        ? 4
                            : kind == Kind::triangle ? 3
                            : kind == Kind::capsule  ? 2
                                                     : 1;
  const double radius = kind == Kind::ellipse ? length(shape.points[1]) + length(shape.points[2])
                                              : std::abs(shape.radius) + 0.5;
  Area area = Area::between(shape.points[0], shape.points[0]);
  for (const Point point : std::span(shape.points).first(count)) {
    if (!(std::abs(point.x) + std::abs(point.y) + radius < Convex::farthest)) return std::nullopt;
    area = area.joined(Area::between(point, point));
  }
  return area.grown(radius);
}

}  // namespace

void Surroundings::clear() {
  maps_.clear();
  entries_.clear();
}

void Surroundings::add(std::shared_ptr<const Terrain> terrain, const Traits& traits) {
  if (terrain) maps_.push_back({traits, std::move(terrain)});
}

void Surroundings::add(std::span<const Shape> shapes, const Traits& traits) {
  if (entries_.size() + shapes.size() > max_entries)
    throw Error("obstacles may have only " + std::to_string(max_entries) + " shapes");
  for (std::size_t index = 0; index < shapes.size(); ++index) {
    if (const std::optional<Area> area = area_of(shapes[index]))
      entries_.push_back({traits, static_cast<int>(index), shapes[index], *area});
  }
}

void Surroundings::remove(Key owner) {
  std::erase_if(entries_, [&](const Entry& entry) { return entry.traits.owner == owner; });
}

std::span<Solid> Surroundings::solids_in(const Area& area) {
  solids_.clear();
  chosen_.clear();
  convexes_.clear();
  for (const Map& map : maps_)
    solids_.push_back({.terrain = map.terrain.get(), .one_way = map.traits.one_way});
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    if (!entries_[index].bounds.meets(area)) continue;
    chosen_.push_back(index);
    convexes_.push_back(Convex::of(entries_[index].shape));
  }
  for (std::size_t index = 0; index < chosen_.size(); ++index) {
    const Traits& traits = entries_[chosen_[index]].traits;
    solids_.push_back(
        {.shape = &convexes_[index], .one_way = traits.one_way, .soft = traits.soft && traits.one_way});
  }
  return solids_;
}

Contact Surroundings::contact_of(const Impact& impact) const {
  const Entry* entry = entry_of(impact.solid);
  return {.point = impact.point,
          .normal = impact.normal,
          .position = impact.position,
          .owner = (entry != nullptr ? entry->traits : maps_[impact.solid].traits).owner,
          .shape = entry != nullptr ? entry->index : -1,
          .part = impact.part,
          .one_way = impact.one_way};
}

std::optional<Contact> Surroundings::cast(const Convex& shape, Point from, Point to) {
  checked(from, "the start of a cast");
  checked_finite(to, "the end of a cast");
  const std::span<const Solid> solids =
      solids_in(shape.bounds().moved(from).joined(shape.bounds().moved(to)));
  std::optional<Impact> impact = inside(solids, shape, from);
  // A point on a surface is on it, not in it.
  if (impact && shape.radius() == 0 && shape.corners().size() < 3) {
    impact->point = from;
    if (!inside(solids, shape, from - Point{2e-5, 5e-5})) impact.reset();
  }
  if (!impact) impact = sweep(solids, shape, from, to);
  if (!impact) return std::nullopt;
  Contact contact = contact_of(*impact);
  contact.distance = distance(from, contact.position);
  return contact;
}

}  // namespace kagari::collision
