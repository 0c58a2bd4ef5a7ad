#include "chains/rope/contacts.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr double breaking =
    300;  ///< For each unit of mass. Only a rope that is dragged or crushed presses so.
constexpr double most_grip =
    4;                          ///< Times the rope's weight, so that friction never jams it against its root.
constexpr double creep = 1e-3;  ///< Pixels per frame, below which friction fades.
constexpr double slop = 1e-4;   ///< Pixels.
constexpr double corner_slop = 0.02;

}  // namespace

void Contacts::gather(const RopeState& rope, const Neighbours& near, const Substep& step,
                      std::span<const Point> moves, double margin) {
  contacts_.clear();
  step_ = step;
  margin_ = margin;
  mass_ = rope.mass;
  // A stiff rope that is pushed from its root slides away, or it would curl up until its limits jam.
  grip_ = rope.stiff && rope.rooted && rope.tensions[0] < 0 ? 0 : rope.grip;
  link_weight_ = length(rope.gravity) * step.kick;
  most_pressure_ = rope.rooted ? most_grip * mass_ * link_weight_ : unbounded;
  const std::size_t first_load = 2 * rope.points.size();
  pressures_.resize(first_load + rope.loads.size());

  for (const auto& each : near.joints) meet_face(each, {each.index}, rope.points[each.index], 2 * each.index);
  for (const auto& each : near.links) meet_corner(rope, each);
  for (const auto& each : near.loads) {
    const LoadState& load = *rope.loads[each.index];
    meet_face(each, load.spot, load.spot.of(rope.points) + load.offset, first_load + each.index);
  }
  for (std::size_t i = 0; i < rope.loads.size(); ++i) {
    const LoadState& load = *rope.loads[i];
    const Point at = load.spot.of(rope.points);
    for (const auto& [place, normal] : load.stops)
      add(load.spot, first_load + i, normal, dot(at - place, normal), {});
    if (rope.floor && load.radius > 0)
      add(load.spot, first_load + i, {0, -1}, *rope.floor - at.y - load.offset.y - load.radius, {});
  }
  if (rope.floor) meet_floor(rope, *rope.floor);

  for (Contact& contact : contacts_) {
    if (contact.side != 0) follow_corner(contact, rope, moves);
    const double room = dot(contact.spot.of(moves), contact.normal) - contact.least;
    const double before = pressures_[contact.slot] * step.kick;
    contact.pressing = contact.beside && room < (before > 0 ? 0.05 * step.time : -slop);
    if (!contact.pressing) continue;
    contact.force = before > 0 ? before : -room;
    set_drag(contact, moves);
  }
}

Contacts::Contact& Contacts::add(Spot spot, std::size_t slot, Point normal, double gap, Point carried) {
  // An overlap is undone no faster than the rope moves anyway, so that it does not leap out.
  const double recovery = std::min(-gap, std::max(0.3 * step_.time, (margin_ - 1) / 4));
  const bool deep = recovery * hardness > most_recovery;
  return contacts_.emplace_back(Contact{.spot = spot,
                                        .slot = slot,
                                        .normal = normal,
                                        .least = recovery + dot(carried, normal),
                                        .carried = carried,
                                        .stiffness = mass_ * (deep ? most_recovery / recovery : hardness)});
}

void Contacts::meet_face(const Neighbours::NearFace& near, Spot spot, Point at, std::size_t slot) {
  const Face face = near.face.moves ? near.face.earlier(step_.left) : near.face;
  const Point offset = at - face.from;
  Point normal = face.normal();
  double height = dot(offset, normal);
  if (height < -1e-6 || height > near.radius + margin_) return;

  const double along = dot(offset, face.along);
  const double nearest = std::clamp(along, 0.0, face.length);
  if (along != nearest || face.length == 0) {
    if (along < 0 ? face.runs_back : face.runs_on) {
      if (std::abs(along - nearest) > margin_ + std::max(near.radius - height, 0.0)) return;
    } else {
      const Point away = offset - face.along * nearest;
      height = length(away);
      if (height == 0 || height > near.radius + margin_) return;
      normal = away / height;
    }
  }
  Point carried;
  if (face.moves) {
    const double share = face.length > 0 ? nearest / face.length : 0;
    carried = (face.from_move + (face.to_move - face.from_move) * share) * step_.time;
  }
  add(spot, slot, normal, height - near.radius, carried);
}

void Contacts::meet_corner(const RopeState& rope, const Neighbours::NearCorner& near) {
  const Point at = near.corner.at - near.corner.move * step_.left;
  const Point start = rope.points[near.link];
  const Point link = rope.points[near.link + 1] - start;
  const double share = std::clamp(dot(at - start, link) / std::max(dot(link, link), 1e-12), 0.0, 1.0);
  const Point away = start + link * share - at;
  if (dot(away, away) > (near.radius + margin_) * (near.radius + margin_)) return;
  const double height = length(away);
  const double side = cross(link, start - at) < 0 ? -1 : 1;
  // A link that is inside already is free to leave.
  if (dot(away, near.corner.out) < -0.2 * height) return;

  const Point carried = near.corner.move * step_.time;
  Contact& contact = add({near.link}, 2 * near.link + 1, {}, height - near.radius, carried);
  contact.side = side;
  contact.corner = at + carried;
  contact.radius = std::min(near.radius, height + contact.least);
}

