#include "kagari/scene/barrier.hpp"

#include "kagari/core/error.hpp"
#include "kagari/scene/body.hpp"
#include "kagari/scene/scene.hpp"

namespace kagari {
namespace {

using collision::Key;
using collision::Shape;

// An address is even, which leaves a bit to say that it is a thing's.
constexpr Key thing_bit = 1;

Key key_for(const void* address) { return reinterpret_cast<Key>(address); }

}  // namespace

Key Barrier::key() const {
  if (thing_) return *thing_ != nullptr ? Gathering::key_of(**thing_) : 0;
  if (chain_) return key_for(chain_.get());
  return obstacle_ ? key_for(obstacle_.get()) : key_for(terrain_.get());
}

Thing* thing_of(const Contact& contact) {
  if ((contact.owner & thing_bit) == 0) return nullptr;
  return reinterpret_cast<Thing*>(contact.owner - thing_bit);  // NOLINT(performance-no-int-to-ptr)
}

Key Gathering::key_of(const Thing& thing) { return key_for(&thing) + thing_bit; }

void Gathering::add(std::shared_ptr<const collision::Terrain> terrain, Key owner) {
  around_->add(std::move(terrain), {owner, one_way});
}

void Gathering::add(std::span<const Shape> shapes, Key owner) {
  if (owner != left_out) around_->add(shapes, {owner, one_way});
}

void Gathering::add(const Chain& chain, std::span<const Shape> links, Key owner) {
  if (owner == wanted) found = chain;
  // A rope that hangs from one end would be a ladder of its joints.
  if (chains_are_floors_ && chain.running(ChainMotion::rope) && !chain.pinned_to()) return;
  if (owner != left_out && !(held && held->same(chain)))
    around_->add(links, {owner, one_way || chains_are_floors_, chain.running(ChainMotion::rope)});
}

void Gathering::add(const Obstacle& obstacle, Key owner) {
  if (obstacle.map() != nullptr) return add(obstacle.terrain(), owner);
  const std::span<const Vec2> corners = obstacle.corners();
  shapes_.clear();
  if (corners.size() == 4) {
    shapes_.push_back({.kind = Shape::Kind::box, .points = {corners[0], corners[1], corners[2], corners[3]}});
  } else if (corners.size() == 1 || corners.size() == 2) {
    shapes_.push_back(collision::capsule(corners.front(), corners.back(), obstacle.radius()));
  }
  for (std::size_t last = 2; corners.size() != 4 && last < corners.size(); ++last)
    shapes_.push_back(
        {.kind = Shape::Kind::triangle, .points = {corners[0], corners[last - 1], corners[last]}});
  add(shapes_, owner);
}

void Gathering::add(const Thing& thing) {
  if (thing.vanished()) return;
  if (const auto* body = dynamic_cast<const Body*>(&thing)) return add(body->sprite());
  shapes_.clear();
  thing.add_shapes(shapes_);
  const auto* chain = dynamic_cast<const Chain*>(&thing);
  chain != nullptr ? add(*chain, shapes_, key_of(thing)) : add(shapes_, key_of(thing));
}

void Gathering::add(std::span<const Barrier> barriers, Scene* scene) {
  for (const Barrier& barrier : barriers) {
    if (barrier.terrain_) add(barrier.terrain_, barrier.key());
    if (barrier.obstacle_) add(*barrier.obstacle_, barrier.key());
    if (barrier.thing_ && *barrier.thing_ != nullptr) add(**barrier.thing_);
    if (barrier.chain_) {
      shapes_.clear();
      barrier.chain_->add_shapes(shapes_);
      add(*barrier.chain_, shapes_, barrier.key());
    }
    if (barrier.all_maps_ && scene != nullptr) add_maps_of(*scene);
    if (!barrier.group_) continue;
    if (scene == nullptr)
      throw Error("the group \"" + *barrier.group_ + "\" can be an obstacle only in a scene");
    for (const std::shared_ptr<Thing>& thing : scene->cast().named(*barrier.group_)) add(*thing);
  }
}

void Gathering::add_maps_of(const Scene& scene) {
  for (const auto& map : scene.maps()) add(map->terrain(), key_for(map->terrain().get()));
}

std::optional<Contact> cast(Point from, Point to, const std::vector<Barrier>& obstacles, const CastDef& def) {
  collision::Surroundings around;
  Gathering(around).add(obstacles, def.scene);
  return around.cast(def.shape, from, to);
}

}  // namespace kagari
