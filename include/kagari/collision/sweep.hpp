#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <span>

#include "kagari/collision/convex.hpp"

/// Shapes that move through solid things. To touch is not to overlap, so a shape passes through a gap of just
/// its size, and along any number of pieces that lie flush.
namespace kagari::collision {

class Terrain;

/// Which part of a Terrain.
struct Part {
  int column = -1;  ///< Both are -1 unless it is a cell.
  int row = -1;
  int shape = -1;  ///< Its place among the free shapes, or -1.
  int tag = 0;     ///< That of the Piece.

  friend constexpr bool operator==(const Part&, const Part&) = default;
};

/// A terrain or one shape, which must outlive the call that is given this.
struct Solid {
  const Terrain* terrain = nullptr;
  const Convex* shape = nullptr;
  bool one_way = false;  ///< It stops only what comes from above, and overlaps nothing.
  bool soft = false;     ///< A rope, which is a floor however steeply it sags.
};

/// Where a moving shape first meets something.
struct Impact {
  double time = 0;        ///< The share of the move that was made, from 0 to 1.
  Point position;         ///< Of the shape's origin.
  Point point;            ///< Where the two touch.
  Point normal;           ///< One pixel long, out of what was met.
  std::size_t solid = 0;  ///< Its place in the list.
  Part part;
  bool one_way = false;
};

/// The shortest way out of everything.
struct Overlap {
  Point normal;
  double depth = 0;
};

inline constexpr double any_distance = std::numeric_limits<double>::infinity();

/// Moves the origin of `shape` between two places. It is free to leave a piece that it starts inside.
/// Meets nothing if a place is not finite.
[[nodiscard]] std::optional<Impact> sweep(std::span<const Solid> solids, const Convex& shape, Point from,
                                          Point to);
/// The first solid that `shape` overlaps, with time 0 and the way out of that one piece.
[[nodiscard]] std::optional<Impact> inside(std::span<const Solid> solids, const Convex& shape, Point at);
/// Nothing if it is free, or if the way out is longer than `within`.
[[nodiscard]] std::optional<Overlap> overlap(std::span<const Solid> solids, const Convex& shape, Point at,
                                             double within = any_distance);

}  // namespace kagari::collision