void Contacts::meet_floor(const RopeState& rope, double floor) {
  // Making the lengths and limits exact moves the joints a little.
  const double level = floor - (rope.stiff ? 0.1 : 5e-4);
  for (std::size_t i = rope.rooted ? 1 : 0; i < rope.points.size() - (rope.pinned ? 1 : 0); ++i) {
    const double lowest = rope.rooted ? std::max(level, step_.root.y - 0.9 * rope.arcs[i]) : level;
    const double gap = lowest - rope.points[i].y;
    if (gap <= margin_) add({i}, 2 * i, {0, -1}, gap, {}).yields = false;
  }
}

void Contacts::follow_corner(Contact& contact, const RopeState& rope, std::span<const Point> moves) {
  const std::size_t i = contact.spot.joint;
  const Point start = rope.points[i] + moves[i];
  const Point link = rope.points[i + 1] + moves[i + 1] - start;
  const double per_size = 1 / std::max(length(link), 1e-9);
  const double share = dot(contact.corner - start, link) * per_size * per_size;
  contact.beside = share > -0.01 && share < 1.01;
  contact.spot.share = std::clamp(share, 0.0, 1.0);
  contact.normal = perpendicular(link) * (contact.side * per_size);
  contact.least = contact.radius - dot(contact.spot.of(rope.points) - contact.corner, contact.normal);
}

double Contacts::slip(const Contact& contact, std::span<const Point> moves) {
  return std::abs(cross(contact.normal, contact.spot.of(moves) - contact.carried));
}

double Contacts::friction(const Contact& contact) const {
  return grip_ * std::clamp(contact.force, 0.0, most_pressure_);
}

void Contacts::set_drag(Contact& contact, std::span<const Point> moves) const {
  contact.drag = friction(contact) / std::max(slip(contact, moves), creep * step_.time);
}

void Contacts::add_to(BlockSystem& system) const {
  for (const Contact& contact : contacts_) {
    if (!contact.pressing) continue;
    const Point normal = contact.normal;
    const Point tangent = perpendicular(normal);
    Block stiffness = Block::outer(normal, normal * (contact.stiffness - contact.drag));
    stiffness += Block::uniform(contact.drag);
    system.add(contact.spot, stiffness,
               normal * (contact.stiffness * contact.least) +
                   tangent * (contact.drag * dot(contact.carried, tangent)));
  }
}

bool Contacts::review(const RopeState& rope, std::span<const Point> moves, std::span<const double> pulls,
                      bool may_part) {
  bool again = false;
  const double trifle = 0.5 * link_weight_ + 1e-6;
  for (Contact& contact : contacts_) {
    if (contact.broken) continue;
    const auto depth = [&] { return contact.least - dot(contact.spot.of(moves), contact.normal); };
    if (contact.pressing) contact.force = contact.stiffness * depth();
    if (contact.side != 0) follow_corner(contact, rope, moves);

    if (!contact.pressing) {
      if (!contact.beside || depth() <= slop) continue;
      contact.force = depth();
      contact.pressing = again = true;
    } else if (may_part && (contact.force < 0 || !contact.beside)) {
      again |= std::abs(contact.force) > trifle;
      contact.pressing = false;
    } else if (contact.force > breaking * mass_ && contact.yields &&
               (rope.rooted || rope.pinned || contact.carried != Point{}) &&
               (contact.carried != Point{} || !may_part ||
                pulls[std::min(contact.spot.joint, pulls.size() - 1)] > breaking * mass_ / 4 ||
                pulls[std::max<std::size_t>(contact.spot.joint, 1) - 1] > breaking * mass_ / 4)) {
      contact.broken = again = true;
      contact.pressing = false;
    } else {
      again |= contact.drag * slip(contact, moves) > 2 * friction(contact) + 2 * trifle;
      again |= contact.side != 0 && depth() - contact.force / contact.stiffness > corner_slop;
    }
    set_drag(contact, moves);
  }
  return again;
}

void Contacts::enforce(const RopeState& rope, std::span<Point> moves) {
  for (int pass = 0; pass < 4; ++pass) {
    for (Contact& contact : contacts_) {
      if (contact.side != 0) follow_corner(contact, rope, moves);
      const double depth = contact.least - dot(contact.spot.of(moves), contact.normal);
      if (depth <= 0 || contact.broken || !contact.beside) continue;
      moves[contact.spot.joint] += contact.normal * depth;
      if (contact.spot.share > 0) moves[contact.spot.joint + 1] += contact.normal * depth;
    }
  }
}

void Contacts::remember(const Substep& step) {
  if (touching_) std::ranges::fill(pressures_, 0.0);
  touching_ = false;
  const double per_kick = 1 / step.kick;
  for (const Contact& contact : contacts_) {
    if (!contact.pressing) continue;
    pressures_[contact.slot] = std::max(pressures_[contact.slot], contact.force * per_kick);
    touching_ = true;
  }
}

}  // namespace kagari::chains
