#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kagari/core/geometry.hpp"

namespace kagari::chains {

/// A 2 by 2 matrix, by its rows.
struct Block {
  Point x;
  Point y;

  [[nodiscard]] static Block uniform(double value) { return {{value, 0}, {0, value}}; }
  [[nodiscard]] static Block outer(Point a, Point b) { return {b * a.x, b * a.y}; }
  [[nodiscard]] Block transposed() const { return {{x.x, y.x}, {x.y, y.y}}; }

  Block& operator+=(const Block& other) { return *this = {x + other.x, y + other.y}; }
  Block& operator-=(const Block& other) { return *this = {x - other.x, y - other.y}; }
  Block operator*(double factor) const { return {x * factor, y * factor}; }
  Point operator*(Point v) const { return {dot(x, v), dot(y, v)}; }
  Block operator*(const Block& b) const { return {b.x * x.x + b.y * x.y, b.x * y.x + b.y * y.y}; }
};

/// A place on a rope: `share` of the way from a joint to the next.
struct Spot {
  std::size_t joint = 0;
  double share = 0;

  /// The value there, of something that each joint has.
  [[nodiscard]] Point of(std::span<const Point> values) const {
    return share == 0 ? values[joint] : values[joint] + (values[joint + 1] - values[joint]) * share;
  }
};

/// Symmetric, positive definite equations for the moves of a row of joints, each tied only to the next, or
/// with `wide`, to the next two. Solving takes time in proportion to their number.
struct BlockSystem {
  struct Row {
    Block own;
    Block next;
    Point force;
  };

  std::vector<Row> rows;
  std::vector<Block> wide;  ///< Empty, or for each row its tie to the one after the next.

  /// Adds a spring that resists moves of a spot, and a force there.
  void add(Spot spot, const Block& stiffness, Point force) {
    Row& row = rows[spot.joint];
    if (spot.share == 0) {
      row.own += stiffness;
      row.force += force;
      return;
    }
    const double rest = 1 - spot.share;
    Row& next = rows[spot.joint + 1];
    row.own += stiffness * (rest * rest);
    row.next += stiffness * (rest * spot.share);
    row.force += force * rest;
    next.own += stiffness * (spot.share * spot.share);
    next.force += force * spot.share;
  }

  /// Overwrites the equations.
  void solve(std::span<Point> moves);
};

}  // namespace kagari::chains
