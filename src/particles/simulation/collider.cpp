#include "particles/simulation/collider.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "particles/simulation/motion.hpp"
#include "particles/simulation/nearby.hpp"
#include "particles/simulation/riding.hpp"

namespace kagari::particles {
namespace {

// A particle that is still in a corner after so many waits there for the next frame.
constexpr int most_bounces_a_frame = 4;
constexpr std::size_t no_obstacle = std::numeric_limits<std::size_t>::max();

// A surface that drifts pushes a particle along, but only the particle's own speed bounces.
Vec2 bounced(Vec2 velocity, Vec2 normal, Vec2 drift, float bounce, float grip) {
  const float into = -dot(velocity - drift, normal);
  if (into <= 0) return velocity;
  const float rebound = std::min(into, -dot(velocity, normal)) * bounce;
  return (velocity - drift + normal * into) * (1 - grip) +
         normal * std::max(rebound, WallBounce::least_rebound) + drift;
}

}  // namespace

Collider::Collider(const Layer& layer, const EmitterContext& context, const Environment& environment,
                   Scenery& scenery)
    : layer_(layer),
      store_(layer.store()),
      context_(context),
      scenery_(scenery),
      response_(
          layer.spec().def.collision.value_or(layer.node().depth == 0 ? Response::bounce : Response::none)),
      radius_(layer.spec().def.hit_radius * context.pose.scale),
      resting_speed_(layer.spec().motion.resting_speed * context.pose.scale),
      now_(context.now()) {
  if (response_ == Response::none || (environment.terrains.empty() && scenery.empty())) return;
  const std::span<const Terrain* const> own = environment.terrains.first(environment.own_terrains);
  terrains_ = layer.spec().def.collision ? environment.terrains : own;
  for (const Terrain* terrain : own) own_obstacles_ += terrain->size();
  if (!scenery.shows(terrains_)) before_ = std::exchange(scenery, Scenery(terrains_));
  if (!before_.empty()) shifts_ = scenery.shifts_since(before_, terrains_);
  for (const std::shared_ptr<const Shifts>& shifts : shifts_)
    reach_ = std::max(reach_, shifts ? shifts->reach : 0);

  // Only under a steady pull is it known that what lies on a floor will stay there.
  const MotionSpec& motion = layer.spec().motion;
  if (response_ != Response::bounce || !motion.ballistic || motion.gravity_y.floor <= 0 ||
      !environment.attractors.empty())
    return;
  for (const Terrain* terrain : terrains_) {
    if (!terrain->maps().empty()) {
      floors_ = terrain->maps()[0];
      floors_obstacle_ += terrain->map_indices()[0];
      return;
    }
    floors_obstacle_ += terrain->size();
  }
}

void Collider::carry(Slice slice) const {
  carry_stuck({before_, scenery_, terrains_, radius_}, layer_, context_, slice);
}

void Collider::collide(Slice slice, std::vector<Event>* hits) const {
  const WallBounce wall_bounce{layer_.spec(), resting_speed_, hits != nullptr, floors_ != nullptr};
  const bool grown = store_.age(slice.end - 1, now_) >= 1;
  const bool in_lanes = response_ == Response::bounce && grown;
  const Search search{terrains_, radius_, true, reach_, in_lanes ? &wall_bounce : nullptr};
  each_nearby(search, store_, slice,
              [&](std::size_t i) { collide_one(i, grown ? 1 : std::min(store_.age(i, now_), 1.0F), hits); });
}

std::optional<Terrain::Hit> Collider::first_hit(Terrain::Path path) const {
  std::optional<Terrain::Hit> first;
  const std::size_t ignored = path.ignored;
  for (std::size_t t = 0, listed_before = 0; t < terrains_.size(); listed_before += terrains_[t++]->size()) {
    path.shifts = shifts_.empty() || path.time == 0 ? nullptr : shifts_[t].get();
    path.ignored = ignored >= listed_before ? ignored - listed_before : no_obstacle;
    const std::optional<Terrain::Hit> hit = terrains_[t]->first_hit(path);
    if (!hit || (first && first->contact.time <= hit->contact.time)) continue;
    first = hit;
    first->obstacle += listed_before;
  }
  return first;
}

// Whether the way out of an obstacle leads through another, as from under a foot into the floor.
bool Collider::is_pressed_through(const Terrain::Hit& hit, Vec2 from) const {
  if (!hit.contact.from_inside) return false;
  const auto other = first_hit({{from, hit.contact.position - from, radius_}, 0, nullptr, hit.obstacle});
  return other && !other->contact.from_inside;
}

Event Collider::event_of(std::size_t i, const Terrain::Hit& hit, Vec2 velocity) const {
  const bool of_world = hit.obstacle >= own_obstacles_;
  return {hit.contact.position,        velocity, layer_.color_of(i, now_),
          layer_.flip_of(i, context_), of_world, hit.obstacle - (of_world ? own_obstacles_ : 0)};
}

Vec2 Collider::rebound(std::size_t i, const Terrain::Hit& hit, bool resting) const {
  const LayerSpec& spec = layer_.spec();
  const Vec2 normal = hit.contact.normal;
  const float bounce = resting ? 0 : spec.motion.bounce.at(0, store_.bits(State::seed, i));
  if (store_.has(State::depth)) {
    float& speed = store_[State::depth_speed][i];
    speed = bounced({store_[State::free_x][i], speed}, normal, {}, bounce, spec.def.grip).y;
  }
  if (store_.has(State::free_x)) {
    const Pair free = store_.pair(State::free_x);
    free.set(i, bounced(free[i], normal, hit.drift, bounce, spec.def.grip));
  }
  if (store_.has(State::heading_x)) {
    const Pair heading = store_.pair(State::heading_x);
    heading.set(i, bounced(heading[i], normal, {}, bounce, spec.def.grip));
  }
  return bounced(store_.pair(State::velocity_x)[i], normal, hit.drift, bounce, spec.def.grip);
}

// Those in corners and on edges, which the lanes cannot deal with, lie down once they have stopped.
void Collider::settle(std::size_t i, Vec2 support) const {
  const MotionSpec& motion = layer_.spec().motion;
  const float wind = motion.gravity_x.floor + motion.wind.floor;
  const Pair velocities = store_.pair(State::velocity_x);
  if (!(support.y < 0 && std::abs(velocities.x[i]) <= WallBounce::least_rebound)) return;
  if (wind == 0) velocities.set(i, {0, lying_speed});
  if (wind * support.x < 0) velocities.set(i, {std::copysign(lying_speed, support.x), lying_speed});
}

void Collider::collide_one(std::size_t i, float time_left, std::vector<Event>* hits) const {
  const Pair positions = store_.pair(State::x);
  const Pair velocities = store_.pair(State::velocity_x);
  velocities.set(i, woken(velocities[i]));
  Vec2 from = positions[i] - velocities[i] * time_left;
  std::size_t ignored = no_obstacle;
  Vec2 support;
  bool calm = floors_ != nullptr;

  for (int bounces = 0; bounces < most_bounces_a_frame; ++bounces) {
    const Sweep sweep(from, velocities[i] * time_left, radius_);
    std::optional<Terrain::Hit> hit = first_hit({sweep, time_left, nullptr, ignored});
    if (hit && is_pressed_through(*hit, from)) hit = first_hit({sweep, time_left, nullptr, hit->obstacle});
    if (!hit || is_pressed_through(*hit, from)) {
      if (bounces > 0 || hit) positions.set(i, hit ? from : from + sweep.move);
      if (calm) settle(i, support);
      return;
    }

    const Contact& contact = hit->contact;
    const bool resting =
        response_ == Response::bounce && -dot(velocities[i] - hit->drift, contact.normal) <= resting_speed_;
    const Vec2 velocity = rebound(i, *hit, resting);
    if (hits != nullptr && !resting) hits->push_back(event_of(i, *hit, velocity));
    positions.set(i, contact.position);
    if (response_ == Response::stick) {
      store_[State::stuck][i] = stuck_to(hit->obstacle);
      return;
    }
    velocities.set(i, velocity);
    if (response_ == Response::die) {
      store_[State::life][i] = 0;
      return;
    }
    calm = calm && resting && hit->obstacle == floors_obstacle_;
    support = support + contact.normal;
    time_left *= 1 - contact.time;
    from = contact.position;
    ignored = no_obstacle;
    if (hit->drift == Vec2{} || contact.from_inside) continue;
    // The obstacle is not there yet, and the particle now keeps ahead of it.
    from = from - hit->drift * time_left;
    positions.set(i, from);
    ignored = hit->obstacle;
  }
}

}  // namespace kagari::particles
