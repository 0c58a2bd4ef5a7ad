#include "chains/rope/solver.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr int most_solutions = 16;
constexpr int most_partings = 8;    ///< Solutions in which contacts and limits may still let go.
constexpr double most_turn = 0.5;   ///< The sine of what a link is expected to turn in a substep.
constexpr double tolerance = 0.02;  ///< Pixels per frame that may be left wrong in 30 links together.
constexpr double buckling = 1e-3;   ///< Radians of kink, with which a rope that is pressed on end gives way.

constexpr double most_leverage = 3;

// A pin is a strong spring of bounded force, so one that the rope cannot reach does not stretch it.
constexpr double pin_stiffness = 400;  ///< For each unit of mass, per frame per frame.
constexpr double pin_strength = 60;    ///< Times the rope's weight.
constexpr double least_gravity = 0.4;

}  // namespace

void RopeSolver::predict(const RopeState& rope, const Substep& step) {
  const std::size_t count = rope.links();
  spans_.resize(count);
  pulls_.resize(count);
  moves_.resize(count + 1);
  for (std::size_t i = 0; i <= count; ++i) moves_[i] = rope.velocities[i] * step.time;
  if (rope.rooted) moves_[0] = step.root - rope.points[0];

  for (std::size_t i = 0; i < count; ++i) {
    Span& span = spans_[i];
    const double per_length = 1 / rope.bones[i].length;
    span.start = rope.points[i + 1] - rope.points[i];
    const double spin = cross(span.start, rope.velocities[i + 1] - rope.velocities[i]) * step.time;
    span.spin = std::clamp(spin * per_length * per_length, -most_turn, most_turn);
    span.across = std::abs(rope.tensions[i]) * step.kick * per_length;
    if (rope.stiff) span.across += limits_.shear(i) * per_length;
  }
  for (std::size_t i = 0; i < count; ++i) {
    Span& span = spans_[i];
    // Leaning toward the turns of its neighbours calms a zigzag, and leaves a smooth swing alone.
    double torque = span.steady * span.spin;
    const auto lean = [&](const Span& other) {
      torque += std::max(std::min(span.steady, other.steady), 0.0) * (other.spin - span.spin) / 4;
    };
    if (i > 0) lean(spans_[i - 1]);
    if (i + 1 < count) lean(spans_[i + 1]);
    const Point ahead = span.start * (1 - span.spin * span.spin / 2) + perpendicular(span.start) * span.spin;
    const double size = length(ahead);
    span.direction = size > 0 ? ahead * (1 / size) : Point{0, 1};
    span.turned_back = perpendicular(span.direction) * (torque * step.kick);
  }
}

void RopeSolver::assemble(const RopeState& rope, const Substep& step) {
  const std::size_t count = rope.links();
  const double stiffness = hardness * rope.mass;
  const Point fall = rope.gravity * step.kick;
  system_.rows.resize(count + 1);
  Block tie_before{};
  Point pull_before;
  for (std::size_t i = 0; i <= count; ++i) {
    const double mass = rope.mass_at(i);
    Block tie{};
    Point pull;
    if (i < count) {
      const Span& span = spans_[i];
      tie = Block::outer(span.direction, span.direction * (stiffness - span.across));
      tie += Block::uniform(span.across);
      pull = tie * (span.start - span.direction * rope.bones[i].length) - span.turned_back;
    }
    BlockSystem::Row& row = system_.rows[i];
    row.own = Block::uniform(mass);
    (row.own += tie_before) += tie;
    row.next = tie * -1;
    row.force = (rope.velocities[i] * step.time + fall) * mass + pull - pull_before;
    tie_before = tie;
    pull_before = pull;
  }
  for (const auto& load : rope.loads)
    system_.add(load->spot, Block::uniform(load->mass), (load->velocity * step.time + fall) * load->mass);
  add_ends(rope, step);
  contacts_.add_to(system_);
  limits_.add_to(system_);
}

void RopeSolver::add_ends(const RopeState& rope, const Substep& step) {
  const auto hold = [&](std::size_t joint, Point place, double stiffness) {
    system_.add({joint}, Block::uniform(stiffness), (place - rope.points[joint]) * stiffness);
  };
  const double fixed = 100 * hardness * rope.mass;
  if (rope.rooted) hold(0, step.root, fixed);
  if (!rope.pinned) return;
  const double miss = distance(rope.points.back() + moves_.back(), step.pin);
  const double strength = pin_strength * std::max(length(rope.gravity), least_gravity);
  const double spring = std::min(pin_stiffness, strength / std::max(miss, 1e-9)) * rope.mass * step.kick;
  hold(rope.links(), step.pin, rope.rooted ? spring : fixed);
}

bool RopeSolver::review_links(const RopeState& rope, const Substep& step) {
  const double stiffness = hardness * rope.mass;
  double error = 0;
  for (std::size_t i = 0; i < rope.links(); ++i) {
    const Span& span = spans_[i];
    const double size = rope.bones[i].length;
    const Point link = span.start + moves_[i + 1] - moves_[i];
    const double aside = cross(span.direction, link);
    pulls_[i] = stiffness * (dot(span.direction, link) - size);
    error += aside * aside / (2 * size) + std::max(-pulls_[i] / stiffness, 0.0);
  }
  return error <= tolerance * step.time * std::max(static_cast<double>(rope.links()) / 30, 1.0);
}

