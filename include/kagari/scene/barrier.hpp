#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "kagari/chains/chain.hpp"
#include "kagari/collision/surroundings.hpp"
#include "kagari/particles/obstacle.hpp"
#include "kagari/scene/thing.hpp"

namespace kagari {

using collision::Contact;
using collision::Convex;

/// Something that stops a Body or a cast: a map, a sprite, a chain, an Obstacle, or a group by its name. It
/// is met as it is at that moment. A thing need not outlive this.
class Barrier {
 public:
  Barrier(std::shared_ptr<const collision::Terrain> terrain) : terrain_(std::move(terrain)) {}
  Barrier(const std::shared_ptr<collision::Terrain>& terrain) : terrain_(terrain) {}
  /// A TileMap.
  template <class Map>
  requires requires(const Map& map) { map.terrain(); }
  Barrier(const Map& map) : terrain_(map.terrain()) {}
  template <std::derived_from<Thing> Kind>
  Barrier(const Kind& thing) : thing_(thing.address()) {}
  template <class Kind>
  requires(!std::same_as<const Kind, const collision::Terrain> &&
           std::constructible_from<Barrier, const Kind&>) Barrier(const std::shared_ptr<Kind>& pointer)
      : Barrier(pointer ? Barrier(*pointer) : Barrier(std::shared_ptr<const collision::Terrain>())) {}
  Barrier(const Chain& chain) : chain_(std::make_shared<Chain>(chain)) {}
  Barrier(const Obstacle& obstacle) : obstacle_(std::make_shared<Obstacle>(obstacle)) {}
  Barrier(const char* group) : group_(group) {}
  /// All the maps of the scene, if there is one.
  [[nodiscard]] static Barrier maps() { return {}; }

  /// Whether the contact was with this. Never for a group, or for `maps()`.
  [[nodiscard]] bool made(const Contact& contact) const { return contact.owner == key(); }

 private:
  friend class Gathering;

  Barrier() : all_maps_(true) {}
  [[nodiscard]] collision::Key key() const;

  std::shared_ptr<const collision::Terrain> terrain_;
  std::shared_ptr<Thing* const> thing_;
  std::shared_ptr<const Chain> chain_;
  std::shared_ptr<const Obstacle> obstacle_;
  std::optional<std::string> group_;
  bool all_maps_ = false;
};

/// The sprite or other thing that a contact was with, which must still exist; or else null.
[[nodiscard]] Thing* thing_of(const Contact& contact);

/// Puts what is solid now into Surroundings.
class Gathering {
 public:
  /// Empties `around`. With `chains_are_floors`, links are one-way.
  explicit Gathering(collision::Surroundings& around, bool chains_are_floors = false)
      : around_(&around), chains_are_floors_(chains_are_floors) {
    around.clear();
  }

  bool one_way = false;  ///< Of what is added from now on.
  collision::Key left_out = 0;
  std::optional<Chain> held;  ///< Is left out too.

  /// A group needs the scene. Throws Error without one.
  void add(std::span<const Barrier> barriers, Scene* scene);
  void add(std::shared_ptr<const collision::Terrain> terrain, collision::Key owner);
  void add(std::span<const collision::Shape> shapes, collision::Key owner);
  void add(const Chain& chain, std::span<const collision::Shape> links, collision::Key owner);
  void add(const Obstacle& obstacle, collision::Key owner);

  [[nodiscard]] static collision::Key key_of(const Thing& thing);

  /// To find a chain again: once the one with this key is added, it is in `found`.
  collision::Key wanted = 0;
  std::optional<Chain> found;

 private:
  void add(const Thing& thing);
  void add_maps_of(const Scene& scene);

  collision::Surroundings* around_;
  bool chains_are_floors_;
  std::vector<collision::Shape> shapes_;
};

struct CastDef {
  Convex shape{};          ///< What is cast, about its origin. By default a point, which makes a ray.
  Scene* scene = nullptr;  ///< The one whose groups and maps are meant.
};

/// The first thing on the way between two places. What starts inside something meets it at once.
[[nodiscard]] std::optional<Contact> cast(Point from, Point to, const std::vector<Barrier>& obstacles,
                                          const CastDef& def = {});

}  // namespace kagari
