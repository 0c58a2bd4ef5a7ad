// Finds the first piece in the way of a shape, and which of its faces is really there.
#include <cmath>
#include <utility>

#include "collision/probe.hpp"

namespace kagari::collision {
namespace {

/// Entries this close along a ray are at the same place.
constexpr double tie = 2 * touching;

// The stretch of a ray that is inside an area. It is empty if it ends before it starts.
std::pair<double, double> stretch_in(const Area& area, const Ray& ray) {
  double first = 0;
  double last = ray.length;
  const auto clip = [&](double from, double direction, double low, double high) {
    if (direction == 0) {
      if (from < low || from > high) last = -1;
      return;
    }
    first = std::max(first, ((direction > 0 ? low : high) - from) / direction);
    last = std::min(last, ((direction > 0 ? high : low) - from) / direction);
  };
  clip(ray.from.x, ray.direction.x, area.left, area.right);
  clip(ray.from.y, ray.direction.y, area.top, area.bottom);
  return {first, last};
}

class Search {
 public:
  Search(const Probe& probe, const Ray& ray) : probe_(probe), ray_(ray) {}

  void run() {
    const Area whole = swept(0, ray_.length);
    for (std::size_t index = 0; index < probe_.solids.size(); ++index) {
      const Solid& solid = probe_.solids[index];
      if (solid.shape != nullptr && solid.shape->bounds().meets(whole))
        test({solid.shape, {}, index, {}, solid.one_way});
      if (solid.terrain != nullptr) search_terrain(solid, index);
    }
  }

  [[nodiscard]] std::optional<Stop> result(Point left) const {
    if (nearest_ == any_distance) return std::nullopt;
    Point position = ray_.from + ray_.direction * nearest_;
    const Candidate& chosen = face_ ? *face_ : best_corner(position, left);
    // Exactly on a level or upright face, so that a sprite is drawn on the right pixel.
    const Point normal = chosen.face.normal;
    const bool is_on_it = std::abs(dot(normal, position) - chosen.plane) < 10 * touching;
    if (is_on_it && normal.y == 0) position.x = chosen.plane * normal.x + 0.0;
    if (is_on_it && normal.x == 0) position.y = chosen.plane * normal.y + 0.0;
    return Stop{nearest_, position, chosen.face, chosen.block};
  }

 private:
  struct Candidate {
    Face face;
    double plane;
    Block block;

    /// Of two tiles that are met at once, the one that the shape is more in front of counts.
    [[nodiscard]] double margin() const { return face.curved ? 0 : std::min(face.behind, face.ahead); }
  };

  // What the shape passes over, less a hair: it need not look at a floor that it only slides along.
  [[nodiscard]] Area swept(double first, double last) const {
    const Area& own = probe_.shape->bounds();
    const Area path = Area::between(ray_.from + ray_.direction * first, ray_.from + ray_.direction * last);
    return Area{path.left + own.left, path.top + own.top, path.right + own.right, path.bottom + own.bottom}
        .grown(-touching / 2);
  }

  void search_terrain(const Solid& solid, std::size_t index) {
    const Terrain& terrain = *solid.terrain;
    const auto visit = [&](const Piece& piece, Point offset, const Part& part) {
      test({&piece.shape, offset, index, part, solid.one_way || piece.one_way});
    };
    const Area& own = probe_.shape->bounds();
    const double leg = std::max({2 * std::min(terrain.tile_size().x, terrain.tile_size().y),
                                 own.right - own.left, own.bottom - own.top});
    if (ray_.length <= leg) return terrain.each_piece(swept(0, ray_.length), visit);

    const Area grid = terrain.grid_bounds();
    const auto [first, last] = stretch_in(
        {grid.left - own.right, grid.top - own.bottom, grid.right - own.left, grid.bottom - own.top}, ray_);
    for (double start = first; start <= last && start <= nearest_ + tie; start += leg)
      terrain.each_in_cells(swept(start, std::min(start + leg, ray_.length)).grown(slop), visit);
    terrain.each_in_shapes(swept(0, std::min(nearest_ + 1, ray_.length)), visit);
  }

  void test(const Block& block) {
    if (block.one_way && !probe_.meets_one_way) return;
    const std::optional<Entry> entry = probe_.rim(block).entry(ray_);
    if (!entry) return;
    const auto offer = [&](Face face, double plane) {
      face.soft = probe_.solids[block.solid].soft;
      const bool is_top = -face.normal.y >= (face.soft ? soft_top : probe_.least_top);
      if (!block.one_way || (is_top && !is_under_slope(block, face, entry->distance)))
        add({face, plane, block}, entry->distance, entry->other.has_value());
    };
    offer(entry->face, entry->plane);
    if (entry->other) offer(*entry->other, probe_.rim(block).reach(entry->other->normal));
  }

