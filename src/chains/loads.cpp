// What hangs on a rope, rests on it and pushes it.
#include <algorithm>

#include "chains/chain_state.hpp"
#include "chains/checks.hpp"
#include "kagari/core/error.hpp"

namespace kagari {

using namespace chains;

namespace {

constexpr std::size_t most_stops = 4;
constexpr double stop_depth = 0.25;    ///< Pixels, so that what a load stands for stays against the surface.
constexpr double legs_friction = 0.2;  ///< What stands on a rope takes up its bounce.

RopeSimulation& rope_of(ChainState& chain, const char* deed) {
  if (!chain.rope) throw InvalidArgument(std::string("only a rope can ") + deed + ": call rope first");
  return *chain.rope;
}

void disturb(const LoadState& load) {
  if (const auto chain = load.chain.lock()) chain->rope->disturb();
}

void add_load(ChainState& chain, const std::shared_ptr<LoadState>& load) {
  if (chain.rope->state.loads.size() >= Chain::max_loads)
    throw InvalidArgument("a rope carries at most " + std::to_string(Chain::max_loads) + " loads");
  load->chain = chain.weak_from_this();
  load->position = chain.point_along(load->along);
  chain.rope->state.loads.push_back(load);
  chain.rope->disturb();
}

}  // namespace

namespace chains {

Anchor::Reading LoadState::read() const { return {.placement = {.position = position}, .smooth = true}; }

bool LoadState::vanished() const {
  const std::shared_ptr<ChainState> holder = chain.lock();
  return !holder || holder->stopped();
}

Point ChainState::point_along(double along) {
  const Placement axes = root();
  std::size_t link = 0;
  for (; link + 1 < bones.size() && along > bones[link].length; ++link) along -= bones[link].length;
  const double share = bones[link].length > 0 ? std::min(along / bones[link].length, 1.0) : 0;
  return to_world(axes, Spot{link, share}.of(local_joints()));
}

void ChainState::drop_loads(const std::function<bool(const LoadState&)>& dropped) {
  const auto count = std::erase_if(rope->state.loads, [&](const std::shared_ptr<LoadState>& load) {
    if (!dropped(*load)) return false;
    load->chain.reset();
    return true;
  });
  if (count > 0) rope->disturb();
}

void ChainState::carry_loads() {
  if (!rope || rope->state.loads.empty()) return;
  drop_loads([](const LoadState& load) { return load.passing; });
  const Placement axes = root();
  const std::vector<std::shared_ptr<LoadState>> loads = rope->state.loads;
  for (const auto& load : loads) {
    load->position = to_world(axes, load->spot.of(local_joints()));
    load->stops.clear();
  }
  for (const auto& load : loads) {
    if (!load->cargo) continue;
    if (load->cargo->vanished()) load->let_go();
    if (!load->chain.expired()) load->cargo->move_to(load->position + load->offset);
  }
}

void LoadState::let_go() {
  if (const auto holder = chain.lock())
    holder->drop_loads([&](const LoadState& load) { return &load == this; });
}

}  // namespace chains

Point Load::position() const { return state_->position; }
Point Load::velocity() const { return state_->velocity; }
double Load::along() const { return state_->along; }
double Load::mass() const { return state_->mass; }
bool Load::held() const { return !state_->vanished(); }
const Cargo& Load::cargo() const { return state_->cargo; }
Anchor Load::anchor() const { return Anchor(std::shared_ptr<const Anchor::Source>(state_)); }

std::optional<Chain> Load::rope() const {
  return held() ? std::optional(Chain(state_->chain.lock())) : std::nullopt;
}

void Load::push(Point velocity) {
  check("a push", velocity, max_force);
  const auto chain = state_->chain.lock();
  if (!chain || velocity == Point{}) return;
  state_->velocity += velocity;
  chain->rope->wake();
}

void Load::set_along(double along) {
  check("along", along);
  const auto chain = state_->chain.lock();
  if (!chain) return;
  along = std::clamp(along, 0.0, chain->length);
  if (std::exchange(state_->along, along) != along) chain->rope->disturb();
}

void Load::set_mass(double mass) {
  check("mass", mass, 0, max_mass);
  state_->mass = mass;
  disturb(*state_);
}

void Load::block(Point at, Point normal) {
  check("the place of a block", at);
  check("normal", normal);
  if (normal == Point{} || state_->stops.size() >= most_stops) return;
  normal = normal / length(normal);
  state_->stops.push_back({at - normal * stop_depth, normal});
  if (const auto chain = state_->chain.lock()) chain->rope->wake();
}

Point Load::let_go() {
  state_->let_go();
  return velocity();
}

Chain::Place Chain::nearest(Point point) const {
  check("the point", point);
  const std::vector<Point> joints = positions();
  Place best;
  double least = unbounded;
  double start = 0;
  for (std::size_t i = 0; i < size(); start += state_->bones[i++].length) {
    const Point link = joints[i + 1] - joints[i];
    const double share =
        std::clamp(dot(point - joints[i], link) / std::max(dot(link, link), 1e-18), 0.0, 1.0);
    const Point place = joints[i] + link * share;
    if (const double gap = dot(place - point, place - point); gap < least) {
      least = gap;
      best = {place, start + state_->bones[i].length * share, i};
    }
  }
  return best;
}

Load Chain::hang(Cargo cargo, const LoadDef& def) {
  check(def);
  auto load = std::make_shared<LoadState>();
  load->radius = def.radius ? *def.radius : cargo ? cargo->radius() : 0;
  check("radius", load->radius, 0, max_length);
  load->mass = def.mass ? *def.mass : cargo ? cargo->mass() : Cargo::usual_mass;
  check("mass", load->mass, 0, max_mass);
  state_->follow_anchor();
  rope_of(*state_, "carry a load");
  if (cargo) {
    state_->drop_loads(
        [&](const LoadState& other) { return other.cargo && other.cargo->same(*cargo.source()); });
  }
  load->cargo = std::move(cargo);
  load->along = std::clamp(def.along.value_or(length()), 0.0, length());
  load->friction = def.friction;
  load->offset = def.offset;
  load->velocity = def.velocity;
  add_load(*state_, load);
  if (load->cargo) {
    load->cargo->hung(Load(load));
    load->cargo->move_to(load->position + load->offset);
  }
  return Load(std::move(load));
}

std::vector<Load> Chain::loads() const {
  std::vector<Load> loads;
  if (!state_->rope) return loads;
  for (const auto& load : state_->rope->state.loads) {
    if (!load->passing) loads.push_back(Load(load));
  }
  return loads;
}

void Chain::press(Point at, double mass, Point velocity) {
  check("mass", mass, 0, max_mass);
  check("velocity", velocity);
  const Place place = nearest(at);
  ChainState& chain = *state_;
  if (!chain.rope || chain.stopped() || chain.rope->state.loads.size() >= max_loads) return;

  // It moves with the rope, unless it comes down faster.
  const RopeState& rope = chain.rope->state;
  const double size = std::max(chain.bones[place.link].length, 1e-9);
  const double share = std::min(distance(place.position, chain.world_joint(place.link).position) / size, 1.0);
  const Point own = Spot{place.link, share}.of(rope.velocities);
  auto load = std::make_shared<LoadState>();
  load->along = place.along;
  load->mass = mass;
  load->friction = legs_friction;
  load->velocity = {own.x, velocity.y > 0 ? std::max(own.y, velocity.y) : own.y};
  load->passing = true;
  add_load(chain, load);
}

void Chain::push(Point velocity, std::optional<Point> at, std::optional<double> radius) {
  check("a push", velocity, max_force);
  check("radius", radius.value_or(1), 0, max_number);
  if (radius && !at) throw InvalidArgument("a push with a radius needs a place: give at");
  const std::size_t link = at ? nearest(*at).link : 0;
  RopeSimulation& rope = rope_of(*state_, "be pushed");
  RopeState& state = rope.state;
  const auto share = [&](Point place, bool on_link) {
    if (at && radius) return std::max(1 - distance(place, *at) / std::max(*radius, 1e-9), 0.0);
    return !at || on_link ? 1.0 : 0.0;
  };
  for (std::size_t i = 0; i <= size(); ++i)
    state.velocities[i] += velocity * share(state.points[i], i == link || i == link + 1);
  const double start = total_length(std::span(state_->bones).first(link));
  for (const auto& load : state.loads) {
    const bool on_link = load->along >= start && load->along <= start + state_->bones[link].length + 1e-9;
    load->velocity += velocity * share(load->position, on_link);
  }
  rope.wake();
}

double Chain::tension(std::size_t link) const {
  check("link", static_cast<double>(link), 0, static_cast<double>(size() - 1));
  const ChainState& chain = *state_;
  if (!chain.rope || link >= chain.rope->state.tensions.size()) return 0;
  return std::max(chain.rope->state.tensions[link], 0.0);
}

}  // namespace kagari
