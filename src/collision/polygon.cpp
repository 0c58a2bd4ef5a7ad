// Cuts any polygon into convex parts.
#include <cmath>
#include <map>
#include <utility>

#include "collision/checks.hpp"

namespace kagari::collision {
namespace {

constexpr double hair = 1e-7;
constexpr std::size_t most_work = 4'000'000;

struct Side {
  Point left;
  Point right;

  [[nodiscard]] Point at(double x) const {
    return x == right.x ? right : Point{x, left.y + (right.y - left.y) * (x - left.x) / (right.x - left.x)};
  }
};

// It turns one way, and goes round once.
bool is_convex(std::span<const Point> points) {
  double turned = 0;
  double turned_either_way = 0;
  std::vector<Point> sides;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const Point side = points[(index + 1) % points.size()] - points[index];
    if (side != Point{}) sides.push_back(side);
  }
  for (std::size_t index = 0; index < sides.size(); ++index) {
    const Point next = sides[(index + 1) % sides.size()];
    const double turn = math::atan2(cross(sides[index], next), dot(sides[index], next));
    turned += turn;
    turned_either_way += std::abs(turn);
  }
  return sides.size() < 3 || (turned_either_way < 360 + hair && std::abs(turned) > 360 - hair);
}

/// Sweeps from left to right. Each pair of sides holds a trapezoid for as long as they are neighbours.
class Trapezoids {
 public:
  explicit Trapezoids(std::span<const Point> points) {
    for (std::size_t index = 0; index < points.size(); ++index) {
      const Point from = points[index];
      const Point to = points[(index + 1) % points.size()];
      if (from.x != to.x) sides_.push_back(from.x < to.x ? Side{from, to} : Side{to, from});
      stops_.push_back(from.x);
    }
    std::sort(stops_.begin(), stops_.end());
    std::stable_sort(sides_.begin(), sides_.end(),
                     [](const Side& a, const Side& b) { return a.left.x < b.left.x; });
  }

  std::vector<std::vector<Point>> cut() {
    double x = stops_.front();
    std::size_t next_side = 0;
    for (const double stop : stops_) {
      while (x < stop) {
        std::erase_if(active_, [&](const Side* side) { return side->right.x <= x; });
        while (next_side < sides_.size() && sides_[next_side].left.x <= x)
          active_.push_back(&sides_[next_side++]);
        const double end = order_until_crossing(x, stop);
        pair_up(x);
        x = end;
      }
    }
    active_.clear();
    pair_up(x);
    return std::move(parts_);
  }

 private:
  using Pair = std::pair<const Side*, const Side*>;

  // Puts the sides in order from the top, and returns how far that order holds.
  double order_until_crossing(double x, double end) {
    for (bool crossed = true; std::exchange(crossed, false);) {
      if ((work_ += active_.size()) > most_work)
        throw InvalidArgument("a polygon is too tangled to collide with");
      const double middle = (x + end) / 2;
      std::stable_sort(active_.begin(), active_.end(),
                       [&](const Side* a, const Side* b) { return a->at(middle).y < b->at(middle).y; });
      const double last = end;
      for (std::size_t index = 1; index < active_.size(); ++index) {
        const double gap = active_[index]->at(x).y - active_[index - 1]->at(x).y;
        const double last_gap = active_[index]->at(last).y - active_[index - 1]->at(last).y;
        if (gap * last_gap >= 0) continue;
        const double crossing = x + (last - x) * gap / (gap - last_gap);
        if (crossing < x + 10 * hair || crossing > end - 10 * hair) continue;
        end = crossing;
        crossed = true;
      }
    }
    return end;
  }

  void pair_up(double x) {
    std::map<Pair, double> still_open;
    for (std::size_t index = 1; index < active_.size(); index += 2) {
      const Pair pair{active_[index - 1], active_[index]};
      const auto earlier = open_.extract(pair);
      still_open[pair] = earlier ? earlier.mapped() : x;
    }
    for (const auto& [pair, start] : open_)
      parts_.push_back(
          {pair.first->at(start), pair.first->at(x), pair.second->at(x), pair.second->at(start)});
    open_ = std::move(still_open);
  }

  std::vector<Side> sides_;
  std::vector<double> stops_;
  std::vector<const Side*> active_;
  std::map<Pair, double> open_;  ///< Where each began.
  std::vector<std::vector<Point>> parts_;
  std::size_t work_ = 0;
};

}  // namespace

std::vector<Convex> Convex::polygon(std::span<const Point> points) {
  checked(static_cast<double>(points.size()), "the number of a polygon's points", 1, max_polygon_points);
  for (const Point point : points) checked(point, "the place of a shape");
  if (points.size() <= max_corners && is_convex(points)) return {Convex({points.begin(), points.end()}, 0)};
  std::vector<Convex> parts;
  for (std::vector<Point>& corners : Trapezoids(points).cut()) parts.push_back(Convex(std::move(corners), 0));
  return parts;
}

}  // namespace kagari::collision
