#include "chains/reacher.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

void mix(std::span<const double> from, std::span<const double> to, double share, std::span<double> out) {
  for (std::size_t i = 0; i < from.size(); ++i) out[i] = from[i] + (to[i] - from[i]) * share;
}

void drop_whole_turns(std::span<const Bone> bones, std::span<double> angles) {
  for (std::size_t i = 0; i < bones.size(); ++i) {
    if (!bones[i].limited() && bones[i].mobility > 0 && std::abs(angles[i]) > 180)
      angles[i] = wrap(angles[i]);
  }
}

}  // namespace

void Reacher::interrupt() {
  lagging_ = false;
  gap_ = {};
}

void Reacher::reach(std::span<const Bone> bones, const Goal& goal, const Pace& pace,
                    std::span<const double> rest, std::span<double> angles) {
  const bool resume = goal_ && (lagging_ || pace.weight < 1 || std::ranges::equal(angles, solution_));
  if (!resume) solution_.assign(angles.begin(), angles.end());
  if (!resume || goal != *goal_) solve(bones, goal, rest);
  if (lagging_ && pace.weight == 1) look_for_shortcut(bones, goal, angles);

  wanted_ = solution_;
  if (pace.weight < 1) {
    take_short_way(bones, rest, wanted_);
    mix(rest, wanted_, pace.weight, wanted_);
  }
  lagging_ = !advance(bones, pace, angles) || pace.weight < 1;
}

void Reacher::solve(std::span<const Bone> bones, const Goal& goal, std::span<const double> rest) {
  const bool in_gap = goal_ && !goal.direction && goal.side == goal_->side &&
                      length(goal.target - gap_.centre) < gap_.radius &&
                      length(goal.target) < total_length(bones);
  if (in_gap && bones.size() > 2) {
    error_ = solver_.refine(bones, goal, solution_);
  } else {
    error_ = solver_.solve(bones, goal, rest, solution_);
    gap_ = {.centre = goal.target, .radius = error_ / 2 - 1};
  }
  drop_whole_turns(bones, solution_);
  goal_ = goal;
}

// Part of the way through a flip, there is often a solution nearer than the one that the chain set out for.
void Reacher::look_for_shortcut(std::span<const Bone> bones, const Goal& goal,
                                std::span<const double> angles) {
  if (goal.side != 0 || error_ > Solver::close_enough) return;
  trial_.assign(angles.begin(), angles.end());
  if (solver_.refine(bones, goal, trial_) > Solver::close_enough) return;
  wanted_ = solution_;
  take_short_way(bones, angles, wanted_);
  if (travel(bones, angles, trial_) >= travel(bones, angles, wanted_)) return;
  solution_ = trial_;
  drop_whole_turns(bones, solution_);
}

/// Returns whether `angles` got all the way to `wanted_`.
bool Reacher::advance(std::span<const Bone> bones, const Pace& pace, std::span<double> angles) {
  double share = 1;
  if (pace.max_turn < unbounded || pace.max_step < unbounded) {
    trial_ = wanted_;
    take_short_way(bones, angles, trial_);
    for (std::size_t i = 0; i < bones.size(); ++i) {
      const double turn = std::abs(trial_[i] - angles[i]);
      if (turn * share > pace.max_turn) share = pace.max_turn / turn;
    }
  }
  if (const double bound = pace.max_step < unbounded ? travel(bones, angles, trial_) : 0;
      bound * share > pace.max_step) {
    // The bound is always safe but often loose, so look for a longer step that is safe too.
    const double safe = pace.max_step / bound;
    share = std::min(share, safe * 8);
    std::vector<double> pose(bones.size());
    before_.resize(bones.size() + 1);
    after_.resize(bones.size() + 1);
    place_joints(bones, angles, before_);
    for (int attempt = 0; share > safe; ++attempt) {
      mix(angles, trial_, share, pose);
      place_joints(bones, pose, after_);
      double farthest = 0;
      for (std::size_t i = 0; i < after_.size(); ++i)
        farthest = std::max(farthest, length(after_[i] - before_[i]));
      if (farthest <= pace.max_step) break;
      share = attempt < 8 ? share * 0.998 * pace.max_step / farthest : safe;
    }
  }

  if (share == 1) {
    std::ranges::copy(wanted_, angles.begin());
    return true;
  }
  mix(angles, trial_, share, angles);
  return false;
}

}  // namespace kagari::chains
