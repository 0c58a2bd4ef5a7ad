#include "chains/ik_tracker.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

void drop_whole_turns(std::span<const Bone> bones, std::span<double> angles) {
  for (std::size_t i = 0; i < bones.size(); ++i) {
    if (!bones[i].limited() && bones[i].mobility > 0 && std::abs(angles[i]) > 180)
      angles[i] = wrap(angles[i]);
  }
}

}  // namespace

void IkTracker::interrupt() {
  lagging_ = false;
  gap_ = {};
  limiter_.interrupt();
}

void IkTracker::reach(std::span<const Bone> bones, const Goal& goal, const IkBlend& blend,
                      std::span<const double> rest, std::span<double> angles) {
  const bool resume = goal_ && (lagging_ || blend.weight < 1 || std::ranges::equal(angles, solution_));
  if (!resume) solution_.assign(angles.begin(), angles.end());
  if (!resume || goal != *goal_) solve(bones, goal, rest);
  if (lagging_ && blend.weight == 1) look_for_shortcut(bones, goal, angles);

  wanted_ = solution_;
  if (blend.weight < 1) {
    take_short_way(bones, rest, wanted_);
    mix(rest, wanted_, blend.weight, wanted_);
  }
  lagging_ = !limiter_.advance(bones, blend.caps, wanted_, angles) || blend.weight < 1;
}

void IkTracker::solve(std::span<const Bone> bones, const Goal& goal, std::span<const double> rest) {
  const bool in_gap =
      goal_ && !goal.direction && goal.side == goal_->side && length(goal.target - gap_.centre) < gap_.radius;
  if (in_gap && bones.size() > 2) {
    error_ = solver_.refine(bones, goal, solution_);
  } else {
    error_ = solver_.solve(bones, goal, rest, solution_);
    gap_ = {.centre = goal.target, .radius = std::min(error_ / 2 - 1, total_length(bones) / 16)};
  }
  drop_whole_turns(bones, solution_);
  goal_ = goal;
}

// Part of the way through a flip, there is often a solution nearer than the one that the chain set out for.
void IkTracker::look_for_shortcut(std::span<const Bone> bones, const Goal& goal,
                                  std::span<const double> angles) {
  if (goal.side != 0 || error_ > IkSolver::close_enough) return;
  trial_.assign(angles.begin(), angles.end());
  if (solver_.refine(bones, goal, trial_) > IkSolver::close_enough) return;
  wanted_ = solution_;
  take_short_way(bones, angles, wanted_);
  if (travel(bones, angles, trial_) >= travel(bones, angles, wanted_)) return;
  solution_ = trial_;
  drop_whole_turns(bones, solution_);
}

}  // namespace kagari::chains
