#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "kagari/collision/sweep.hpp"

namespace kagari::collision {

/// What goes no deeper than this into something only touches it.
inline constexpr double touching = 1e-6;
/// Too little to see, and well more than that.
inline constexpr double slop = 1e-4;
/// A face still stops what starts this far behind it, since the shapes of sprites are in single precision.
inline constexpr double leeway = 1.0 / 128;
/// How far up the normal of a one-way piece must point to be of its top, and that of a rope.
inline constexpr double usual_top = 0.49;
inline constexpr double soft_top = 0.01;
/// The direction in which an edge with this normal runs.
[[nodiscard]] constexpr Point tangent_of(Point normal) { return {-normal.y, normal.x}; }

/// A straight stretch of a Rim, or the tangent of a curve, as seen from a place on it.
struct Face {
  Point normal;
  double behind = 0;  ///< How far it goes on against its tangent, and along it.
  double ahead = 0;
  bool curved = false;
  bool soft = false;
};

struct Ray {
  Point from;
  Point direction;  ///< One pixel long.
  double length = 0;
};

/// Where a Ray enters a Rim.
struct Entry {
  double distance = 0;
  Face face;
  double plane = 0;                ///< The dot product of the face's normal with any point on it.
  std::optional<Face> other = {};  ///< At a corner, the face on its other side.
};

/// The outline of all the places where a shape's origin puts it inside a piece: their Minkowski difference.
/// It makes every moving shape a point.
class Rim {
 public:
  Rim(const Convex& piece, Point offset, const Convex& shape);

  [[nodiscard]] std::optional<Entry> entry(const Ray& ray) const;
  /// The depth is 0 or less outside.
  [[nodiscard]] Overlap way_out(Point from) const;
  /// How far a point inside must go to leave.
  [[nodiscard]] double exit(Point from, Point direction) const;
  /// The greatest dot product of a point in it with `direction`.
  [[nodiscard]] double reach(Point direction) const;

 private:
  /// Plain numbers, so that those not in use cost nothing.
  struct Corner {
    double x, y, normal_x, normal_y;
  };

  void add(Point at, Point normal) { corners_[count_++] = {at.x, at.y, normal.x, normal.y}; }
  [[nodiscard]] std::size_t after(std::size_t index) const { return index + 1 == count_ ? 0 : index + 1; }
  [[nodiscard]] std::size_t before(std::size_t index) const { return (index == 0 ? count_ : index) - 1; }
  [[nodiscard]] Point at(std::size_t index) const { return {corners_[index].x, corners_[index].y}; }
  [[nodiscard]] Point normal(std::size_t index) const {
    return {corners_[index].normal_x, corners_[index].normal_y};
  }
  [[nodiscard]] Face face(std::size_t index, Point place) const;
  [[nodiscard]] std::optional<Entry> through_face(std::size_t index, const Ray& ray) const;
  [[nodiscard]] std::optional<Entry> past_arc(std::size_t index, const Ray& ray, Entry entry) const;
  [[nodiscard]] std::optional<Entry> through_arc(std::size_t index, const Ray& ray) const;

  double radius_;
  std::size_t count_ = 0;
  std::array<Corner, 2 * Convex::max_corners> corners_;
};

}  // namespace kagari::collision