bool RopeSolver::converge(const RopeState& rope, const Substep& step) {
  for (int solution = 1;; ++solution) {
    const Point tip = moves_.back();
    assemble(rope, step);
    system_.solve(moves_);
    bool again = !review_links(rope, step);
    again |= contacts_.review(rope, moves_, pulls_, solution < most_partings);
    again |= limits_.review(rope, moves_, solution < most_partings);
    if (rope.pinned && solution < most_partings) {
      const Point wanted = step.pin - rope.points.back();
      again |= distance(moves_.back(), wanted) > 2 * distance(tip, wanted) + 0.2;
    }
    if (!again) return true;
    if (solution == most_solutions) return false;

    for (std::size_t i = 0; i < rope.links(); ++i) {
      Span& span = spans_[i];
      const double size = rope.bones[i].length;
      double aside = cross(span.direction, span.start + moves_[i + 1] - moves_[i]) / size;
      if (pulls_[i] < -rope.mass && std::abs(aside) < buckling)
        aside += rope.sense * buckling * static_cast<double>(2 * i + 2 > rope.links() ? -1 : 1);
      const Point ahead =
          span.direction + perpendicular(span.direction) * std::clamp(aside, -most_turn, most_turn);
      span.direction = ahead * (1 / length(ahead));
      const double pull = std::abs(pulls_[i]) + (rope.stiff ? limits_.shear(i) : 0);
      span.across = std::max(pull / size, span.across / 4);
    }
  }
}

double RopeSolver::farthest_move() const {
  double most = 0;
  double sum = 0;
  for (const Point move : moves_) {
    most = std::max(most, dot(move, move));
    sum += move.x + move.y;
  }
  return std::isfinite(sum) ? std::sqrt(most) : unbounded;
}

// Between an obstacle and a root that nothing stops, a rope is a lever, which would fling it at any speed.
double RopeSolver::greatest_kept(const RopeState& rope, const Substep& step, double expected) const {
  double driven = neighbours.fastest() * step.time;
  if (rope.rooted) driven = std::max(driven, length(moves_.front()));
  if (rope.pinned) driven = std::max(driven, length(moves_.back()));
  for (const auto& load : rope.loads) expected = std::max(expected, length(load->velocity) * step.time);
  return std::max(expected + 2 * length(rope.gravity) * step.kick, most_leverage * driven);
}

void RopeSolver::step(RopeState& rope, const Substep& step) {
  const bool alone = scenery.obstacles().empty() && !rope.floor;
  double moved = 0;
  double expected = 0;
  bool converged = false;
  for (int attempt = 1;; ++attempt) {
    predict(rope, step);
    expected = farthest_move() + length(rope.gravity) * step.kick;
    const double margin = 1 + 1.5 * std::max(moved, expected);
    neighbours.cover(rope, scenery, margin);
    contacts_.gather(rope, neighbours, step, moves_, margin + neighbours.fastest() * step.time);
    limits_.gather(rope, step, moves_);
    converged = converge(rope, step);
    moved = farthest_move();
    if (moved == unbounded) {
      // Masses or lengths that differ by more than a double can tell. It waits for the next substep.
      std::ranges::fill(moves_, Point{});
      std::ranges::fill(pulls_, moved = 0);
      limits_ = {};
      contacts_ = {};
      break;
    }
    const bool outran = (!alone || !converged) && moved > margin;
    if (outran && attempt < 3 && converged) continue;
    if (outran) {
      for (Point& move : moves_) move = shorten(move, margin);
    }
    if (outran || !converged) contacts_.enforce(rope, moves_);
    if (!converged) limits_ = {};
    break;
  }
  const bool touched = touching();
  contacts_.remember(step);
  const bool strained = touched || touching();
  neighbours.drift(moved);

  if (rope.rooted) moves_[0] = step.root - rope.points[0];
  const double per_time = 1 / step.time;
  const double per_kick = 1 / step.kick;
  const double most = strained ? greatest_kept(rope, step, expected) : unbounded;
  for (std::size_t i = 0; i < moves_.size(); ++i) {
    rope.points[i] += moves_[i];
    // A solution that was not finished is no reason to go faster.
    rope.velocities[i] =
        (converged ? shorten(moves_[i], most) : shorten(moves_[i], expected) * 0.5) * per_time;
  }
  if (rope.rooted) rope.points[0] = step.root;
  for (const auto& load : rope.loads) load->velocity = load->spot.of(rope.velocities);
  for (std::size_t i = 0; i < rope.links(); ++i) {
    const double tension = converged ? pulls_[i] * per_kick : 0;
    const double bound = 2 * rope.tensions[i];
    spans_[i].steady = std::clamp(tension, std::min(bound, 0.0), std::max(bound, 0.0));
    rope.tensions[i] = tension;
  }
}

}  // namespace kagari::chains
