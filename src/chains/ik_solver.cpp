#include "chains/ik_solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "chains/initial_guesses.hpp"

namespace kagari::chains {
namespace {

constexpr DampedLeastSquares::Effort thorough{.iterations = 80, .least_gain = 1e-4};
constexpr DampedLeastSquares::Effort measure_only{.iterations = 0, .least_gain = 0};
constexpr DampedLeastSquares::Effort quick{.iterations = 30, .least_gain = 0.01};

int sign(double value) { return value > 1e-9 ? 1 : value < -1e-9 ? -1 : 0; }

double total_bend(std::span<const double> angles) {
  double sum = 0;
  for (const double angle : angles.subspan(1)) sum += wrap(angle);
  return sum;
}

/// The side to try first, from the first thing about the problem that is not symmetric.
int natural_side(std::span<const Bone> bones, const Goal& goal, std::span<const double> rest,
                 std::span<const double> angles) {
  if (goal.side != 0) return goal.side;
  double room = 0;
  for (const Bone& bone : bones.subspan(1)) room += bone.limited() ? bone.low + bone.high : 0;
  const Point ahead = direction(angles[0]);
  for (const double lean : {total_bend(angles), total_bend(rest), room, cross(ahead, goal.target), ahead.x}) {
    if (sign(lean) != 0) return sign(lean);
  }
  return ahead.y > 0 ? 1 : -1;
}

/// The law of cosines. Returns false, and changes nothing, where the limits forbid the answer.
bool solve_two_bones(std::span<const Bone> bones, Point target, int side, std::span<double> angles) {
  const double upper = bones[0].length;
  const double lower = bones[1].length;
  if (upper * lower == 0 || bones[0].mobility * bones[1].mobility == 0) return false;

  const double cosine =
      std::clamp((dot(target, target) - upper * upper - lower * lower) / (2 * upper * lower), -1.0, 1.0);
  const Point knee{cosine, side * std::sqrt(1 - cosine * cosine)};
  const Point tip = rotate(Point{upper, 0} + knee * lower, direction(angles[0]));
  const std::array wanted{angles[0] + turn_between(tip, target), side * std::abs(heading(knee))};
  const std::array legal{bones[0].nearest(wanted[0]), bones[1].nearest(wanted[1])};
  if (sign(wrap(legal[0] - wanted[0])) != 0 || sign(wrap(legal[1] - wanted[1])) != 0) return false;
  std::ranges::copy(legal, angles.begin());
  return true;
}

/// A chain that can point straight at a target beyond its length can do no better.
bool stretch(std::span<const Bone> bones, Point target, std::span<double> angles) {
  const double wanted = angles[0] + wrap(heading(target) - angles[0]);
  const double root = bones[0].nearest(wanted);
  if (bones[0].mobility == 0 || sign(wrap(root - wanted)) != 0) return false;
  const auto straightens = [](const Bone& bone) { return bone.mobility > 0 && bone.clamp(0) == 0; };
  if (!std::ranges::all_of(bones.subspan(1), straightens)) return false;
  std::ranges::fill(angles, 0);
  angles[0] = root;
  return true;
}

}  // namespace

double IkSolver::refine(std::span<const Bone> bones, const Goal& goal, std::span<double> angles) {
  const double excess = length(goal.target) - total_length(bones);
  if (excess >= 0 && stretch(bones, goal.target, angles)) return excess;
  least_squares_.aim(bones, goal);
  if (excess >= 0) keep_pointing(bones, goal, angles);
  return least_squares_.run(angles, thorough);
}

double IkSolver::solve(std::span<const Bone> bones, const Goal& goal, std::span<const double> rest,
                       std::span<double> angles) {
  const double excess = length(goal.target) - total_length(bones);
  if (excess == length(goal.target)) return excess;
  const Goal position{.target = goal.target, .side = goal.side};
  if (excess >= 0 && stretch(bones, goal.target, angles)) return excess;

  least_squares_.aim(bones, excess >= 0 || bones.size() <= 2 ? position : goal);
  if (bones.size() == 2 &&
      solve_two_bones(bones, goal.target, natural_side(bones, goal, rest, angles), angles)) {
    return least_squares_.run(angles, measure_only);
  }

  origin_.assign(angles.begin(), angles.end());
  const bool wrong_side = total_bend(angles) * goal.side < 0;
  if (excess < 0 && (wrong_side || would_crumple(bones, angles))) {
    make_guess(bones, goal, natural_side(bones, goal, rest, angles), 0, angles);
    const double error = least_squares_.run(angles, thorough, rest);
    if (error <= close_enough) return error;
    std::ranges::copy(origin_, angles.begin());
  }
  if (excess >= 0) keep_pointing(bones, goal, angles);
  double error = least_squares_.run(angles, thorough, rest);
  if (error > close_enough) {
    error = restart(bones, goal, natural_side(bones, goal, rest, origin_), angles, error);
  }
  if (error > close_enough && goal.direction) return solve(bones, position, rest, angles);
  return error;
}

// A straight chain has no side to buckle to, nor has a nearly straight one that must go far. Least squares
// would fold it into an S, which can curl only by flipping.
bool IkSolver::would_crumple(std::span<const Bone> bones, std::span<double> angles) {
  double bends = 0;
  for (const double angle : angles.subspan(1)) bends += std::abs(wrap(angle));
  return bends < 1e-8 || (bends < 45 && least_squares_.run(angles, measure_only) > total_length(bones) / 4);
}

// Least squares creeps when the target is far out of reach, so the chain would follow it in fits and starts.
void IkSolver::keep_pointing(std::span<const Bone> bones, const Goal& goal, std::span<double> angles) {
  guess_.assign(angles.begin(), angles.end());
  make_guess(bones, goal, 0, pointing_guess, guess_);
  const bool near = travel(bones, angles, guess_) < total_length(bones) / 4;
  if (near && least_squares_.run(guess_, measure_only) < least_squares_.run(angles, measure_only))
    std::ranges::copy(guess_, angles.begin());
}

double IkSolver::restart(std::span<const Bone> bones, const Goal& goal, int side, std::span<double> angles,
                         double error) {
  const int guesses = length(goal.target) > total_length(bones) ? natural_guesses : guess_count;
  double best_error = std::numeric_limits<double>::infinity();
  double best_travel = best_error;
  for (int index = 0; index < guesses; ++index) {
    if (index >= natural_guesses && best_error <= close_enough) break;
    guess_ = origin_;
    make_guess(bones, goal, side, index, guess_);
    const double found = least_squares_.run(guess_, quick);
    if (found <= close_enough) {
      take_short_way(bones, origin_, guess_);
      const bool wrong_side = total_bend(guess_) * goal.side < 0;
      const double distance = travel(bones, origin_, guess_) + (wrong_side ? 1e15 : 0);
      if (distance >= best_travel * (1 - 1e-9)) continue;
      best_travel = distance;
    } else if (found >= best_error * (1 - 1e-9)) {
      continue;
    }
    best_error = found;
    best_ = guess_;
  }
  best_error = least_squares_.run(best_, thorough);
  take_short_way(bones, origin_, best_);

  // Falling short in another way is worth a move only in proportion to what it gains.
  const bool worthwhile = error - best_error > 0.02 * travel(bones, angles, best_);
  if (best_error > close_enough && !worthwhile) return std::min(error, best_error);
  std::ranges::copy(best_, angles.begin());
  return best_error;
}

Point soften(Point target, double chain_length, double softness) {
  softness = std::min(softness, chain_length);
  const double distance = length(target);
  const double into = distance - (chain_length - softness);
  if (softness <= 0 || into <= 0) return target;
  return target * ((chain_length - softness * math::exp(-into / softness)) / distance);
}

}  // namespace kagari::chains
