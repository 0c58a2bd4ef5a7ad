#include "particles/simulation/collider.hpp"

#include "particles/simulation/nearby.hpp"

namespace kagari::particles {
namespace {

// A particle that is still in a corner after so many waits there for the next frame.
constexpr int most_bounces_a_frame = 4;

Vec2 bounced(Vec2 velocity, Vec2 normal, float bounce, float grip) {
  const float into = -dot(velocity, normal);
  if (into <= 0) return velocity;
  return (velocity + normal * into) * (1 - grip) +
         normal * std::max(into * bounce, WallBounce::least_rebound);
}

}  // namespace

Collider::Collider(const Layer& layer, const EmitterContext& context, const Environment& environment)
    : layer_(layer),
      store_(layer.store()),
      context_(context),
      own_terrains_(environment.own_terrains),
      response_(
          layer.spec().def.collision.value_or(layer.node().depth == 0 ? Response::bounce : Response::none)),
      radius_(layer.spec().def.hit_radius * context.pose.scale),
      resting_speed_(layer.spec().motion.resting_speed * context.pose.scale),
      now_(context.now()) {
  if (response_ == Response::none) return;
  terrains_ = layer.spec().def.collision ? environment.terrains : environment.terrains.first(own_terrains_);
}

void Collider::collide(Slice slice, std::vector<Event>* hits) const {
  const float* stuck = store_.has(State::stuck) ? store_[State::stuck] : nullptr;
  const WallBounce wall_bounce{layer_.spec(), radius_, resting_speed_, hits != nullptr};
  const bool in_lanes = response_ == Response::bounce && store_.age(slice.end - 1, now_) >= 1;
  const Search search{terrains_, radius_, in_lanes ? &wall_bounce : nullptr};
  each_nearby(search, store_, slice, [&](std::size_t i) {
    if (stuck == nullptr || stuck[i] == 0) collide_one(i, hits);
  });
}

Vec2 Collider::rebound(std::size_t i, Vec2 normal, bool resting) const {
  const LayerSpec& spec = layer_.spec();
  const float bounce = resting ? 0 : spec.motion.bounce.at(0, store_.bits(State::seed, i));
  if (store_.has(State::free_x)) {
    const Pair free = store_.pair(State::free_x);
    free.set(i, bounced(free[i], normal, bounce, spec.def.grip));
  }
  if (store_.has(State::heading_x)) {
    const Pair heading = store_.pair(State::heading_x);
    heading.set(i, bounced(heading[i], normal, bounce, spec.def.grip));
  }
  return bounced(store_.pair(State::velocity_x)[i], normal, bounce, spec.def.grip);
}

void Collider::collide_one(std::size_t i, std::vector<Event>* hits) const {
  const Pair positions = store_.pair(State::x);
  const Pair velocities = store_.pair(State::velocity_x);
  float time_left = std::min(store_.age(i, now_), 1.0F);
  Vec2 from = positions[i] - velocities[i] * time_left;

  for (int bounces = 0; bounces < most_bounces_a_frame; ++bounces) {
    const Sweep sweep(from, velocities[i] * time_left, radius_);
    std::optional<Terrain::Hit> first;
    bool of_world = false;
    for (std::size_t t = 0, listed_before = 0; t < terrains_.size();
         listed_before += terrains_[t++]->size()) {
      const std::optional<Terrain::Hit> hit = terrains_[t]->first_hit(sweep);
      if (!hit || (first && first->contact.time <= hit->contact.time)) continue;
      of_world = t >= own_terrains_;
      first = {hit->contact, hit->obstacle + (of_world ? 0 : listed_before)};
    }
    if (!first) {
      if (bounces > 0) positions.set(i, from + sweep.move);
      return;
    }

    const auto [time, position, normal] = first->contact;
    const bool resting = response_ == Response::bounce && -dot(velocities[i], normal) <= resting_speed_;
    const Vec2 velocity = rebound(i, normal, resting);
    if (hits != nullptr && !resting)
      hits->push_back({position, velocity, layer_.color_of(i, now_), layer_.flip_of(i, context_), of_world,
                       first->obstacle});
    positions.set(i, position);
    if (response_ == Response::stick) {
      store_[State::stuck][i] = 1;
      return;
    }
    velocities.set(i, velocity);
    if (response_ == Response::die) {
      store_[State::life][i] = 0;
      return;
    }
    from = position;
    time_left *= 1 - time;
  }
}

}  // namespace kagari::particles