  // The top corner of one tile of a one-way slope is no ledge for what is passing through the next.
  [[nodiscard]] bool is_under_slope(const Block& block, const Face& face, double distance) const {
    const std::span<const Convex::Corner> corners = block.shape->corners();
    const bool is_level = std::min(corners.front().normal.y, corners.back().normal.y) < -0.995;
    if (face.normal.x != 0 || is_level || probe_.solids[block.solid].terrain == nullptr) return false;
    const Point at = ray_.from + ray_.direction * distance;
    const Point corner = corners.front().at + block.offset;
    bool under = false;
    probe_.each_block(Area::between(corner, corner).grown(1), [&](const Block& other) {
      under = under || (other.one_way && probe_.rim(other).way_out(at).depth > leeway);
    });
    return under;
  }

  void add(const Candidate& candidate, double distance, bool at_corner) {
    if (distance > nearest_ + tie) return;
    if (distance < nearest_ - tie) {
      face_.reset();
      corners_.clear();
    }
    nearest_ = std::min(nearest_, distance);
    if (!at_corner && (!face_ || candidate.margin() > face_->margin())) face_ = candidate;
    if (at_corner && !face_) corners_.push_back(candidate);
  }

  // A face that lies against another piece is the inside of a joint, and catches nothing.
  [[nodiscard]] const Candidate& best_corner(Point position, Point left) const {
    const auto merit = [&](const Candidate& candidate) {
      const Face& face = candidate.face;
      const Point further_on = position + tangent_of(face.normal) * (face.ahead > face.behind ? 1e-2 : -1e-2);
      const bool exposed = !probe_.deepest(further_on, 10 * touching);
      const bool is_new = dot(face.normal, left) < 0.999;
      return (exposed ? 4 : 0) + (is_new ? 2 : 0) + dot(face.normal, ray_.direction) - face.normal.y * 1e-9;
    };
    const Candidate* best = nullptr;
    double best_merit = -any_distance;
    for (const Candidate& candidate : corners_) {
      if (const double own = merit(candidate); best == nullptr || own > best_merit) {
        best = &candidate;
        best_merit = own;
      }
    }
    return *best;
  }

  const Probe& probe_;
  const Ray& ray_;
  double nearest_ = any_distance;
  std::optional<Candidate> face_;
  std::vector<Candidate> corners_;
};

// From and to, along `tangent`, of the corners that lie farthest in `direction`.
std::pair<double, double> front_of(const Convex& shape, Point offset, Point direction, Point tangent,
                                   double& reach) {
  reach = -any_distance;
  for (const Convex::Corner& corner : shape.corners()) reach = std::max(reach, dot(corner.at, direction));
  std::pair<double, double> front{any_distance, -any_distance};
  for (const Convex::Corner& corner : shape.corners()) {
    if (dot(corner.at, direction) < reach - touching) continue;
    const double along = dot(corner.at + offset, tangent);
    front = {std::min(front.first, along), std::max(front.second, along)};
  }
  reach += dot(offset, direction) + shape.radius();
  return front;
}

Point touch_point(const Convex& shape, Point at, const Block& block, Point normal) {
  if (shape.is_box() && block.shape->is_box()) {
    const Area own = shape.bounds().moved(at);
    const Area other = block.shape->bounds().moved(block.offset);
    return Area{std::max(own.left, other.left), std::max(own.top, other.top),
                std::min(own.right, other.right), std::min(own.bottom, other.bottom)}
        .middle();
  }
  const Point tangent = tangent_of(normal);
  double height = 0;
  const auto own = front_of(shape, at, -normal, tangent, height);
  const auto other = front_of(*block.shape, block.offset, normal, tangent, height);
  return normal * height +
         tangent * ((std::max(own.first, other.first) + std::min(own.second, other.second)) / 2);
}

}  // namespace

std::optional<Stop> Probe::sweep(const Ray& ray, Point left) const {
  Search search(*this, ray);
  search.run();
  return search.result(left);
}

Impact Probe::impact(const Block& block, Point at, Point normal) const {
  return {.position = at,
          .point = touch_point(*shape, at, block, normal) + Point{},
          .normal = normal + Point{},
          .solid = block.solid,
          .part = block.part,
          .one_way = block.one_way};
}

}  // namespace kagari::collision
