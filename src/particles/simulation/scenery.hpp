#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "kagari/particles/obstacle.hpp"

/// Which obstacle is which from one step to the next, and how each has moved.
namespace kagari::particles {

class Terrain;

/// How the points of an obstacle have moved.
struct Shift {
  Shift() = default;
  Shift(const Affine& before, const Affine& after);

  [[nodiscard]] Vec2 operator()(Vec2 point) const { return change(point - center); }
  [[nodiscard]] Vec2 turned(Vec2 way) const { return change.x_axis * way.x + change.y_axis * way.y; }

  bool any = false;
  Vec2 center;
  Affine change;
};

/// The shifts of a Terrain's obstacles that sweep particles.
struct Shifts {
  /// An obstacle that goes further in a step has jumped, and touched nothing on its way.
  static constexpr float longest = 128;

  std::vector<Shift> by_obstacle;
  float reach = 0;  ///< No point has moved further.
};

/// What is remembered of a Terrain's obstacles.
struct Poses {
  struct Pose {
    std::uint64_t key;  ///< Its id, or else a hash of its shape.
    Affine frame;
    std::size_t corners;
    std::optional<std::size_t> place;  ///< Among those that have no id.
  };

  explicit Poses(std::span<const Obstacle> obstacles);

  std::vector<Pose> all;
  std::vector<std::size_t> by_key;
  std::vector<std::size_t> without_id;
};

/// The obstacles of some terrains as they were at one step, numbered on from each terrain to the next.
class Scenery {
 public:
  Scenery() = default;
  explicit Scenery(std::span<const Terrain* const> terrains);

  [[nodiscard]] bool empty() const { return parts_.empty(); }
  /// Whether they and their tiles are still the same.
  [[nodiscard]] bool shows(std::span<const Terrain* const> terrains) const;
  [[nodiscard]] const Poses::Pose& operator[](std::size_t obstacle) const;
  /// The number here of an obstacle of `other`.
  [[nodiscard]] std::optional<std::size_t> find(const Scenery& other, std::size_t obstacle) const;
  /// For each of the terrains that it shows. Null where nothing has moved.
  [[nodiscard]] std::vector<std::shared_ptr<const Shifts>> shifts_since(
      const Scenery& before, std::span<const Terrain* const> terrains) const;

 private:
  struct Part {
    std::uint64_t revision;
    std::size_t first;
    std::size_t first_place;
    std::shared_ptr<const Poses> poses;
  };

  [[nodiscard]] const Part& part_with(std::size_t obstacle) const;
  [[nodiscard]] std::optional<std::size_t> with_key(std::uint64_t key) const;
  [[nodiscard]] std::shared_ptr<const Shifts> shifts_of(const Part& part, std::span<const Obstacle> obstacles,
                                                        const Scenery& before) const;

  std::vector<Part> parts_;
  std::size_t size_ = 0;
  std::size_t places_ = 0;
  std::uint64_t tiles_revision_ = 0;
};

}  // namespace kagari::particles
