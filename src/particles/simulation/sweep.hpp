#pragma once

#include <optional>
#include <vector>

#include "kagari/particles/obstacle.hpp"

/// Where one moving particle first meets one obstacle.
namespace kagari::particles {

struct Sweep {
  static constexpr float least_skin = 1.0F / 64;
  static constexpr float skin_per_pixel = 0x1p-20F;  ///< Far from the origin, floats are coarser.

  Sweep(Vec2 start, Vec2 step, float particle_radius);

  Vec2 from;
  Vec2 move;
  float radius;
  /// Particles stop this far short of a surface, so that rounding never puts them through it.
  float skin;
};

struct Contact {
  float time = 0;  ///< Share of the move.
  Vec2 position;
  Vec2 normal;  ///< Out of the obstacle.
  bool from_inside = false;
};

/// A box with upright sides.
struct Extent {
  Vec2 low;
  Vec2 high;

  [[nodiscard]] static Extent of(const Sweep& sweep);
  [[nodiscard]] Extent joined(const Extent& other) const;
  [[nodiscard]] bool meets(const Extent& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
};

/// A convex polygon, segment or point, grown by a radius.
class Solid {
 public:
  Solid() = default;
  explicit Solid(const Obstacle& obstacle);

  /// Becomes a part of a map, in the memory that it has.
  void assign(const collision::Convex& shape, Point offset);

  [[nodiscard]] const Extent& extent() const { return extent_; }
  [[nodiscard]] bool touches(Vec2 point, float radius) const;
  /// A particle that starts inside, because the solid has moved onto it, meets it at once on its surface.
  [[nodiscard]] std::optional<Contact> contact(const Sweep& sweep) const;

 private:
  struct Side {
    Vec2 start;
    Vec2 along;  ///< Of length 1; the outside is to its left on screen.
    float length;

    [[nodiscard]] Vec2 normal() const { return {along.y, -along.x}; }
    [[nodiscard]] float height_of(Vec2 point) const;
  };
  struct Nearest {
    float distance;  ///< From the polygon, before its radius; negative inside.
    Vec2 normal;
  };

  [[nodiscard]] Nearest nearest_to(Vec2 point) const;

  std::vector<Side> sides_;
  float radius_ = 0;
  Extent extent_;
};

}  // namespace kagari::particles
