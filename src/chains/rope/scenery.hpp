#pragma once

#include <cstdint>
#include <vector>

#include "kagari/collision/convex.hpp"
#include "kagari/particles/obstacle.hpp"

namespace kagari::chains {

using collision::Area;

/// A straight piece of surface, solid from the side of its normal only. That of a circle has no length and no
/// normal. It is given where it is at the end of the frame.
struct Face {
  Point from;
  Point along = {};  ///< One pixel long.
  double length = 0;
  double radius = 0;
  Point from_move = {};  ///< In this frame.
  Point to_move = {};
  bool moves = false;
  bool one_way = false;
  bool runs_back = false;  ///< Whether more is solid beyond `from`, so that there is no corner to round.
  bool runs_on = false;    ///< The same at its other end.

  [[nodiscard]] Point normal() const { return {along.y, -along.x}; }
  [[nodiscard]] Point to() const { return from + along * length; }
  /// Where it was, that many frames before.
  [[nodiscard]] Face earlier(double frames) const;
  /// Whether the way from `a` to `b` goes in through it.
  [[nodiscard]] bool entered(Point a, Point b) const;

  friend bool operator==(const Face&, const Face&) = default;
};

/// A corner that sticks out, and so can touch a link between its joints.
struct Corner {
  Point at;
  Point out = {};  ///< Away from what is solid. A circle has none.
  double radius = 0;
  Point move = {};
  bool one_way = false;

  friend bool operator==(const Corner&, const Corner&) = default;
};

/// The surfaces in some area. There are none between two tiles.
struct Outline {
  std::vector<Face> faces;
  std::vector<Corner> corners;
  std::size_t map_faces = 0;  ///< Those of maps come first.
  std::size_t map_corners = 0;

  friend bool operator==(const Outline&, const Outline&) = default;
};

/// A rope's obstacles, and how each has moved since the frame before.
class Scenery {
 public:
  enum class Change : std::uint8_t { none, shapes, maps };

  void assign(const std::vector<Obstacle>& obstacles);
  [[nodiscard]] const std::vector<Obstacle>& obstacles() const { return obstacles_; }

  /// Starts a frame, and returns what may differ from the last one.
  Change advance();
  void trace(const Area& area, Outline& outline) const;
  /// The same, for an outline whose maps are still right.
  void retrace_shapes(const Area& area, Outline& outline) const;
  [[nodiscard]] bool solid(Point point) const;

 private:
  [[nodiscard]] const Obstacle* predecessor(std::size_t index) const;

  std::vector<Obstacle> obstacles_;
  std::vector<Obstacle> before_;  ///< Those of the frame before, if they were different.
  std::vector<std::uint64_t> revisions_;
  bool assigned_ = false;  ///< In this frame.
};

}  // namespace kagari::chains
