#include "chains/rope/swing_keeper.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr double calming = 0.04;      ///< Share of a ripple's speed lost each frame.
constexpr double most_return = 0.02;  ///< Share of the swing's speed that a frame may add.

/// Gives `visit` the mass, the place from the root and the velocity of each weight. A velocity is that over
/// the last substep, so the place is that in the middle of it.
template <class Rope, class Visit>
void each_weight(Rope& rope, double time, const Visit& visit) {
  const auto weigh = [&](double mass, Point place, auto& velocity) {
    visit(mass, place - rope.points[0] - velocity * (time / 2), velocity);
  };
  for (std::size_t i = 1; i <= rope.links(); ++i) weigh(rope.mass_at(i), rope.points[i], rope.velocities[i]);
  for (const auto& load : rope.loads) weigh(load->mass, load->spot.of(rope.points), load->velocity);
}

double energy_of(const RopeState& rope, double time) {
  double energy = 0;
  each_weight(rope, time, [&](double mass, Point place, Point velocity) {
    energy += mass * (dot(velocity, velocity) / 2 - dot(place, rope.gravity));
  });
  return energy;
}

}  // namespace

void SwingKeeper::begin(const RopeState& rope, double time) { energy_ = energy_of(rope, time); }

void SwingKeeper::end(RopeState& rope, double time) {
  double momentum = 0;
  double inertia = 0;
  each_weight(rope, time, [&](double mass, Point place, Point velocity) {
    momentum += mass * cross(place, velocity);
    inertia += mass * dot(place, place);
  });
  if (inertia == 0) return;
  const double spin = momentum / inertia;

  // Only what goes round the root is calmed, so that the rope still falls freely.
  each_weight(rope, time, [&](double /*mass*/, Point place, Point& velocity) {
    const double ripple = cross(place, velocity) / std::max(dot(place, place), 1e-9) - spin;
    velocity -= perpendicular(place) * (ripple * calming);
  });
  owed_ += energy_ - energy_of(rope, time);

  const double swing = momentum * spin / 2;
  if (swing == 0) return;
  const double gain = std::clamp(owed_ / (2 * swing), -most_return, most_return);
  owed_ -= swing * gain * (2 + gain);
  each_weight(rope, time, [&](double /*mass*/, Point place, Point& velocity) {
    velocity += perpendicular(place) * (spin * gain);
  });
}

}  // namespace kagari::chains
