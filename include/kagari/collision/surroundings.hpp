#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "kagari/collision/shape.hpp"
#include "kagari/collision/sweep.hpp"

namespace kagari::collision {

/// Any number that names a map, a sprite or a chain, such as its address.
using Key = std::uintptr_t;

/// What a body touched, or a cast met.
struct Contact {
  Point point;          ///< Where the two touch.
  Point normal;         ///< One pixel long, out of what was met.
  Point position;       ///< Where the origin of the body, or of what was cast, was then.
  double distance = 0;  ///< How far a cast had gone.
  Key owner = 0;
  int shape = -1;  ///< Which of a sprite's shapes or a chain's links. -1 for a map.
  Part part;       ///< Which cell or free shape of a map.
  bool one_way = false;
};

/// The maps and shapes that are solid at one moment.
class Surroundings {
 public:
  static constexpr std::size_t max_entries = std::size_t{1} << 20U;

  struct Traits {
    Key owner = 0;
    bool one_way = false;
    bool soft = false;  ///< It gives way under what stands on it, as a rope does.
  };

  struct Entry {
    Traits traits;
    int index = -1;  ///< Among its owner's shapes.
    Shape shape;
    Area bounds;
  };

  struct Map {
    Traits traits;
    std::shared_ptr<const Terrain> terrain;
  };

  /// Keeps the memory for the next use.
  void clear();
  void add(std::shared_ptr<const Terrain> terrain, const Traits& traits);
  /// A shape at NaN or infinity is left out. Throws Error past `max_entries`.
  void add(std::span<const Shape> shapes, const Traits& traits);
  /// Takes out the shapes of one owner.
  void remove(Key owner);
  [[nodiscard]] std::span<const Map> maps() const { return maps_; }
  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

  /// Moves the origin of `shape` between two places. If it starts inside something, it meets that at once.
  /// Throws InvalidArgument for a place that is not finite.
  [[nodiscard]] std::optional<Contact> cast(const Convex& shape, Point from, Point to);

  /// The maps, then the shapes that meet an area. It lasts until the next change, or call.
  std::span<Solid> solids_in(const Area& area);
  /// Of one in that list; null for a map.
  [[nodiscard]] const Entry* entry_of(std::size_t solid) const {
    return solid < maps_.size() ? nullptr : &entries_[chosen_[solid - maps_.size()]];
  }
  [[nodiscard]] Contact contact_of(const Impact& impact) const;

 private:
  std::vector<Map> maps_;
  std::vector<Entry> entries_;
  std::vector<Solid> solids_;
  std::vector<std::size_t> chosen_;
  std::vector<Convex> convexes_;
};

}  // namespace kagari::collision
