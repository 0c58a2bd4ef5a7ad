#include "kagari/chains/gait.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "chains/chain_state.hpp"
#include "chains/checks.hpp"
#include "chains/plane.hpp"
#include "kagari/collision/terrain.hpp"
#include "kagari/core/error.hpp"

namespace kagari {

using namespace chains;

namespace {

constexpr double usable_reach = 0.97;
constexpr double most_slip = 0.05;   ///< Pixels.
constexpr double quickest_step = 2;  ///< Frames.
constexpr double idle_error = 0.12;  ///< Share of a stride from home at which a foot is left alone.
constexpr int search_steps = 24;     ///< Places tried for a foothold, in each leg's length.
constexpr double edge_margin = 1;    ///< Pixels that a foot keeps from the edge of a gap.

/// Steps to either side in turn: 0, 1, -1, 2, -2 and so on.
int outward(int index) { return index % 2 == 1 ? (index + 1) / 2 : -index / 2; }

Point tip_of(ChainState& chain) { return chain.world_joint(chain.bones.size()).position; }

double smooth(double t) { return t * t * (3 - 2 * t); }

BendSide side_of(const Chain& chain) {
  double bend = 0;
  for (const double angle : chain.angles().subspan(1)) bend += wrap(angle);
  if (bend == 0) return BendSide::either;
  return bend > 0 ? BendSide::clockwise : BendSide::anticlockwise;
}

}  // namespace

Gait::Gait(const std::vector<Chain>& legs, GaitDef def)
    : ground_(std::move(def.ground)),
      map_(std::move(def.map)),
      body_(std::move(def.body)),
      height_(def.height),
      frames_(def.frames) {
  if (legs.empty()) throw InvalidArgument("a gait needs at least one leg");
  double shortest = unbounded;
  for (const Chain& chain : legs) shortest = std::min(shortest, chain.length());
  stride_ = def.stride.value_or(std::max(0.6 * shortest, 1.0));
  lift_ = def.lift.value_or(0.3 * stride_);
  check("stride", stride_, 0.001, max_number);
  check("lift", lift_, 0, max_number);
  check("frames", frames_, 1, max_number);
  check("height", height_.value_or(0));
  if (ground_ && map_) throw InvalidArgument("a gait takes a ground or a map, not both");
  if (height_ && !(body_ && side_on()))
    throw InvalidArgument("height needs a ground, and a body that the legs ride");

  for (const Chain& chain : legs) {
    const Placement mount = chain.mount();
    const Point tip = chain.tip().position();
    legs_.push_back({.chain = chain,
                     .stance = to_local(mount, tip),
                     .side = side_of(chain),
                     .hip = mount.position,
                     .home = tip});
  }
  // A leg that is cut off lands on the map.
  for (Leg& leg : legs_) {
    if (map_) leg.chain.set_default_obstacles({Obstacle::tiles(map_)});
  }
}

const Gait::Leg& Gait::leg_at(std::size_t index) const {
  check("leg", static_cast<double>(index), 0, static_cast<double>(size() - 1));
  return legs_[index];
}

bool Gait::planted(std::size_t leg) const { return leg_at(leg).state == State::planted; }
bool Gait::landed(std::size_t leg) const { return leg_at(leg).landed; }

/// The ground at `x`, if the leg can stand on it.
std::optional<Point> Gait::stand_at(const Leg& leg, Point hip, double x) const {
  const double reach = leg.chain.length() * usable_reach;
  if (std::abs(x - hip.x) > reach) return std::nullopt;
  const Point place = on_ground(leg, {x, 0});
  return distance(hip, place) <= reach ? std::optional(place) : std::nullopt;
}

/// The place nearest to `wanted`, before it or beyond, that the leg can stand on. Failing that, the ground
/// there, however deep.
Point Gait::foothold(const Leg& leg, Point hip, Point wanted) const {
  if (!side_on()) return hip + shorten(wanted - hip, leg.chain.length() * usable_reach);
  const double step = std::copysign(leg.chain.length() / search_steps, hip.x - wanted.x);
  for (int i = 0; i <= 4 * search_steps; ++i) {
    const double x = wanted.x + step * outward(i);
    const std::optional<Point> place = stand_at(leg, hip, x);
    if (!place) continue;
    if (i == 0) return *place;

    const double back = i % 2 == 1 ? -step : step;
    double firm = 0;
    for (const double share : {0.5, 0.25, 0.125, 0.0625}) {
      if (stand_at(leg, hip, x + back * (firm + share))) firm += share;
    }
    return stand_at(leg, hip, x + back * firm - std::copysign(edge_margin, back)).value_or(*place);
  }
  return on_ground(leg, wanted);
}

void Gait::locate(Leg& leg) const {
  const Placement mount = leg.chain.mount();
  // A foot that stands still must be drawn still, though the body is drawn on whole pixels.
  leg.chain.state_->tip_fraction = Point{};
  const Point home = to_world(mount, leg.stance);
  const Point move = side_on() ? Point{mount.position.x - leg.hip.x, 0} : home - leg.home;
  if (length(move) > leg.chain.length()) {
    leg.state = State::dangling;
    leg.velocity = {};
  } else {
    leg.velocity = leg.velocity + (move - leg.velocity) * 0.5;
  }
  leg.hip = mount.position;
  leg.home = home;
  leg.landed = false;
}

/// How long until the first planted foot is half a stride behind its home, and must lift.
double Gait::frames_of_room() const {
  double room = unbounded;
  for (const Leg& leg : legs_) {
    const double speed = length(leg.velocity);
    if (leg.state != State::planted || speed < 1e-6) continue;
    room = std::min(room, (stride_ / 2 + dot(leg.foot - leg.home, leg.velocity) / speed) / speed);
  }
  return room;
}

void Gait::start_steps() {
  std::array<double, 2> errors{};
  for (std::size_t i = 0; i < size(); ++i) {
    const Leg& leg = legs_[i];
    if (leg.state == State::swinging) return;
    if (leg.state != State::planted) continue;
    const double error = distance(leg.foot, foothold(leg, leg.hip, leg.home));
    errors.at(i % 2) = std::max(errors.at(i % 2), error + length(leg.velocity) * frames_ / 4);
  }
  const std::size_t group = errors.at(1 - last_group_) > stride_ * idle_error ? 1 - last_group_ : last_group_;
  if (errors.at(group) <= stride_ * idle_error) return;
  last_group_ = group;
  for (std::size_t i = group; i < size(); i += 2) {
    if (legs_[i].state != State::planted) continue;
    legs_[i].state = State::swinging;
    legs_[i].progress = 0;
    legs_[i].landing.reset();
  }
}

/// Carries the foot on toward a place as far ahead of its home as it will later trail behind.
Point Gait::swing(Leg& leg, double room) const {
  const double speed = length(leg.velocity);
  const double duration = std::max(speed * frames_ > stride_ ? stride_ / speed : frames_, quickest_step);
  const double to_go = 1 - leg.progress;
  const double frames_left = std::max({std::min(to_go * duration, room + 1), to_go * duration / 2, 1.0});
  const Point drift = leg.velocity * (frames_left - 1);
  const Point lead = shorten(leg.velocity * (duration / 2), stride_ / 2);
  const Point hip = leg.hip + drift;
  const Point wanted = leg.home + drift + lead;
  // A foot that is bound for one side of a gap does not change its mind.
  const bool keeps = side_on() && leg.landing && !stand_at(leg, hip, wanted.x) &&
                     std::abs(leg.landing->x - wanted.x) < stride_ && stand_at(leg, hip, leg.landing->x);
  leg.landing = keeps ? *leg.landing : foothold(leg, hip, wanted);
  const Point target = hip + shorten(*leg.landing - hip, leg.chain.length());
  if (frames_left < 1.5) {
    leg.state = State::dangling;
    return leg.foot = target;
  }

  const double before = smooth(leg.progress);
  leg.progress += to_go / frames_left;
  leg.foot = leg.foot + (target - leg.foot) * ((smooth(leg.progress) - before) / (1 - before));
  const double height =
      lift_ * math::sin(180 * leg.progress) * std::min(0.4 + speed * duration / stride_, 1.0);
  if (!side_on()) return leg.foot + shorten(leg.hip - leg.foot, height);
  return {leg.foot.x, std::min(leg.foot.y, on_ground(leg, leg.foot).y) - height};
}

bool Gait::buried(const Leg& leg) const {
  if (!side_on() || leg.chain.state_->stopped()) return false;
  const Point tip = tip_of(*leg.chain.state_);
  if (map_) return map_->terrain()->overlap(tip).value_or(collision::Overlap{}).depth > most_slip;
  return tip.y > on_ground(leg, tip).y + most_slip;
}

bool Gait::put_foot(const Leg& leg, Point target) const {
  ChainState& chain = *leg.chain.state_;
  return chain.reach(target, {.side = leg.side}) && distance(tip_of(chain), target) <= most_slip;
}

/// A leg that falls short of its target ends up wherever it can. This finds the nearest place in the open.
void Gait::lift_out(const Leg& leg, Point target) const {
  const Point tip = tip_of(*leg.chain.state_);
  for (int i = 0; i <= 2 * search_steps; ++i) {
    const Point ground = on_ground(leg, {tip.x + leg.chain.length() / search_steps * outward(i), 0});
    put_foot(leg, {ground.x, std::min(ground.y, tip.y)});
    if (!buried(leg)) return;
  }
  put_foot(leg, target);
}

void Gait::place(Leg& leg, double room) const {
  if (leg.state == State::planted && map_ &&
      !map_->terrain()->sweep(leg.foot - Point{0, 1}, leg.foot + Point{0, 1}, 0.25) &&
      !map_->terrain()->overlap(leg.foot, 0.5)) {
    leg.state = State::dangling;  // Its tile has gone.
  }
  if (leg.state == State::planted) {
    if (put_foot(leg, leg.foot) && !buried(leg)) return;
    // The body has left it behind: it steps out of turn, and is never dragged.
    leg.state = State::swinging;
    leg.progress = 0;
    leg.landing.reset();
  }
  if (leg.state == State::dangling) leg.foot = foothold(leg, leg.hip, leg.home);
  Point target = leg.state == State::swinging ? swing(leg, room) : leg.foot;
  bool stands = put_foot(leg, target) && leg.state == State::dangling &&
                target.y >= on_ground(leg, target).y - most_slip;
  if (stands && buried(leg)) {
    // Rounding has put it on the wrong side of a riser.
    const double away = std::copysign(edge_margin, target.x - tip_of(*leg.chain.state_).x);
    target = leg.foot = on_ground(leg, {target.x + away, 0});
    stands = put_foot(leg, target);
  }
  if (buried(leg)) {
    lift_out(leg, target);
  } else if (stands) {
    leg.state = State::planted;
    leg.landed = true;
  }
}

void Gait::update() {
  if (height_) carry_body(*height_);
  for (Leg& leg : legs_) locate(leg);
  start_steps();
  const double room = frames_of_room();
  for (Leg& leg : legs_) place(leg, room);
}

}  // namespace kagari
