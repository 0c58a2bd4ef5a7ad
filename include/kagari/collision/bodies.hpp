#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "kagari/collision/grid.hpp"
#include "kagari/collision/shape.hpp"

namespace kagari::collision {

/// Which shapes of two bodies touch, counting from 0 within each.
struct Touch {
  int own_shape = 0;
  int other_shape = 0;
};

/// The first of `own` that overlaps any of `other`, with the first that it overlaps.
[[nodiscard]] std::optional<Touch> first_touch(std::span<const Shape> own, std::span<const Shape> other);

/// A list of bodies, each made of any number of shapes.
class Bodies {
 public:
  /// The most shapes in one list; adding more throws an Error.
  static constexpr std::size_t max_shapes = std::size_t{1} << 22U;

  void reserve(std::size_t shapes);
  /// Keeps the memory for the next use.
  void clear();
  void add(std::span<const Shape> body);

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::span<const Shape> operator[](std::size_t body) const {
    return all_shapes().subspan(starts_[body], starts_[body + 1] - starts_[body]);
  }
  [[nodiscard]] std::span<const Shape> all_shapes() const { return shapes_; }

 private:
  friend class HitFinder;

  std::vector<Shape> shapes_;
  std::vector<std::uint32_t> owners_;
  std::vector<std::uint32_t> starts_{0};
};

struct Hit {
  std::size_t body = 0;
  Touch touch;
};

/// Finds what one body after another hits in a list, which must outlive it and not change.
class HitFinder {
 public:
  explicit HitFinder(const Bodies& bodies) : bodies_(&bodies), already_hit_(bodies.size()) {}

  /// One hit for each body from `first` on that `shapes` overlap, in the list's order. The result lasts until
  /// the next call.
  std::span<const Hit> find(std::span<const Shape> shapes, std::size_t first = 0);

 private:
  void find_candidates(const Bounds& bounds, std::uint32_t first_shape);

  const Bodies* bodies_;
  std::optional<Grid> grid_;
  int scans_ = 0;
  std::vector<std::uint32_t> candidates_;
  std::vector<Hit> hits_;
  /// The bodies that earlier shapes of this query hit.
  std::vector<bool> already_hit_;
};

}  // namespace kagari::collision
