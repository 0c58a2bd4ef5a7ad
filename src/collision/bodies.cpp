#include "kagari/collision/bodies.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "kagari/core/error.hpp"

namespace kagari::collision {

std::optional<Touch> first_touch(std::span<const Shape> own, std::span<const Shape> other) {
  for (int i = 0; i < std::ssize(own); ++i) {
    for (int j = 0; j < std::ssize(other); ++j) {
      if (overlap(own[i].bounds, other[j].bounds) && overlap(own[i], other[j])) return Touch{i, j};
    }
  }
  return {};
}

void Bodies::reserve(std::size_t shapes) {
  shapes_.reserve(shapes);
  owners_.reserve(shapes);
  starts_.reserve(shapes + 1);
}

void Bodies::clear() {
  shapes_.clear();
  owners_.clear();
  starts_.assign(1, 0);
}

void Bodies::add(std::span<const Shape> body) {
  if (shapes_.size() + body.size() > max_shapes)
    throw Error("more than " + std::to_string(max_shapes) + " shapes cannot be checked at once");
  for (const Shape& shape : body) {
    shapes_.push_back(shape);
    owners_.push_back(static_cast<std::uint32_t>(size()));
  }
  starts_.push_back(static_cast<std::uint32_t>(shapes_.size()));
}

// A grid costs about as much as a few scans, so one player against many bullets never builds it.
void HitFinder::find_candidates(const Bounds& bounds, std::uint32_t first_shape) {
  constexpr int scans_worth_a_grid = 3;
  constexpr std::size_t few_shapes = 8;
  const std::span<const Shape> shapes = bodies_->all_shapes();
  if (!grid_ && shapes.size() > few_shapes && ++scans_ > scans_worth_a_grid) grid_.emplace(shapes);

  candidates_.clear();
  if (grid_) {
    grid_->find(bounds, candidates_, first_shape);
    return;
  }
  for (std::uint32_t i = first_shape; i < shapes.size(); ++i) {
    if (overlap(bounds, shapes[i].bounds)) candidates_.push_back(i);
  }
}

std::span<const Hit> HitFinder::find(std::span<const Shape> shapes, std::size_t first) {
  hits_.clear();
  if (first >= bodies_->size()) return hits_;
  std::size_t bodies_left = bodies_->size() - first;
  for (int own = 0; own < std::ssize(shapes) && bodies_left > 0; ++own) {
    find_candidates(shapes[own].bounds, bodies_->starts_[first]);
    const std::size_t earlier = hits_.size();
    for (const std::uint32_t candidate : candidates_) {
      const std::uint32_t body = bodies_->owners_[candidate];
      if (!already_hit_[body] && overlap(shapes[own], bodies_->shapes_[candidate]))
        hits_.push_back({body, {own, static_cast<int>(candidate - bodies_->starts_[body])}});
    }
    for (const Hit& hit : std::span(hits_).subspan(earlier)) {
      bodies_left -= already_hit_[hit.body] ? 0 : 1;
      already_hit_[hit.body] = true;
    }
  }
  for (const Hit& hit : hits_) already_hit_[hit.body] = false;
  if (hits_.size() < 2) return hits_;
  std::ranges::sort(hits_, {}, [](const Hit& hit) {
    return std::tuple(hit.body, hit.touch.own_shape, hit.touch.other_shape);
  });
  const auto same_body = [](const Hit& a, const Hit& b) { return a.body == b.body; };
  hits_.erase(std::unique(hits_.begin(), hits_.end(), same_body), hits_.end());
  return hits_;
}

}  // namespace kagari::collision
