#include "chains/rope/simulation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "chains/rope/layout.hpp"

namespace kagari::chains {
namespace {

constexpr double most_substeps = 24;
constexpr double turn_in_substep = 0.2;  ///< Radians.
constexpr double move_in_substep = 4;    ///< Pixels, near an obstacle.
constexpr double least_radius = 0.5;
constexpr double slight_friction = 0.002;
constexpr int frames_to_sleep = 30;
constexpr double still_speed = 0.005;  ///< Of what gravity adds in a frame.

/// A taut rope between two pins has no solution but a straight line, so it is left this share of slack.
constexpr double least_slack = 2e-4;

}  // namespace

RopeSimulation::RopeSimulation(std::vector<Point> points) {
  state.velocities.resize(points.size());
  state.points = std::move(points);
}

std::optional<Point> RopeSimulation::held_at() const {
  if (!pin) return std::nullopt;
  return Point{pin->x, std::min(pin->y, def.floor.value_or(unbounded))};
}

void RopeSimulation::disturb() {
  measured_ = false;
  wake();
}

void RopeSimulation::repose() {
  tangled_ = true;
  last_pin_.reset();
  disturb();
}

Spot RopeSimulation::spot_at(double along) const {
  const auto after = std::upper_bound(starts_.begin() + 1, starts_.end() - 1, along);
  const double size = *after - after[-1];
  return {static_cast<std::size_t>(after - starts_.begin() - 1),
          size > 0 ? std::clamp((along - after[-1]) / size, 0.0, 1.0) : 1};
}

void RopeSimulation::measure(const RopeFrame& frame) {
  const std::size_t count = frame.bones.size();
  const double shortest = std::max(0.1 * total_length(frame.bones) / static_cast<double>(count), 0.01);
  state.bones.assign(frame.bones.begin(), frame.bones.end());
  state.radii.resize(count);
  state.tensions.resize(count);
  state.arcs.resize(count + 1);
  starts_.resize(count + 1);
  for (std::size_t i = 0; i < count; ++i) {
    const LinkLook& look = frame.look.links[std::min(i, frame.look.links.size() - 1)];
    state.radii[i] = std::max(look.width.value_or(0) * look.scale / 2, least_radius);
    state.bones[i].length = std::max(frame.bones[i].length, shortest);
    state.arcs[i + 1] = state.arcs[i] + state.bones[i].length;
    starts_[i + 1] = starts_[i] + frame.bones[i].length;
  }
  state.stiff = std::ranges::any_of(state.bones, &Bone::limited);
  state.gravity = def.gravity;
  state.grip = def.grip;
  state.floor = def.floor;
  state.mass = static_cast<double>(count);
  for (const auto& load : state.loads) {
    load->spot = spot_at(load->along);
    state.mass += load->mass;
  }
  solver_.neighbours.forget();
}

bool RopeSimulation::prepare(const RopeFrame& frame) {
  if (state.rooted == frame.loose || state.pinned != pin.has_value()) disturb();
  state.rooted = !frame.loose;
  state.pinned = pin.has_value();
  state.sense = frame.root.mirrored ? -1 : 1;
  if (!std::exchange(measured_, true)) measure(frame);

  const Point jump = frame.root.position - state.points[0];
  if (state.rooted && length(jump) > state.arcs.back()) {
    for (Point& point : state.points) point += jump;
    tangled_ = true;
    last_pin_.reset();
  }
  if (!std::exchange(tangled_, false)) return false;
  solver_.neighbours.forget();
  return untangle(state, solver_.scenery);
}

int RopeSimulation::substeps(Point root_move, Point pin_move) {
  const std::size_t count = state.links();
  double turn = 0;
  double speed = 0;
  const auto note = [&](std::size_t link, Point from, Point to) {
    const double size = state.bones[link].length;
    turn = std::max(turn, dot(to - from, to - from) / (size * size));
    speed = std::max({speed, dot(from, from), dot(to, to)});
  };
  for (std::size_t i = 0; i < count; ++i) note(i, state.velocities[i], state.velocities[i + 1]);
  if (state.rooted) note(0, root_move, state.velocities[1]);
  if (state.pinned) note(count - 1, state.velocities[count - 1], pin_move);
  for (const auto& load : state.loads)
    note(load->spot.joint, load->spot.of(state.velocities), load->velocity);

  double wanted = std::sqrt(turn) / turn_in_substep;
  if (!solver_.scenery.obstacles().empty()) {
    Neighbours& near = solver_.neighbours;
    near.cover(state, solver_.scenery, std::min(std::sqrt(speed), move_in_substep * most_substeps));
    if (near.any_surface()) wanted = std::max(wanted, (std::sqrt(speed) + near.fastest()) / move_in_substep);
  }
  // With nothing else to lose energy to, the little that a long substep takes would show.
  const double least = def.friction < slight_friction ? 4 : state.loads.empty() ? 1 : 2;
  return static_cast<int>(std::clamp(std::ceil(wanted), least, most_substeps));
}

void RopeSimulation::slow_down() {
  const double fastest = std::max(state.arcs.back(), 64.0);
  for (Point& velocity : state.velocities) velocity = shorten(velocity * (1 - def.friction), fastest);
  for (const auto& load : state.loads)
    load->velocity = shorten(load->velocity * (1 - load->friction.value_or(def.friction)), fastest);
}

void RopeSimulation::note_stillness() {
  const double most = still_speed * still_speed * dot(def.gravity, def.gravity);
  const bool still = std::ranges::all_of(state.velocities, [&](Point v) { return dot(v, v) <= most; });
  still_frames_ = still ? still_frames_ + 1 : 0;
  if (still_frames_ < frames_to_sleep) return;
  std::ranges::fill(state.velocities, Point{});
  for (const auto& load : state.loads) load->velocity = {};
}

bool RopeSimulation::step(const RopeFrame& frame) {
  const Scenery::Change change = solver_.scenery.advance();
  if (change != Scenery::Change::none && solver_.neighbours.retrace(solver_.scenery, change)) {
    tangled_ |= change == Scenery::Change::maps;
    wake();
  }
  if (prepare(frame)) wake();
  std::optional<Point> goal = held_at();
  if (goal && state.rooted)
    goal = frame.root.position + shorten(*goal - frame.root.position, state.arcs.back() * (1 - least_slack));
  if (goal != last_pin_ || (state.rooted && frame.root != last_root_)) wake();
  if (still_frames_ >= frames_to_sleep) return false;

  const Point root_move = frame.root.position - state.points[0];
  const double root_turn = last_time_ > 0 ? wrap(frame.root.angle - last_root_.angle) : 0;
  const Point pin_move = goal ? *goal - last_pin_.value_or(state.points.back()) : Point{};
  slow_down();
  const int count = substeps(root_move, pin_move);
  const double time = 1.0 / count;
  const bool keeps = def.friction < slight_friction && state.rooted && !state.pinned && root_move == Point{};
  if (keeps) keeper_.begin(state, last_time_);
  bool touched = false;
  for (int left = count; left > 0; --left) {
    const double after = (left - 1) * time;
    solver_.step(state, {.time = time,
                         .kick = time * (time + std::exchange(last_time_, time)) / 2,
                         .left = left * time,
                         .root = frame.root.position - root_move * after,
                         .angle = frame.root.angle - root_turn * after,
                         .pin = goal.value_or(Point{}) - pin_move * after});
    touched |= touching();
  }
  if (keeps && !touched) {
    keeper_.end(state, time);
  } else {
    keeper_.forgive();
  }
  last_root_ = frame.root;
  last_pin_ = goal;
  note_stillness();
  return true;
}

std::vector<Point> RopeSimulation::eased_to(const RopeFrame& frame) const {
  RopeSimulation trial = *this;
  trial.state.loads.clear();
  std::ranges::fill(trial.state.velocities, Point{});
  trial.def.gravity = {};
  trial.disturb();
  trial.step(frame);
  return std::move(trial.state.points);
}

}  // namespace kagari::chains
