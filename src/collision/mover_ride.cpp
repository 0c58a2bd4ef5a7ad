// What moving things do to a Mover: they carry it, push it and squeeze it out.
#include <cmath>
#include <utility>

#include "collision/checks.hpp"
#include "collision/slide.hpp"

namespace kagari::collision {
namespace {

/// What goes further in a frame has jumped, and sweeps nothing on its way.
constexpr double longest_move = 128;

bool is_shape(const Contact& contact, const Surroundings::Entry& entry) {
  return contact.owner == entry.traits.owner && contact.shape == entry.index;
}

}  // namespace

/// How a shape has moved.
struct Mover::Shift {
  const Surroundings::Entry* entry;
  Pose from;
  Pose to;
  Point turn;  ///< Its cosine and sine.

  [[nodiscard]] Point at(Point point) const {
    if (turn.y == 0) return to.center - from.center;
    const Point arm = point - from.center;
    return to.center + arm * turn.x + tangent_of(arm) * turn.y - point;
  }
};

Mover::Pose Mover::pose_of(const Surroundings::Entry& entry) {
  const Shape& shape = entry.shape;
  const Point first = shape.points[0];
  const Point along = Point(shape.points[1]) - first;
  Pose pose{entry.traits.owner, entry.index, first, {}};
  if (shape.kind == Shape::Kind::box) pose.center = (first + Point(shape.points[2])) / 2;
  if (shape.kind == Shape::Kind::triangle) pose.center = entry.bounds.middle();
  if (shape.kind == Shape::Kind::box || shape.kind == Shape::Kind::capsule) pose.direction = along;
  return pose;
}

std::vector<Mover::Shift> Mover::shifts_in(const Surroundings& around, const Area& bounds) const {
  std::vector<Shift> shifts;
  const Area within_reach = bounds.grown(2 * longest_move);
  std::size_t skipped = 0;  // Lists mostly keep their order, so the search starts where the last one ended.
  for (std::size_t index = 0; index < around.entries().size(); ++index) {
    const Surroundings::Entry& entry = around.entries()[index];
    for (std::size_t tries = 0; entry.bounds.meets(within_reach) && tries < poses_.size(); ++tries) {
      const Pose& from = poses_[(index + skipped + tries) % poses_.size()];
      if (from.owner != entry.traits.owner || from.index != entry.index) continue;
      skipped += tries;
      const Pose to = pose_of(entry);
      Point turn{dot(from.direction, to.direction), cross(from.direction, to.direction)};
      // More than an eighth of a turn is a flip.
      turn = turn.x > std::abs(turn.y) ? turn / length(turn) : Point{1, 0};
      if ((from.center != to.center || turn.y != 0) && distance(from.center, to.center) <= longest_move)
        shifts.push_back({&entry, from, to, turn});
      break;
    }
  }
  return shifts;
}

Point Mover::get_out(Surroundings& around, const Convex& shape, Point at, bool pushed) {
  const auto first = Probe{around.solids_in(shape.bounds().moved(at)), &shape}.deepest(at);
  if (!first) return at;
  const double depth = first->second.depth;
  // A fit that is tight only by rounding is a fit.
  const double farthest = depth < leeway ? 4 * leeway : 16 * Convex::farthest;
  for (double within = std::min(4 * depth + 64, farthest); within <= farthest; within *= 16) {
    const Probe probe{around.solids_in(shape.bounds().moved(at).grown(within)), &shape};
    const std::optional<Overlap> out = probe.way_out(at, within, true);
    if (!out) continue;
    crushed_ = crushed_ || (pushed && out->depth > 3 * depth + 1);
    const Point free = at + out->normal * out->depth;
    // Back to the surface, to be exactly on it.
    const std::optional<Stop> back = probe.sweep({free, -out->normal, Slide::feeler});
    return back ? back->position : free;
  }
  crushed_ = crushed_ || depth >= leeway;
  return at;
}

Point Mover::follow(Surroundings& around, const Convex& shape, Point at,
                    const std::optional<Contact>& stood_on) {
  const Area bounds = shape.bounds().moved(at);
  const double size = bounds.right - bounds.left + bounds.bottom - bounds.top;
  const std::vector<Shift> shifts = shifts_in(around, bounds);
  poses_.clear();
  for (const Surroundings::Entry& entry : around.entries()) poses_.push_back(pose_of(entry));
  if (shifts.empty()) return get_out(around, shape, at, false);

  double farthest = 0;
  for (const Shift& shift : shifts) farthest = std::max(farthest, length(shift.at(bounds.middle())));
  const std::span<Solid> solids = around.solids_in(bounds.grown(reach({farthest, farthest}) + size));
  const auto solid_of = [&](const Shift& shift) {
    std::size_t solid = 0;
    while (solid < solids.size() && around.entry_of(solid) != shift.entry) ++solid;
    return solid;
  };
  const Point start = at;
  const auto shove = [&](std::size_t solid, Point by) {
    const Convex* const pusher = std::exchange(solids[solid].shape, nullptr);
    Slide slide(*this, around, {solids, &shape}, at);
    slide.floats = def_.gravity == 0;
    slide.velocity = by;
    slide.run();
    at = slide.position;
    solids[solid].shape = pusher;
  };

  for (const Shift& shift : shifts) {
    if (!stood_on || !is_shape(*stood_on, *shift.entry) || solid_of(shift) == solids.size()) continue;
    shove(solid_of(shift), shift.at(stood_on->point));
    if (!shift.entry->traits.soft) carried_ += at - start;
  }

  // As each thing sees it, it is the body that has moved.
  bool pushed = false;
  for (const Shift& shift : shifts) {
    const Point moved = shift.at(bounds.middle());
    const double slack = std::abs(shift.turn.y) * size + Slide::feeler;
    if (!shift.entry->bounds.grown(length(moved) + slack).meets(bounds.joined(shape.bounds().moved(at))))
      continue;
    const std::size_t solid = solid_of(shift);
    if (solid == solids.size()) continue;
    const bool one_way = solids[solid].one_way;
    pushed = pushed || !one_way;
    const Point from =
        start + moved + (one_way ? Point{0, -slack} : moved * (Slide::feeler / (length(moved) + touching)));
    const double way = distance(from, at);
    std::optional<Stop> stop =
        way > touching ? Probe{solids.subspan(solid, 1), &shape}.sweep({from, (at - from) / way, way})
                       : std::nullopt;
    if (!stop) continue;
    const Point normal = stop->face.normal;
    const double depth = dot(stop->position - at, normal);
    const bool lifts = def_.gravity != 0 && (stop->face.soft || dot(normal, up()) >= least_floor_);
    if (one_way && !lifts && def_.gravity > 0) continue;
    shove(solid, lifts ? up() * (depth / dot(normal, up())) : normal * depth);
    stop->block.solid = solid;
    stop->position = at;
    if (!lifts || !rising()) Slide(*this, around, {solids, &shape}, at).touch(*stop);
    if (def_.gravity != 0 && !lifts && rising() && dot(normal, up()) <= -least_floor_) velocity.y = 0;
  }
  return get_out(around, shape, at, pushed);
}

// Two things that are drawn on whole pixels move in the same steps only if their fractions are the same.
Point Mover::keep_in_step(Surroundings& around, const Convex& shape, Point at) {
  if (!on_floor() || velocity.x != 0 || floor()->shape < 0 || floor()->normal.x != 0) return at;
  for (const Surroundings::Entry& entry : around.entries()) {
    if (!is_shape(*floor(), entry) || !entry.shape.upright || entry.shape.kind != Shape::Kind::box) continue;
    const double edge = entry.shape.points[0].x;
    if (edge == std::floor(edge) && carried_.x == 0) break;
    const Point in_step{edge + std::round(at.x - edge), at.y};
    const Area there = shape.bounds().moved(in_step);
    const bool stays_on = there.meets(entry.bounds.moved(up()).grown(-0.6));
    if (stays_on && !Probe{around.solids_in(there), &shape}.deepest(in_step)) return in_step;
  }
  return at;
}

Point Mover::ride(Surroundings& around, const Convex& shape, Point at, bool whole_pixels) {
  checked(at, "the place of a body");
  if (place_ != at || bounds_ != shape.bounds()) return at;  // The next step sees to what the game has done.
  const std::optional<Contact> stood_on = on_floor() ? std::optional(*floor()) : std::nullopt;
  const Point moved = follow(around, shape, at, stood_on);
  if (moved == at) return at;

  Slide slide(*this, around, {around.solids_in(bounds_.moved(moved).grown(reach({}))), &shape}, moved);
  if (def_.gravity != 0 && on_floor() && !rising() && slide.find_floor(def_.step + Slide::feeler)) {
    slide.settle();
    if (!stood_on) arrival_ = velocity;
    own_velocity_.y = velocity.y = 0;
  }
  place_ = whole_pixels ? keep_in_step(around, shape, slide.position) : slide.position;
  return *place_;
}

}  // namespace kagari::collision
